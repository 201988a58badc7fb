// A sheet laid out by its game's form: the places for cards, which comes next, and the request that they make.

import { cardsIn, dealtIn, holdsCards, nameOf, potOf, stakers } from "./sheet.js";

const UNSEEN = "??";

/** What the host says is wild, or null if that is unanswered or left to the cards. */
export const toldWild = (sheet, form) =>
  (form.wild && Array.isArray(sheet.wild) ? sheet.wild : form.wild?.start) ?? null;

export const followsCards = (sheet, form) => Boolean(form.wild && !form.wild.start && sheet.wild === "cards");

/** The name of a seat's hand. While up cards are tracked, it is put by. */
export const calledIn = (sheet, row) => (sheet.tracking ? null : sheet.seats[row]?.called);

/** What follows a row's cards in its text. */
export const offsuitIn = (sheet, row) => (sheet.seats[row]?.offsuit ? " offsuit" : "");

/** Hands that are all named need nothing else: no table, and no word of what is wild. */
export function isAllNamed(sheet) {
  const shown = dealtIn(sheet).filter((row) => holdsCards(sheet, row) && !sheet.seats[row].folded);
  return shown.length > 1 && shown.every((row) => calledIn(sheet, row));
}

export const lacksWild = (sheet, form) =>
  Boolean(form.wild) && !toldWild(sheet, form) && !followsCards(sheet, form) && !isAllNamed(sheet);

/** A card with no suit earns and costs what the rest of its rank does. */
export const inSomeSuit = (card) => (card?.length === 1 ? `${card}s` : card);

const hasCommon = (sheet, form) => Boolean(form.common && sheet.common);

/** Cards that lie in the middle only to say what is wild are not asked of a host who has said. */
const hasTable = (sheet, form) =>
  form.table && (form.table.spots.length || sheet.table.length || !toldWild(sheet, form));

export const rowsOf = (sheet, form) => [
  ...(hasTable(sheet, form) ? ["table"] : []),
  ...(hasCommon(sheet, form) ? ["common"] : []),
  ...sheet.seats.keys(),
];

export const rowName = (sheet, form, row) =>
  ({ table: form.table?.name, common: "The common card" })[row] ?? nameOf(sheet, row);

/** Each slot is `{row, at, card}` and how it is to be shown. One that is `spare` may stay empty. */
export function slotsOf(sheet, form, row) {
  if (typeof row === "number") return calledIn(sheet, row) ? [] : handSlots(sheet, form, row);
  const entries = cardsIn(sheet, row);
  const { most, spots } = row === "table" ? form.table : { most: 1, spots: [{}] };
  const length = Math.max(spots.length, entries.length, Math.min(most, entries.length + 1));
  return Array.from({ length }, (_, at) => ({ row, at, card: entries[at]?.card, spare: !spots[at], ...spots[at] }));
}

/** The cards that cost money face up. */
export function costlyCards(sheet, form) {
  const told = toldWild(sheet, form) ?? [];
  const swapped = form.wild?.swaps?.filter(({ entries }) => told.includes(entries[0])) ?? [];
  return [form, ...swapped].flatMap(({ payFor }) => payFor ?? []);
}

/**
 * As the form lays a hand out: its `faces`, and a place for whatever a card that shows `earns`. The sheet keeps earned
 * cards last, so that correcting the card that earned one moves no other.
 */
function handSlots(sheet, form, row) {
  const { extra, asks, turned, turns, open, most, earns, earnedAtOnce } = form.hand;
  const faces = [...form.hand.faces].slice(0, hasCommon(sheet, form) ? form.common : undefined);
  const entries = cardsIn(sheet, row);
  const costly = costlyCards(sheet, form);
  const places = faces.map((face, at) => ({ at, face, turn: turns[at] }));
  const room = open ? Math.min(most, entries.length + 1) : 0;
  const slots = [];
  for (let next = 0; next < Math.max(places.length, entries.length, room); next++) {
    places[next] ??= { at: next, face: extra, earned: !open, spare: true };
    const { face, ...place } = places[next];
    const { card, down: dealtDown = face !== "u", unpaid } = entries[place.at] ?? {};
    const down = dealtDown || Boolean(form.whole); // which way up a card lay is no part of a hand that is laid down
    const shows = place.at < turned || !down;
    const earned = shows && places.length < most && !open && earns[inSomeSuit(card)];
    if (earned) {
      const added = { at: places.length, face: earned, turn: place.turn, earned: true, spare: true };
      places.splice(earnedAtOnce ? next + 1 : places.length, 0, added);
    }
    const payable = shows && costly.includes(inSomeSuit(card));
    const asksSide = face === "?" && (asks || !down);
    slots.push({ row, ...place, card, down, shows, asksSide, payable, unpaid: payable && Boolean(unpaid) });
  }
  const showsFaces = form.hand.faces.includes("u") || slots.some((slot) => slot.asksSide || !slot.down);
  return slots.map((slot) => ({ ...slot, side: showsFaces ? (slot.down ? "down" : "up") : null }));
}

/** `form.now` is what the core last made of the cards, where they can kill, put a player out or spoil the deal. */
export const isPutOut = (form, row) => Boolean(form.now?.out.includes(row));

