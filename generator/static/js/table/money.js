// The pot, the smallest chip and who is all in. All are optional.

import { Amount, dollars } from "../amount.js";
import { html, useState } from "../ui.js";
import { dealtIn, nameOf, withAmount, withSeat } from "./sheet.js";

export const mayBeAllIn = (form, seat) => form.allIn && !seat.folded && !seat.away;

/** The first amount that was typed and can't be read, in words. */
export function unreadAmount(sheet, form) {
  const allIns = sheet.seats.map((seat, at) => [
    `what ${nameOf(sheet, at)} can win`,
    mayBeAllIn(form, seat) && seat.unread.allIn,
  ]);
  const fields = [
    ["the pot", sheet.unread.pot],
    ["the smallest chip", sheet.unread.chip],
    ["the ante", form.run.asksAnte && sheet.unread.ante],
    ["the bet", form.run.takesTurns && sheet.seats[dealtIn(sheet)[0]]?.unread.bet],
    ...allIns,
  ];
  const [name, text] = fields.find(([, typed]) => typed) ?? [];
  return name && `“${text}” won't do for ${name}. Correct it, or empty the field.`;
}

/** The props of an `Amount` that a sheet or a seat holds. */
function field(holder, name, save) {
  const set = (amount) => save(withAmount(holder, name, amount));
  return { cents: holder[name], unreadable: holder.unread[name], onChange: set, onUnreadable: set };
}

export const Bet = ({ sheet, row, change, point }) => html`
  <div class="seat-bet" onClick=${() => point(null)}>
    <${Amount} label="The bet" placeholder="the pot"
      ...${field(sheet.seats[row], "bet", (next) => change(withSeat(sheet, row, next), "bet", null))} />
  </div>`;

/** `onUse` puts the pad away. That moves the page, so it waits until the tap has landed. */
export function Money({ sheet, form, houseChip, change, onUse }) {
  const [startsOpen] = useState(!form.next);
  const own = (name) => field(sheet, name, (next) => change(next, name, null));
  const allIn = (seat, at) =>
    mayBeAllIn(form, seat) &&
    html`<${Amount} label="${nameOf(sheet, at)} can win" placeholder="all of it" data-all-in=${at}
      ...${field(seat, "allIn", (next) => change(withSeat(sheet, at, next), `all in ${at}`, null))} />`;
  const short = sheet.seats.filter((seat) => mayBeAllIn(form, seat) && seat.allIn).length;
  const note = unreadAmount(sheet, form) ? "mistyped" : short ? `${short} all in` : sheet.pot ? "" : "optional";
  const unfold = ({ currentTarget: { parentNode: fold } }) =>
    requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  return html`
    <details class="table-money" open=${startsOpen} onClick=${onUse}>
      <summary onClick=${unfold}>
        ${sheet.pot ? `The pot: $${dollars(sheet.pot)}` : form.allIn ? "The pot, and who is all in" : "The pot"}
        <span class="hint">${note}</span>
      </summary>
      <div class="table-pair">
        <${Amount} label="The pot" data-pot ...${own("pot")} />
        <${Amount} label="Smallest chip" placeholder=${dollars(houseChip ?? 1)} ...${own("chip")} />
        ${form.run.asksAnte && html`<${Amount} label="Each player's ante" ...${own("ante")} />`}
      </div>
      ${
        form.allIn &&
        html`<p class="hint">For anyone all in, give the pot as it stood once their last bet was matched.</p>
          <div class="table-pair">${sheet.seats.map(allIn)}</div>`
      }
    </details>`;
}
