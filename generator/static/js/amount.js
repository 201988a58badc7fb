// A field for an amount of money.

import { html, useState } from "./ui.js";

export const dollars = (cents) => (cents / 100).toFixed(2);

const SIGN = /^(?!¢)\p{Sc}\s*|\s*(?!¢)\p{Sc}$/u;
const IN_CENTS = /^(\d{1,12})\s*[c¢p]$/i;
const IN_THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.|$)/;
const IN_DOLLARS = /^(?=.*\d)(\d{0,10})(?:[.,](\d{0,2}))?$/;
/** How an amount may begin, as "0." does. It draws no complaint while the field has the focus. */
const BEGUN = /^\s*\p{Sc}?\s*0*[.,]?0?$/u;

/** Cents from "4.35", "£4", "4,35 €" or "35¢"; null from nothing, and NaN from anything else. */
function centsOf(text) {
  if (!text.trim()) return null;
  const bare = text.trim().replace(SIGN, "");
  if (IN_CENTS.test(bare)) return Number.parseInt(bare, 10);
  const [, whole, part = ""] = (IN_THOUSANDS.test(bare) ? bare.replaceAll(",", "") : bare).match(IN_DOLLARS) ?? [];
  return whole === undefined ? Number.NaN : Number(whole) * 100 + Number(part.padEnd(2, "0"));
}

function complaintAbout(text, mayBeZero) {
  const cents = centsOf(text);
  if (Number.isNaN(cents)) return "Write dollars and cents, as in 4.35.";
  return cents === 0 && !mayBeZero ? "Give more than zero, or leave it empty." : null;
}

/**
 * Each edit goes to one listener. `onChange` hears cents, or null for an empty field, and so the field is readable.
 * `onUnreadable` hears any other text, and zero unless it `mayBeZero`: the last amount then no longer stands for the
 * field. A caller that keeps that text gives it back as `unreadable`, so that it outlives the field.
 */
export function Amount({ label, cents, unreadable, placeholder, mayBeZero, onChange, onUnreadable, ...marks }) {
  const [typed, setTyped] = useState(null);
  const text = typed ?? unreadable ?? (Number.isInteger(cents) ? dollars(cents) : "");
  const [isFocused, setFocused] = useState(false);
  const complaint = !(isFocused && BEGUN.test(text)) && complaintAbout(text, mayBeZero);
  function type({ target }) {
    setTyped(target.value);
    if (complaintAbout(target.value, mayBeZero)) onUnreadable?.(target.value);
    else onChange(centsOf(target.value));
  }
  function leave() {
    setFocused(false);
    if (unreadable === text || !complaintAbout(text, mayBeZero)) setTyped(null);
  }
  return html`
    <label class="field" ...${marks}>
      ${label}
      <span class="amount">
        <input inputmode="decimal" autocomplete="off" placeholder=${placeholder} aria-invalid=${Boolean(complaint)}
          value=${text} onInput=${type} onFocus=${() => setFocused(true)} onBlur=${leave} />
      </span>
      ${complaint && html`<small role="alert">${complaint}</small>`}
    </label>`;
}
