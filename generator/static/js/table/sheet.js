// The sheet: everything that the host has entered. Seats run from the dealer's left, so the last one deals.
// Each function returns a new sheet, which is what makes undo a list of old ones.

const emptySeat = (name) => ({ name, cards: [], folded: false, declare: null, named: null, allIn: null });

/**
 * `wild` is null until answered, "cards" to follow the up cards, or a list. `turner` is the seat that last took a card
 * while they were tracked.
 */
const NOT_BEGUN = { wild: null, tracking: false, turner: null, settled: false };

/** `common` is null unless one was turned. */
const EMPTY_HAND = { table: [], common: null, ...NOT_BEGUN };

/** With `options` null, the house rules apply. `title` is the name of an invented game. */
const NO_GAME = { game: null, title: null, options: null };

export const newSheet = () => ({
  ...NO_GAME,
  ...EMPTY_HAND,
  seats: [emptySeat("Player 1"), emptySeat("Player 2")],
  pot: null,
  chip: null,
  recent: [],
});

export const hasCards = (sheet) => ["table", "common", ...sheet.seats.keys()].some((row) => cardsIn(sheet, row).length);

export const cleared = (sheet) => ({ ...sheet, ...EMPTY_HAND, seats: sheet.seats.map(({ name }) => emptySeat(name)) });

export function withGame(sheet, chosen) {
  const recent = chosen.title ? sheet.recent : [...new Set([chosen.game, ...sheet.recent])].slice(0, 4);
  const seats = sheet.seats.map((seat) => ({ ...seat, cards: seat.cards.map(({ card }) => ({ card })) }));
  return { ...sheet, ...NO_GAME, ...chosen, recent, seats, ...NOT_BEGUN };
}

export const withSeat = (sheet, at, change) => ({
  ...sheet,
  seats: sheet.seats.with(at, { ...sheet.seats[at], ...change }),
});

export function withNewSeat(sheet) {
  const names = sheet.seats.map((seat) => seat.name);
  let number = names.length + 1;
  while (names.includes(`Player ${number}`)) number += 1;
  return { ...sheet, seats: [...sheet.seats, emptySeat(`Player ${number}`)] };
}

function reseated(sheet, seats) {
  const turner = seats.indexOf(sheet.seats[sheet.turner]);
  return { ...sheet, seats, turner: turner < 0 ? null : turner };
}

export const withoutSeat = (sheet, at) => reseated(sheet, sheet.seats.toSpliced(at, 1));

export const withSeatMoved = (sheet, from, to) =>
  reseated(sheet, sheet.seats.toSpliced(from, 1).toSpliced(to, 0, sheet.seats[from]));

export const withDealer = (sheet, at) =>
  reseated(sheet, [...sheet.seats.slice(at + 1), ...sheet.seats.slice(0, at + 1)]);

/** No cards, but still tracking them if the host was. */
export function redealt(sheet) {
  const follows = sheet.wild === "cards";
  const tracking = follows || sheet.tracking || sheet.turner !== null;
  return { ...cleared(sheet), tracking, wild: follows ? "cards" : null };
}

/** `next` is the core's word on the last verdict: what the next pot starts with, and whether the deal stays. */
export function nextHand(sheet, next = { pot: null, dealStays: false }) {
  const fresh = { ...redealt(sheet), pot: next.pot };
  return next.dealStays ? fresh : withDealer(fresh, 0);
}

/** With these ranks wild, in place of the rank `gone`. What was unpaid of that rank is forgotten with it. */
export function withWildRanks(sheet, wild, gone) {
  const forgetting = (entry) => (entry.card?.[0] === gone ? { ...entry, unpaid: undefined } : entry);
  return { ...sheet, wild, seats: sheet.seats.map((seat) => ({ ...seat, cards: seat.cards.map(forgetting) })) };
}

export const nameOf = (sheet, at) => sheet.seats[at].name.trim() || `Seat ${at + 1}`;

/** A row is a seat's number, "table" or "common". */
export const cardsIn = (sheet, row) => (typeof row === "number" ? sheet.seats[row].cards : (sheet[row] ?? []));

const withCards = (sheet, row, cards) =>
  typeof row === "number" ? withSeat(sheet, row, { cards }) : { ...sheet, [row]: cards };

/** Typing can't say what was unpaid, so a card that stays in the row stays so. */
export function withRetyped(sheet, row, cards) {
  const wasUnpaid = ({ card }) => cardsIn(sheet, row).some((old) => old.unpaid && old.card === card);
  const marked = cards.map((entry) => (wasUnpaid(entry) ? { ...entry, unpaid: true } : entry));
  return withCards(sheet, row, marked);
}

/** An entry is `{card, down, unpaid}`; with no `down`, the card lies as the form says. */
export function withEntry(sheet, { row, at }, change) {
  const old = cardsIn(sheet, row);
  const cards = Array.from({ length: Math.max(old.length, at + 1) }, (_, place) => old[place] ?? {});
  cards[at] = { ...cards[at], ...change };
  while (cards.length && !cards.at(-1).card && cards.at(-1).down === undefined) cards.pop();
  return withCards(sheet, row, cards);
}

const isText = (value) => typeof value === "string";
const isCents = (value) => Number.isSafeInteger(value) && value > 0;
const orNull = (value, test) => value === null || test(value);
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
const isRow = listOf((entry) => /^(|[2-9TJQKA][cdhs]|Jk|\?\?)$/.test(entry.card ?? ""));
const isSeat = (seat) =>
  isText(seat.name) &&
  isRow(seat.cards) &&
  orNull(seat.allIn, isCents) &&
  [seat.declare, seat.named].every((said) => orNull(said, isText));

/** A sheet that was stored, if it still is one. */
export function acceptSheet(data) {
  const sheet = { ...newSheet(), ...data };
  const isWhole =
    listOf(isSeat)(data.seats) &&
    data.seats.length > 0 &&
    [sheet.game, sheet.title].every((text) => orNull(text, isText)) &&
    [sheet.pot, sheet.chip].every((cents) => orNull(cents, isCents)) &&
    orNull(sheet.options, (options) => options.constructor === Object) &&
    isRow(sheet.table) &&
    orNull(sheet.common, isRow) &&
    (sheet.wild === "cards" || orNull(sheet.wild, listOf(isText))) &&
    orNull(sheet.turner, Number.isInteger) &&
    listOf(isText)(sheet.recent);
  return isWhole ? sheet : undefined;
}
