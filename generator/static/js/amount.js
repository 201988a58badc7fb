// A field for an amount of money.

import { html, useState } from "./ui.js";

export const dollars = (cents) => (cents / 100).toFixed(2);

/** Cents from "4.35", "$4", "4,35" or "35¢"; null from nothing, and NaN from anything else. */
function centsOf(text) {
  const typed = text.replace(/[\s$]/g, "").replace(/,(?=\d{3})/g, "");
  if (/^[.,]?$/.test(typed)) return null;
  if (/^\d{1,12}[c¢]$/i.test(typed)) return Number.parseInt(typed, 10);
  const [, whole, part = ""] = typed.match(/^(\d{0,10})(?:[.,](\d{0,2}))?$/) ?? [];
  return whole === undefined ? Number.NaN : Number(whole) * 100 + Number(part.padEnd(2, "0"));
}

/** `onChange` hears cents, or null for no amount. Zero is no amount, unless it `mayBeZero`. */
export function Amount({ label, cents, placeholder, mayBeZero, onChange, ...marks }) {
  const [typed, setTyped] = useState(null);
  const isWrong = typed !== null && Number.isNaN(centsOf(typed));
  const type = ({ target }) => {
    setTyped(target.value);
    const given = centsOf(target.value);
    onChange(given > 0 || (given === 0 && mayBeZero) ? given : null);
  };
  return html`
    <label class="field" ...${marks}>
      ${label}
      <span class="amount">
        <input inputmode="decimal" autocomplete="off" placeholder=${placeholder} aria-invalid=${isWrong}
          value=${typed ?? (Number.isInteger(cents) ? dollars(cents) : "")} onInput=${type} onBlur=${() => isWrong || setTyped(null)} />
      </span>
      ${isWrong && html`<small role="alert">Write dollars and cents, as in 4.35.</small>`}
    </label>`;
}
