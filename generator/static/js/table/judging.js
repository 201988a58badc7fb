// Asking the core who wins, once the page has seen for itself that nothing is missing.

import { call } from "../runtime.js";
import { refusal } from "./links.js";
import { unreadAmount } from "./money.js";
import { houseFreaks } from "./rules.js";
import { dealtIn, nameOf } from "./sheet.js";
import { lacksWild } from "./slots.js";

/** A request that can't be read is refused when it is judged. */
const soFar = (request) => call("tracker.so_far", { request }).catch(() => ({}));

function lacking(sheet, form, request, isVoid) {
  if (unreadAmount(sheet, form)) return refusal("bad-pot", unreadAmount(sheet, form));
  if (lacksWild(sheet, form) && !isVoid) return refusal("bad-request", "First say what is wild.");
  if (!request.players.length) return refusal("bad-request", "Enter the hands in dispute first.");
  if (!request.pot && request.players.some((player) => player.all_in)) {
    return refusal("bad-pot", "Somebody is all in, so say how much is in the pot.");
  }
  if (!request.pot && request.players.some((player) => player.bet)) {
    return refusal("bad-pot", "A bet can be no more than the pot, so say how much is in it.");
  }
  return null;
}

/** The core would ask for the whole deal's cards, where the form wants only those played. */
function shortHand(sheet, form, { players }) {
  const isShort = (row) => {
    const { cards, called, folded } = sheet.seats[row];
    const isIn = !folded && players.some(({ name }) => name === nameOf(sheet, row));
    return isIn && !called && cards.length < form.hand.most;
  };
  const row = form.whole && dealtIn(sheet).find(isShort);
  if (!(row >= 0)) return null;
  const name = nameOf(sheet, row);
  const { json, fault } = refusal("card-count", `Enter the ${form.laid.cards} that ${name} plays, or tap Fold.`);
  return { json, fault: { ...fault, players: [name] } };
}

/**
 * The core's answer, and in `leftOut` the names of those who are still in but have nothing entered. They are not in
 * the dispute, unless without them there would be none.
 */
export async function judge(sheet, form, makeRequest) {
  const [request, withEveryone] = await Promise.all([makeRequest(), makeRequest(true)]);
  const isVoid = form.watches && withEveryone.players.length > 0 && (await soFar(withEveryone)).void;
  const missing = lacking(sheet, form, request, isVoid);
  if (missing) return missing;
  const namesIn = ({ players }) => players.map(({ name }) => name);
  const leftOut = namesIn(withEveryone).filter((name) => !isVoid && !namesIn(request).includes(name));
  const night = { ante: sheet.ante, seats: dealtIn(sheet).length, freaks: houseFreaks(sheet.game) };
  const settle = (asked) => shortHand(sheet, form, asked) ?? call("table.settle", { request: asked, ...night });
  const answer = await settle(request);
  const isNoDispute = answer.unopposed || answer.fault?.code === "nobody-in";
  return leftOut.length && isNoDispute ? settle(withEveryone) : { ...answer, leftOut };
}
