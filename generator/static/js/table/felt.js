// The felt: a row of slots for the table and for each player, and under a hand whatever its game asks about it.

import { html } from "../ui.js";
import { Counter } from "./carried.js";
import { Bet } from "./money.js";
import { book, cardName, cardSign, classes, Segments } from "./parts.js";
import { nameOf, withCards, withEntry, withSeat, withSeatAway } from "./sheet.js";
import { calledIn, followsCards, isAt, isPutOut, isWaiting, rowName, rowsOf, slotsOf } from "./slots.js";

const SIDES = [
  [true, "Down"],
  [false, "Up"],
];
const PAYMENTS = [
  [false, "Paid"],
  [true, "Not paid"],
];

export function placeOf({ at, card, name, earned, mark, side, asksSide }) {
  const face = side && (asksSide && earned && !card ? "up or down" : `face ${side}`);
  return [earned ? "extra card" : name ? `${name} card` : `card ${at + 1}`, mark, face].filter(Boolean).join(", ");
}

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

function Face({ slot, dead, fault }) {
  const { row, at, card, name, earned, spare, mark, side, unpaid } = slot;
  const look = { down: side === "down", fault };
  if (!card) {
    const words = name ?? (earned ? "extra" : spare ? "+" : row === "table" ? at + 1 : side);
    return html`<span class=${classes({ "slot-gap": true, ...look })}>
      ${words}${mark && html`<span class="card-tag">${mark}</span>`}
    </span>`;
  }
  const note = mark ?? (dead ? "dead" : unpaid ? "unpaid" : earned && "extra");
  return html`<span class=${classes({ card: true, dead, ...look })} data-card=${card}>
    ${note && html`<span class="card-tag">${note}</span>`}
  </span>`;
}

function Slots({ sheet, form, row, slots, cursor, fault, point }) {
  const name = rowName(sheet, form, row);
  const button = (slot) => {
    const wrong = isAtFault(slot, name, fault);
    const dead = Boolean(form.now?.dead.includes(slot.card?.[0]) && slot.card !== "Jk");
    const said = [name, placeOf(slot), slot.card ? cardName(slot.card) : "empty", dead && "dead"];
    return html`
      <button type="button" class="slot" aria-current=${isAt(slot, cursor)} style=${slot.style}
        aria-label=${[...said, wrong && "needs correcting"].filter(Boolean).join(", ")}
        onClick=${() => point({ row, at: slot.at })}><${Face} slot=${slot} dead=${dead} fault=${wrong} /></button>`;
  };
  const grid = row === "table" ? form.table.style : null;
  return html`<div class=${classes({ slots: true, laid: grid })} style=${grid}>${slots.map(button)}</div>`;
}

function Middle(props) {
  const { sheet, form, row } = props;
  return html`
    <div class="seat middle" data-row=${row}>
      <div class="kicker">${rowName(sheet, form, row)}</div>
      <${Slots} ...${props} slots=${slotsOf(sheet, form, row)} />
    </div>`;
}

const tag = (words) => html`<span class="table-dealer">${words}</span>`;

function Seat(props) {
  const { sheet, form, row, cursor, fault, change, point, onFold, onMore, onType } = props;
  const seat = sheet.seats[row];
  const name = nameOf(sheet, row);
  const slots = slotsOf(sheet, form, row).filter((slot) => !sheet.tracking || slot.shows);
  const waits = isWaiting(sheet, form, row);
  const isGone = isPutOut(form, row) || (seat.away && seat.counter === (form.counter?.outAt ?? undefined));
  const showsCards = !seat.away && !waits && (!seat.folded || seat.cards.length > 0 || followsCards(sheet, form));
  const [outWords, toggleOut] = seat.away
    ? ["Sits out", () => change(withSeatAway(sheet, row, false))]
    : [form.fold?.[Number(Boolean(seat.folded))], () => onFold(row)];
  const isOut = seat.folded || seat.away;
  const look = {
    seat: true,
    out: isOut || isPutOut(form, row),
    active: cursor?.row === row,
    faulty: fault?.players?.includes(name),
  };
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
        ${isGone && html`<span class="badge">Out</span>`}
        ${seat.offsuit && html`<span class="badge">Offsuit</span>`}
        ${form.run.takesTurns ? !waits && tag("To play") : row === sheet.seats.length - 1 && tag("Dealer")}
        ${form.counter && html`<${Counter} seat=${seat} name=${name} form=${form} onClick=${() => onMore(row)} />`}
        ${
          outWords &&
          !(isGone && seat.away) &&
          html`<button type="button" class="seat-tool" aria-pressed=${isOut} onClick=${toggleOut}>${outWords}</button>`
        }
        <button type="button" class="seat-tool" aria-label="More for ${name}" onClick=${() => onMore(row)}>•••</button>
      </div>
      ${
        calledIn(sheet, row)
          ? html`<div class="seat-called">
            <button type="button" class="as-named" onClick=${onType}><q>${seat.called}</q></button>
            <button type="button" class="seat-tool" onClick=${() => change(withCards(sheet, row, []), null, { row, at: 0 })}>
              Enter cards instead
            </button>
          </div>`
          : showsCards && html`<${Slots} ...${props} slots=${slots} />`
      }
      ${form.run.takesTurns && !waits && html`<${Bet} ...${props} />`}
      ${!isOut && !isGone && html`<${Questions} ...${props} slots=${slots} />`}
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
    ${form.declare && !sheet.tracking && ask("Declared", "Declared", form.declare, seat.declare, (declare) => say({ declare }))}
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
