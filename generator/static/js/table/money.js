// The pot, the smallest chip and who put in what. All are optional.

import { Amount, dollars } from "../amount.js";
import { call } from "../runtime.js";
import { html, useState } from "../ui.js";
import { useAnswer } from "./parts.js";
import { dealtIn, holdsCards, nameOf, potOf, stakers, withAmount, withSeat } from "./sheet.js";

/** Stakes are asked as the most that each can win only where a link or an older table gave them so. */
const hasAllIns = (sheet, form) =>
  !stakers(sheet, form).length && sheet.seats.some((seat) => !seat.folded && (seat.allIn || seat.unread.allIn));

/** A field for each seat's stake: `{row, name, label}`. */
function stakeFields(sheet, form) {
  const [name, verb] = hasAllIns(sheet, form) ? ["allIn", "can win"] : ["putIn", "put in"];
  const rows = form.allIn ? dealtIn(sheet).filter((row) => name === "putIn" || !sheet.seats[row].folded) : [];
  return rows.map((row) => ({ row, name, label: `${nameOf(sheet, row)} ${verb}` }));
}

/** The first amount that was typed and can't be read, in words. */
export function unreadAmount(sheet, form) {
  const fields = [
    ["the pot", sheet.unread.pot],
    ["the smallest chip", sheet.unread.chip],
    ["the ante", form.run.asksAnte && sheet.unread.ante],
    ["the bet", form.run.takesTurns && sheet.seats[dealtIn(sheet)[0]]?.unread.bet],
    ...stakeFields(sheet, form).map(({ row, name, label }) => [`what ${label}`, sheet.seats[row].unread[name]]),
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

/** The pots that follow from the stakes so far, as the core cuts them. */
function SidePots({ sheet, form }) {
  const isListed = (row) => sheet.seats[row].putIn !== null || sheet.seats[row].folded || holdsCards(sheet, row);
  const players = dealtIn(sheet)
    .filter(isListed)
    .map((row) => ({ name: nameOf(sheet, row), folded: sheet.seats[row].folded, put_in: sheet.seats[row].putIn }));
  const request = { players, pot: potOf(sheet, form) };
  const isAsked = stakers(sheet, form).length > 1 && !unreadAmount(sheet, form);
  const { value } = useAnswer(JSON.stringify([isAsked, request]), () => isAsked && call("table.pots", { request }));
  return html`<div class="table-pots" role="status" dangerouslySetInnerHTML=${{ __html: value || "" }} />`;
}

/** `onUse` puts the pad away. That moves the page, so it waits until the tap has landed. */
export function Money({ sheet, form, houseChip, change, onUse }) {
  const [startsOpen] = useState(!form.next);
  const own = (name) => field(sheet, name, (next) => change(next, name, null));
  const stake = ({ row, name, label }) =>
    html`<${Amount} key=${`${name} ${row}`} label=${label} data-stake=${row} mayBeZero=${name === "putIn"}
      placeholder=${name === "allIn" ? "all of it" : undefined}
      ...${field(sheet.seats[row], name, (next) => change(withSeat(sheet, row, next), `stake ${row}`, null))} />`;
  const pot = potOf(sheet, form);
  const hasStakes = stakers(sheet, form).length > 0;
  const short = hasAllIns(sheet, form) && sheet.seats.filter((seat) => !seat.folded && seat.allIn).length;
  const note = unreadAmount(sheet, form) ? "mistyped" : short ? `${short} all in` : pot ? "" : "optional";
  const unfold = ({ currentTarget: { parentNode: fold } }) =>
    requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  return html`
    <details class="table-money" open=${startsOpen} onClick=${onUse}>
      <summary onClick=${unfold}>
        ${pot ? `The pot: $${dollars(pot)}` : form.allIn ? "Who put in what" : "The pot"}
        <span class="hint">${note}</span>
      </summary>
      ${
        form.allIn &&
        html`<p class="hint">
            ${
              hasAllIns(sheet, form)
                ? "For anyone all in, give the pot as it stood once their last bet was matched."
                : "If somebody is all in, give everyone's whole stake, folded or not. Otherwise the pot is enough."
            }
          </p>
          <div class="table-pair">${stakeFields(sheet, form).map(stake)}</div>
          <${SidePots} sheet=${sheet} form=${form} />`
      }
      <div class="table-pair">
        <${Amount} label=${hasStakes && sheet.pot !== pot && sheet.pot ? "Carried over" : "The pot"} data-pot
          placeholder=${hasStakes && pot ? dollars(pot) : undefined} ...${own("pot")} />
        <${Amount} label="Smallest chip" placeholder=${dollars(houseChip ?? 1)} ...${own("chip")} />
        ${form.run.asksAnte && html`<${Amount} label="Each player's ante" ...${own("ante")} />`}
      </div>
    </details>`;
}
