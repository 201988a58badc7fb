// The sheet: everything that the host has entered. Seats run from the dealer's left, so the last one deals.
// Each function returns a new sheet, which is what makes undo a list of old ones.

import { gameId, isRecipe } from "./games.js";

/**
 * A seat that is `away` sits this hand out. `counter` is its legs or lives, or null for those that it starts with.
 * `called` is the name of its hand, given in place of cards. `allIn`, the most that it can win, comes only from a link
 * or an older table: the form asks what it `putIn`.
 * `offsuit` says that its two cards, typed without suits, differ in suit.
 * `unread` holds, by field, any text that was typed for an amount and is none.
 */
const emptySeat = (name) => ({
  name,
  cards: [],
  called: null,
  offsuit: false,
  folded: false,
  away: false,
  declare: null,
  named: null,
  putIn: null,
  allIn: null,
  counter: null,
  bet: null,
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
 * `carried` is null for a new pot. Otherwise it has the `pot` that this hand began with, how many `hands` came before,
 * and the `news` of the latest. `round` is a place in the form's rounds.
 */
const NEW_POT = { carried: null, round: 0 };
const NEWS_KEPT = 12;

/**
 * `game` is an id or a recipe. With `options` null, the house rules apply to an id.
 * `title` is the name of an invented game; one that is the house's `own`
 * follows the house's changes to it.
 */
const NO_GAME = { game: null, title: null, options: null, own: false };

export const newSheet = () => ({
  ...NO_GAME,
  ...EMPTY_HAND,
  ...NEW_POT,
  seats: [emptySeat("Player 1"), emptySeat("Player 2")],
  pot: null,
  chip: null,
  ante: null,
  laid: false, // only the cards that they play are asked for
  unread: {},
  borrowed: null, // while the hand is one from a link: the table's own `{chip}`, to go back to
  recent: [],
});

export const holdsCards = (sheet, row) =>
  Boolean(sheet.seats[row]?.called) || cardsIn(sheet, row).some((entry) => entry.card);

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
  return withAmount({ ...sheet, ...EMPTY_HAND, ...NEW_POT, ...own, seats }, "pot", pot);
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
  // A pot may be carried into another game, but no leg or life.
  const isSame = gameKey(chosen) === gameKey(sheet);
  const uncounted = (seat) => !isSame && seat.counter !== null && { counter: null, away: false };
  const seats = sheet.seats.map((seat) => ({ ...seat, ...uncounted(seat), cards: seat.cards.map(turned) }));
  const round = isSame ? sheet.round : 0;
  return { ...sheet, ...NO_GAME, ...chosen, ...NOT_BEGUN, ...before, asOther, recent, seats, round };
}

export const withSeat = (sheet, at, change) => ({
  ...sheet,
  seats: sheet.seats.with(at, { ...sheet.seats[at], ...change }),
});

export function withSeatAway(sheet, at, away) {
  const { name, counter } = sheet.seats[at];
  return withSeat(sheet, at, { ...emptySeat(name), counter, away });
}

export const withCounter = (sheet, at, counter, isOut) =>
  withSeat(isOut === sheet.seats[at].away ? sheet : withSeatAway(sheet, at, isOut), at, { counter });

/** Everybody has dropped. */
export const withNobodyIn = (sheet) => ({
  ...sheet,
  seats: sheet.seats.map((seat) => ({ ...seat, folded: !seat.away })),
});

/** Each hand keeps no more than the `size` of that round's. */
export const withRound = (sheet, round, size) => ({
  ...sheet,
  round,
  seats: sheet.seats.map((seat) => ({ ...seat, cards: seat.cards.slice(0, size) })),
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

/** A new hand of the same game, still tracked if the last was. */
function redealt(sheet, pot) {
  const follows = sheet.wild === "cards";
  const tracking = follows || sheet.tracking || sheet.turner !== null;
  return { ...newHand(sheet, pot), tracking, wild: follows ? "cards" : null };
}

/** Whether the hand is one of several for a pot. */
export const isRunning = (sheet) => Boolean(sheet.carried) || sheet.seats.some((seat) => seat.counter !== null);

/** To be entered again, for the same pot unless that has been paid. What earlier hands left is not paid until the next. */
export function withoutCards(sheet) {
  const { pot, unread, carried, round, tracking } = sheet;
  const fresh = { ...redealt(sheet), tracking, round };
  const seats = sheet.seats.map(({ away, counter, putIn }, at) => ({ ...fresh.seats[at], away, counter, putIn }));
  return sheet.judged && !isRunning(sheet) ? fresh : { ...fresh, seats, pot, unread, carried };
}

/** The same players go on for the same pot. In a later round of a deal, they still hold their cards. */
function carriedOn(sheet, pot, { news, round, counters, out }) {
  const fresh = redealt(sheet, pot);
  const seats = sheet.seats.map((seat, at) => ({
    ...fresh.seats[at],
    cards: round ? seat.cards : [],
    away: seat.away || out.includes(nameOf(sheet, at)),
    counter: new Map(counters).get(nameOf(sheet, at)) ?? seat.counter,
  }));
  const before = sheet.carried ?? { hands: 0, news: [] };
  const carried = { pot, hands: before.hands + 1, news: [...before.news, news].slice(-NEWS_KEPT) };
  return { ...fresh, seats, round, carried };
}

/**
 * `next` is the core's word, in a verdict or the form: what the next pot starts with, whether the deal stays, and what
 * else there is to `carry` if the pot goes on.
 */
export function nextHand(sheet, next) {
  const fresh = next.carry ? carriedOn(sheet, next.pot, next.carry) : redealt(sheet, next.pot);
  return next.dealStays ? fresh : withDealer(fresh, dealtIn(fresh)[0]);
}

/** The seats that have said what they put in. */
export const stakers = (sheet, form) =>
  form.allIn ? sheet.seats.filter((seat) => !seat.away && seat.putIn !== null) : [];

/** The whole pot, if it is known. Stakes add to a pot that is only what was carried; any other includes them. */
export function potOf(sheet, form) {
  const staked = stakers(sheet, form).reduce((sum, seat) => sum + seat.putIn, 0);
  return (sheet.pot && sheet.pot === sheet.carried?.pot ? sheet.pot + staked : sheet.pot) ?? (staked || null);
}

export const nameOf = (sheet, at) => sheet.seats[at].name.trim() || `Seat ${at + 1}`;

/** A row is a seat's number, "table" or "common". */
export const cardsIn = (sheet, row) => (typeof row === "number" ? sheet.seats[row].cards : (sheet[row] ?? []));

export const withCards = (sheet, row, cards) =>
  typeof row === "number" ? withSeat(sheet, row, { cards, called: null, offsuit: false }) : { ...sheet, [row]: cards };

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
