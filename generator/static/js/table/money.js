// The pot, the smallest chip and who is all in. All are optional.

import { Amount, dollars } from "../amount.js";
import { html, useState } from "../ui.js";
import { nameOf, withSeat } from "./sheet.js";

export function Money({ sheet, form, houseChip, change, onFocus }) {
  const [startsOpen] = useState(form.carries);
  const allIn = (seat, at) =>
    !seat.folded &&
    html`<${Amount} label="${nameOf(sheet, at)} can win" cents=${seat.allIn} placeholder="all of it" data-all-in=${at}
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
