// Whether what was stored is still a sheet.

import { isRecipe } from "./games.js";
import { wholeSheet } from "./sheet.js";

const isText = (value) => typeof value === "string";
const namesGame = (value) => isText(value) || isRecipe(value);
const isCents = (value) => Number.isSafeInteger(value) && value > 0;
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const orNull = (value, test) => value === null || test(value);
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
const valuesAre = (test) => (value) => value.constructor === Object && Object.values(value).every(test);
const isOptions = valuesAre(() => true);
const isWild = (wild) => wild === "cards" || orNull(wild, listOf(isText));
const isRow = listOf(({ card }) => isText(card ?? "") && /^(|[2-9TJQKA][cdhs]?|Jk|\?\?)$/.test(card ?? ""));
const isSeat = (seat) =>
  isText(seat.name) &&
  isRow(seat.cards) &&
  [seat.allIn, seat.bet].every((cents) => orNull(cents, isCents)) &&
  [seat.counter, seat.putIn].every((count) => orNull(count, isCount)) &&
  valuesAre(isText)(seat.unread) &&
  [seat.declare, seat.named, seat.called].every((said) => orNull(said, isText));
const isCarried = ({ pot, hands, news }) => orNull(pot, isCents) && isCount(hands) && listOf(isText)(news);

/** The sheet, or undefined. It may also throw. */
export function acceptSheet(data) {
  const sheet = wholeSheet(data);
  const isWhole =
    listOf(isSeat)(sheet.seats) &&
    data.seats.length > 0 &&
    orNull(sheet.game, namesGame) &&
    orNull(sheet.title, isText) &&
    [sheet.pot, sheet.chip, sheet.ante, sheet.borrowed?.chip ?? null].every((cents) => orNull(cents, isCents)) &&
    valuesAre(isText)(sheet.unread) &&
    orNull(sheet.options, isOptions) &&
    valuesAre(({ options, wild }) => orNull(options, isOptions) && isWild(wild))(sheet.asOther) &&
    orNull(sheet.carried, isCarried) &&
    isCount(sheet.round) &&
    isRow(sheet.table) &&
    orNull(sheet.common, isRow) &&
    isWild(sheet.wild) &&
    orNull(sheet.turner, Number.isInteger) &&
    listOf(namesGame)(sheet.recent);
  return isWhole ? sheet : undefined;
}