/** Where players take turns against the pot, the turn is always the first seat's. */
export const isWaiting = (sheet, form, row) => form.run.takesTurns && row !== dealtIn(sheet)[0];

const isOut = (sheet, form, row) =>
  sheet.seats[row]?.folded || sheet.seats[row]?.away || isPutOut(form, row) || isWaiting(sheet, form, row);

/** The slots that the cursor visits, in order: hand by hand, or by the form's turns while up cards are being dealt. */
function route(sheet, form, from) {
  const isTaken = (slot) =>
    !isOut(sheet, form, slot.row) ||
    (slot.row === from?.row && (slot.at === from.at || (!sheet.tracking && slot.shows && slot.at > from.at)));
  const slots = rowsOf(sheet, form)
    .flatMap((row) => slotsOf(sheet, form, row))
    .filter(isTaken);
  if (!sheet.tracking) return slots;
  const dealt = slots.filter((slot) => (slot.row in sheet.seats ? slot.shows : slot.turn !== undefined));
  return dealt.sort((one, other) => (one.turn ?? 0) - (other.turn ?? 0));
}

export const isAt = (slot, cursor) => slot.row === cursor?.row && slot.at === cursor.at;

/** The empty slot to fill after `from`, or the first of all. With `leaveRow`, none of the same row. */
export function nextSlot(sheet, form, from = null, leaveRow = false) {
  const slots = route(sheet, form, from);
  const start = slots.findIndex((slot) => isAt(slot, from)) + 1;
  const isDue = (slot) => {
    if (slot.card || (leaveRow && slot.row === from.row)) return false;
    return !slot.spare || slot.row === from?.row || (slot.at === 0 && typeof slot.row === "number");
  };
  const later = slots.slice(start).find(isDue);
  // Going back, it offers only what was begun: a hand that was passed over is not in dispute.
  const wasBegun = (slot) => sheet.tracking || typeof slot.row !== "number" || holdsCards(sheet, slot.row);
  const found = later ?? slots.find((slot) => isDue(slot) && !slot.spare && wasBegun(slot));
  return found ? { row: found.row, at: found.at } : null;
}

/** How many of each card are on the sheet; or in this row, where two hands may hold the same table card. */
export function usedCards(sheet, form, at) {
  const used = new Map();
  for (const { card } of (form.mayShare ? [at] : rowsOf(sheet, form)).flatMap((row) => cardsIn(sheet, row))) {
    used.set(card, (used.get(card) ?? 0) + 1);
  }
  return used;
}

/** A row as a request writes it. A gap is a card that nobody saw, but an extra card that is left out never came. */
export function textOf(allSlots, restUnseen = false) {
  const slots = allSlots.filter((slot) => slot.card || !slot.earned);
  const last = slots.findLastIndex((slot) => slot.card);
  const filled = restUnseen && last >= 0 ? slots : slots.slice(0, last + 1);
  const text = filled.map(({ card, side }) => (side === "down" ? `[${card ?? UNSEEN}]` : (card ?? UNSEEN)));
  // With no brackets at all, cards that could lie either way would count as down.
  const allUp = filled.every((slot) => !slot.down) && filled.some((slot) => slot.asksSide);
  return (allUp ? "[] " : "") + text.join(" ").replaceAll("] [", " ");
}

/**
 * The request's cards and money; `rules` is its game and options. Seats with nothing to say are left out, unless it is
 * to hold `everyone` who was dealt in, or nobody may fold.
 */
export function requestOf(sheet, form, rules, houseChip, everyone = sheet.tracking || followsCards(sheet, form)) {
  const hasStakes = stakers(sheet, form).length > 0;
  const players = dealtIn(sheet).flatMap((row) => {
    const seat = sheet.seats[row];
    if (isWaiting(sheet, form, row)) return [];
    const slots = slotsOf(sheet, form, row);
    const text = textOf(slots, form.hand.restUnseen) + offsuitIn(sheet, row);
    const said = given({
      // In brackets, the cards laid down can't be taken for a deal that ended early.
      cards: calledIn(sheet, row) || (form.whole && text ? `[${text}]` : text),
      folded: form.fold && seat.folded,
      declare: !seat.folded && form.declare?.some(([id]) => id === seat.declare) && seat.declare,
      unpaid: slots.flatMap((slot) => (slot.unpaid ? slot.card : [])).join(" "),
      named: form.named && !seat.folded && seat.named,
      all_in: form.allIn && !hasStakes && !seat.folded && seat.allIn,
      bet: form.run.takesTurns && seat.bet,
    });
    if (hasStakes && seat.putIn !== null) said.put_in = seat.putIn;
    const counted = form.counter && given({ [form.counter.field]: seat.counter });
    return everyone || !form.fold || Object.keys(said).length ? { name: nameOf(sheet, row), ...said, ...counted } : [];
  });
  const options = { ...rules.options, ...form.implied };
  return given({
    game: rules.game,
    options: Object.keys(options).length && options,
    players,
    table: form.table && textOf(slotsOf(sheet, form, "table")),
    common: hasCommon(sheet, form) && (sheet.common[0]?.card ?? UNSEEN),
    wild_now: toldWild(sheet, form),
    round: form.rounds && sheet.round + 1,
    pot: potOf(sheet, form),
    chip: potOf(sheet, form) && (sheet.chip ?? houseChip),
  });
}

const given = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
