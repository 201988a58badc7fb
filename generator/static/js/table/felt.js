// The felt: a row of slots for the table and for each player, and under a hand whatever its game asks about it.

import { html } from "../ui.js";
import { book, cardName, cardSign, classes, Segments } from "./parts.js";
import { nameOf, withEntry, withSeat, withSeatAway } from "./sheet.js";
import { followsCards, isAt, rowName, rowsOf, slotsOf } from "./slots.js";

const DECLARATIONS = [
  ["high", "High"],
  ["low", "Low"],
  ["both", "Both"],
];
const SIDES = [
  [true, "Down"],
  [false, "Up"],
];
const PAYMENTS = [
  [false, "Paid"],
  [true, "Not paid"],
];

export const placeOf = ({ at, card, spot, side, asksSide }) =>
  `${spot ? `${spot} card` : `card ${at + 1}`}${side ? `, ${asksSide && spot && !card ? "up or down" : `face ${side}`}` : ""}`;

/** The core names the players and cards at fault. Where it names no card, the fault may be one that is missing. */
function isAtFault(slot, name, fault) {
  if (!fault) return false;
  const { code, players = [], cards = [] } = fault;
  const isTheirs = typeof slot.row === "number" ? players.includes(name) : cards.length || !players.length;
  if (slot.card) return isTheirs && cards.includes(slot.card);
  return isTheirs && !slot.spare && (code === "card-count" || code === "unknown-card");
}

export function Felt(props) {
  const { sheet, form } = props;
  return html`
    <div class=${classes({ felt: true, "table-felt": true, "red-and-black": form.byColour })}>
      ${rowsOf(sheet, form).map((row) => html`<${typeof row === "number" ? Seat : Middle} ...${props} row=${row} />`)}
    </div>`;
}

function Slots({ sheet, form, row, slots, cursor, fault, point }) {
  const name = rowName(sheet, form, row);
  const button = (slot) => {
    const wrong = isAtFault(slot, name, fault);
    const said = [name, placeOf(slot), slot.card ? cardName(slot.card) : "empty", wrong && "needs correcting"];
    const face = slot.card
      ? html`<span class=${classes({ card: true, down: slot.side === "down", fault: wrong })} data-card=${slot.card}>
          ${(slot.unpaid || slot.spot === "extra") && html`<span class="card-tag">${slot.unpaid ? "unpaid" : slot.spot}</span>`}
        </span>`
      : html`<span class=${classes({ "slot-gap": true, down: slot.side === "down", fault: wrong })}>
          ${slot.spot ?? (slot.spare ? "+" : slot.side)}
        </span>`;
    return html`
      <button type="button" class="slot" aria-label=${said.filter(Boolean).join(", ")} aria-current=${isAt(slot, cursor)}
        style=${row === "table" && slot.spot ? { gridArea: slot.spot } : null}
        onClick=${() => point({ row, at: slot.at })}>${face}</button>`;
  };
  const isCross = row === "table" && form.table.spots.length > 0;
  return html`<div class=${classes({ slots: true, crossed: isCross })}>${slots.map(button)}</div>`;
}

function Middle(props) {
  const { sheet, form, row } = props;
  return html`
    <div class="seat middle" data-row=${row}>
      <div class="kicker">${rowName(sheet, form, row)}</div>
      <${Slots} ...${props} slots=${slotsOf(sheet, form, row)} />
    </div>`;
}

function Seat(props) {
  const { sheet, form, row, cursor, fault, change, point, onFold, onMore } = props;
  const seat = sheet.seats[row];
  const name = nameOf(sheet, row);
  const slots = slotsOf(sheet, form, row).filter((slot) => !sheet.tracking || slot.shows);
  const showsCards = !seat.away && (!seat.folded || seat.cards.length > 0 || followsCards(sheet, form));
  const [outWords, toggleOut] = seat.away
    ? ["Sits out", () => change(withSeatAway(sheet, row, false))]
    : [form.fold[Number(Boolean(seat.folded))], () => onFold(row)];
  const isOut = seat.folded || seat.away;
  const look = { seat: true, out: isOut, active: cursor?.row === row, faulty: fault?.players?.includes(name) };
  const rename = ({ target }) => change(withSeat(sheet, row, { name: target.value }), `name ${row}`);
  const startNaming = ({ target }) => {
    point(null);
    target.select();
  };
  return html`
    <div class=${classes(look)} data-row=${row} role="group" aria-label=${name}>
      <div class="seat-head">
        <input class="seat-name" aria-label="Name in seat ${row + 1}" value=${seat.name} placeholder=${name}
          maxlength=${book.limits.name} autocomplete="off" autocapitalize="words" spellcheck=${false}
          onFocus=${startNaming} onInput=${rename} />
        ${row === sheet.seats.length - 1 && html`<span class="table-dealer">Dealer</span>`}
        <button type="button" class="seat-tool" aria-pressed=${isOut} onClick=${toggleOut}>${outWords}</button>
        <button type="button" class="seat-tool" aria-label="More for ${name}" onClick=${() => onMore(row)}>•••</button>
      </div>
      ${showsCards && html`<${Slots} ...${props} slots=${slots} />`}
      ${!isOut && html`<${Questions} ...${props} slots=${slots} />`}
    </div>`;
}

function Questions({ sheet, form, row, slots, change }) {
  const seat = sheet.seats[row];
  const say = (answer) => change(withSeat(sheet, row, answer));
  const ask = (words, label, choices, value, onChoose) => html`
    <div class="seat-question">
      <span>${words}</span>
      <${Segments} label=${label} choices=${choices} value=${value} onChoose=${onChoose} />
    </div>`;
  const about = (slot, label, choices, field) =>
    ask(
      html`The <span class="mention" data-suit=${slot.card[1]}>${cardSign(slot.card)}</span> was`,
      `${label} ${cardName(slot.card)}`,
      choices,
      slot[field],
      (answer) => change(withEntry(sheet, slot, { [field]: answer })),
    );
  return html`
    ${slots.map((slot) => [
      slot.card && slot.asksSide && about(slot, "Side of the", SIDES, "down"),
      slot.payable && about(slot, "Payment for the", PAYMENTS, "unpaid"),
    ])}
    ${form.declare && !sheet.tracking && ask("Declared", "Declared", DECLARATIONS, seat.declare, (declare) => say({ declare }))}
    ${
      form.named &&
      !sheet.tracking &&
      html`<label class="seat-question">
        Named as wild
        <select class="input" value=${seat.named ?? ""} onChange=${({ target }) => say({ named: target.value || null })}>
          <option value="">Choose a rank</option>
          ${[...form.ranks].map((rank) => html`<option value=${rank}>${book.ranks[rank]}</option>`)}
        </select>
      </label>`
    }`;
}
