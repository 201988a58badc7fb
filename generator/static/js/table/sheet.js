// The sheet: everything that the host has entered. Seats run from the dealer's left, so the last one deals.
// Each function returns a new sheet, which is what makes undo a list of old ones.

import { gameId, isRecipe } from "./games.js";

/** A seat that is `away` sits this hand out. `unread` holds, by field, any text that was typed for an amount and is none. */
const emptySeat = (name) => ({
  name,
  cards: [],
  folded: false,
  away: false,
  declare: null,
  named: null,
  allIn: null,
  unread: {},
});

/**
 * `wild` is null until answered, "cards" to follow the up cards, or a list. `turner` is the seat that last took a card
 * while they were tracked.
 */
const NOT_BEGUN = { wild: null, tracking: false, turner: null, settled: false };

/**
 * `common` is null unless one was turned. `judged` says that a verdict has paid this pot, and `asOther` is what the host
 * had said of these cards as another game's.
 */
const EMPTY_HAND = { table: [], common: null, judged: false, asOther: {}, ...NOT_BEGUN };

/**
 * `game` is an id or a recipe. With `options` null, the house rules apply to an id.
 * `title` is the name of an invented game; one that is the house's `own`
 * follows the house's changes to it.
 */
const NO_GAME = { game: null, title: null, options: null, own: false };

export const newSheet = () => ({
  ...NO_GAME,
  ...EMPTY_HAND,
  seats: [emptySeat("Player 1"), emptySeat("Player 2")],
  pot: null,
  chip: null,
  unread: {},
  borrowed: null, // while the hand is one from a link: the table's own `{chip}`, to go back to
  recent: [],
});

export const holdsCards = (sheet, row) => cardsIn(sheet, row).some((entry) => entry.card);

export const hasCards = (sheet) => ["table", "common", ...sheet.seats.keys()].some((row) => holdsCards(sheet, row));

/** The rows of the seats that are in this hand. */
export const dealtIn = (sheet) => [...sheet.seats.keys()].filter((row) => !sheet.seats[row].away);

/** A sheet or a seat with this amount: cents, null for none, or text that can't be read. */
export function withAmount(holder, field, amount) {
  const { [field]: _, ...unread } = holder.unread;
  return typeof amount === "string"
    ? { ...holder, [field]: null, unread: { ...unread, [field]: amount } }
    : { ...holder, [field]: amount, unread };
}

/** Nothing of the old hand is left: not its pot, nor a link's chip, nor its rules where the house has its own. */
export function newHand(sheet, pot = null) {
  const own = sheet.borrowed && {
    ...sheet.borrowed,
    options: isRecipe(sheet.game) ? sheet.options : null,
    borrowed: null,
  };
  const seats = sheet.seats.map(({ name }) => emptySeat(name));
  return withAmount({ ...sheet, ...EMPTY_HAND, ...own, seats }, "pot", pot);
}

export const gameKey = ({ game, title }) => `${gameId(game)} ${title ?? ""}`;

export const playedLately = (recent, game) =>
  [game, ...recent.filter((each) => gameId(each) !== gameId(game))].slice(0, 4);

/** The same cards as another game's. Which way up they lay is for that game to say, unless they were its before. */
export function withGame(sheet, chosen) {
  const recent = chosen.title ? sheet.recent : playedLately(sheet.recent, chosen.game);
  const { options, own, wild, tracking, turner } = sheet;
  const said = sheet.seats.flatMap((seat) => seat.cards.map(({ card, down }, at) => [`${card} ${at}`, down]));
  const asOther = hasCards(sheet)
    ? { ...sheet.asOther, [gameKey(sheet)]: { options, own, wild, tracking, turner, sides: Object.fromEntries(said) } }
    : {};
  const { sides, ...before } = asOther[gameKey(chosen)] ?? {};
  const turned = (entry, at) => ({ ...entry, down: sides?.[`${entry.card} ${at}`] });
  const seats = sheet.seats.map((seat) => ({ ...seat, cards: seat.cards.map(turned) }));
  return { ...sheet, ...NO_GAME, ...chosen, ...NOT_BEGUN, ...before, asOther, recent, seats };
}

export const withSeat = (sheet, at, change) => ({
  ...sheet,
  seats: sheet.seats.with(at, { ...sheet.seats[at], ...change }),
});

export const withSeatAway = (sheet, at, away) => withSeat(sheet, at, { ...emptySeat(sheet.seats[at].name), away });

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

/** A new hand of the same game, still tracked if the last was. */
function redealt(sheet, pot) {
  const follows = sheet.wild === "cards";
  const tracking = follows || sheet.tracking || sheet.turner !== null;
  return { ...newHand(sheet, pot), tracking, wild: follows ? "cards" : null };
}

/** To be entered again, for the same pot unless that has been paid. */
export function withoutCards(sheet) {
  const fresh = { ...redealt(sheet), tracking: sheet.tracking };
  const seats = fresh.seats.map((seat, at) => ({ ...seat, away: sheet.seats[at].away }));
  return sheet.judged ? fresh : { ...fresh, seats, pot: sheet.pot, unread: sheet.unread };
}

/** `next` is the core's word, in a verdict or the form: what the next pot starts with, and whether the deal stays. */
export function nextHand(sheet, next) {
  const fresh = redealt(sheet, next.pot);
  return next.dealStays ? fresh : withDealer(fresh, 0);
}

export const nameOf = (sheet, at) => sheet.seats[at].name.trim() || `Seat ${at + 1}`;

/** A row is a seat's number, "table" or "common". */
export const cardsIn = (sheet, row) => (typeof row === "number" ? sheet.seats[row].cards : (sheet[row] ?? []));

export const withCards = (sheet, row, cards) =>
  typeof row === "number" ? withSeat(sheet, row, { cards }) : { ...sheet, [row]: cards };

/** An entry is `{card, down, unpaid}`; with no `down`, the card lies as the form says. */
export function withEntry(sheet, { row, at }, change) {
  const old = cardsIn(sheet, row);
  const cards = Array.from({ length: Math.max(old.length, at + 1) }, (_, place) => old[place] ?? {});
  cards[at] = { ...cards[at], ...change };
  const isBlank = ({ card, down, unpaid }) => !card && down === undefined && !unpaid;
  while (cards.length && isBlank(cards.at(-1))) cards.pop();
  return withCards(sheet, row, cards);
}

/** With every field that `data` leaves out. */
export const wholeSheet = (data) => ({
  ...newSheet(),
  ...data,
  seats: data.seats.map((seat) => ({ ...emptySeat(null), ...seat })),
});
