// The pot, the smallest chip and who is all in. All are optional.

import { html, useState } from "../ui.js";
import { nameOf, withSeat } from "./sheet.js";

export const dollars = (cents) => (cents / 100).toFixed(2);

/** Cents from "4.35", "$4", "4,35" or "35¢"; null from nothing, and NaN from anything else. */
function centsOf(text) {
  const typed = text.replace(/[\s$]/g, "").replace(/,(?=\d{3})/g, "");
  if (/^0*[.,]?0*$/.test(typed)) return null;
  if (/^\d{1,12}[c¢]$/i.test(typed)) return Number.parseInt(typed, 10) || null;
  const [, whole, part = ""] = typed.match(/^(\d{0,10})(?:[.,](\d{0,2}))?$/) ?? [];
  return whole === undefined ? Number.NaN : Number(whole) * 100 + Number(part.padEnd(2, "0"));
}

function Amount({ label, cents, placeholder, seat, onChange }) {
  const [typed, setTyped] = useState(null);
  const isWrong = typed !== null && Number.isNaN(centsOf(typed));
  const type = ({ target }) => {
    setTyped(target.value);
    onChange(centsOf(target.value) || null);
  };
  return html`
    <label class="field" data-all-in=${seat}>
      ${label}
      <span class="table-amount">
        <input inputmode="decimal" autocomplete="off" placeholder=${placeholder} aria-invalid=${isWrong}
          value=${typed ?? (cents ? dollars(cents) : "")} onInput=${type} onBlur=${() => isWrong || setTyped(null)} />
      </span>
      ${isWrong && html`<small role="alert">Write dollars and cents, as in 4.35.</small>`}
    </label>`;
}

export function Money({ sheet, form, houseChip, change, onFocus }) {
  const [startsOpen] = useState(form.carries);
  const allIn = (seat, at) =>
    !seat.folded &&
    html`<${Amount} label="${nameOf(sheet, at)} can win" cents=${seat.allIn} placeholder="all of it" seat=${at}
      onChange=${(cents) => change(withSeat(sheet, at, { allIn: cents }), `all in ${at}`)} />`;
  const short = sheet.seats.filter((seat) => form.allIn && seat.allIn && !seat.folded).length;
  return html`
    <details class="table-money" open=${startsOpen} onFocusIn=${onFocus}>
      <summary>
        ${sheet.pot ? `The pot: $${dollars(sheet.pot)}` : form.allIn ? "The pot, and who is all in" : "The pot"}
        <span class="hint">${short ? `${short} all in` : sheet.pot ? "" : "optional"}</span>
      </summary>
      <div class="table-pair">
        <${Amount} label="The pot" cents=${sheet.pot} onChange=${(pot) => change({ ...sheet, pot }, "pot")} />
        <${Amount} label="Smallest chip" cents=${sheet.chip} placeholder=${dollars(houseChip ?? 1)}
          onChange=${(chip) => change({ ...sheet, chip }, "chip")} />
      </div>
      ${
        form.allIn &&
        html`<p class="hint">For anyone all in, give the pot as it stood once their last bet was matched.</p>
          <div class="table-pair">${sheet.seats.map(allIn)}</div>`
      }
    </details>`;
}
