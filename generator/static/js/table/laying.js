// Putting cards into a row's slots: one from the pad, or a whole row that was typed or came in a link.

import { asLaid } from "./laid.js";
import { cardsIn, wholeSheet, withCards, withEntry, withSeat } from "./sheet.js";
import { calledIn, costlyCards, followsCards, inSomeSuit, offsuitIn, slotsOf, textOf } from "./slots.js";

const isCostly = (sheet, form, card) => costlyCards(sheet, form).includes(inSomeSuit(card));

/** Correcting a card doesn't pay for it, nor does clearing it first. */
export function withCard(sheet, form, slot, card) {
  return withEntry(sheet, slot, {
    card: card ?? undefined,
    ...(card && !isCostly(sheet, form, card) && { unpaid: undefined }),
  });
}

/** With these ranks wild. A card that no longer costs anything is no longer unpaid. */
export function withWildRanks(sheet, form, wild) {
  const costly = costlyCards({ ...sheet, wild }, form);
  const marked = (entry) =>
    entry.card && !costly.includes(inSomeSuit(entry.card)) ? { ...entry, unpaid: undefined } : entry;
  return { ...sheet, wild, seats: sheet.seats.map((seat) => ({ ...seat, cards: seat.cards.map(marked) })) };
}

/**
 * A row of `entries` in the order dealt. Of a whole hand, only as many are taken for earned cards as the usual slots
 * can't hold; of a hand that ended early, any that lie as an earned card does.
 */
function withDealt(sheet, form, row, entries, offsuit) {
  let laid = withCards(sheet, row, []);
  let extras = entries.length - slotsOf(laid, form, row).length;
  const isShort = extras < 0;
  for (const entry of entries) {
    const mayBeEarned = ({ asksSide }) => extras > 0 || (isShort && (entry.down ?? !asksSide));
    const slot = slotsOf(laid, form, row).find((each) => !each.card && (!each.earned || mayBeEarned(each)));
    if (slot?.earned) extras -= 1;
    laid = withEntry(laid, slot ?? { row, at: cardsIn(laid, row).length }, entry);
  }
  return offsuit ? withSeat(laid, row, { offsuit }) : laid;
}

/** `sheet` is what the core read in a link. */
export function sheetOfLink(sheet, form) {
  const whole = wholeSheet({ ...sheet, settled: true });
  const laidOut = (so, seat, row) =>
    seat.called ? so : withDealt(so, asLaid(whole, form), row, seat.cards, seat.offsuit);
  return sheet.seats.reduce(laidOut, whole);
}

/** Whether a hand's up cards are all that is asked of it. */
export const takesUpCards = (sheet, form, row) =>
  row in sheet.seats && !form.hand.turned && (sheet.tracking || (sheet.seats[row].folded && followsCards(sheet, form)));

const upSlots = (sheet, form, row) => slotsOf(sheet, form, row).filter((slot) => slot.shows);

export const typedText = (sheet, form, row) =>
  calledIn(sheet, row) ??
  textOf((takesUpCards(sheet, form, row) ? upSlots : slotsOf)(sheet, form, row)) + offsuitIn(sheet, row);

/** The sheet with a row as typed, or null if that is more up cards than a hand has and yet no whole hand. */
export function withTyped(sheet, form, row, { entries, called, offsuit }) {
  if (called) return withSeat(sheet, row, { cards: [], called, offsuit });
  const tracked = sheet.tracking && row in sheet.seats ? { ...sheet, turner: row } : sheet;
  const isWhole = entries.length >= form.hand.faces.length || entries.some((entry) => entry.down);
  if (isWhole || !takesUpCards(sheet, form, row)) {
    return withDealt(tracked, form, row, stillUnpaid(sheet, form, row, entries), offsuit);
  }
  const slots = upSlots(sheet, form, row);
  if (entries.length > slots.length) return null;
  return slots.reduce((so, slot, at) => withEntry(so, slot, { card: entries[at]?.card }), tracked);
}

/** Typing can't say what was unpaid. A mark stays with its card, or passes to a costly one typed in its stead. */
function stillUnpaid(sheet, form, row, entries) {
  const old = slotsOf(sheet, form, row).filter((slot) => slot.card);
  const marked = entries.map((entry) => ({ ...entry }));
  const isNew = ({ card }) => isCostly(sheet, form, card) && !old.some((slot) => slot.card === card);
  for (const [place, { card, unpaid }] of old.entries()) {
    if (!unpaid) continue;
    const heirs = [
      ...marked.filter((entry) => entry.card === card && !entry.down),
      ...marked.filter((entry) => entry.card === card),
      ...marked.filter((entry) => isNew(entry) && entry.card[0] === card[0]),
      ...marked.filter((entry, at) => isNew(entry) && at === place),
    ];
    const heir = heirs.find((entry) => !entry.unpaid);
    if (heir) heir.unpaid = true;
  }
  return marked;
}
