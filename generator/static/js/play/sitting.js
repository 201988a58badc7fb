// What the page remembers, and what its address asks for. Only the core reads a hand.

import { houseCatchingUp, houseRules, savedHouse } from "../house.js";
import { url } from "../site.js";
import { stored } from "../storage.js";

export const FEWEST_OPPONENTS = 2;
const NEW = { hand: null, isOver: false, chosen: null, chips: {}, pot: 0, opponents: 3, hasCoach: true };

/** `chosen` is `{game}`, or an own game's `{game, options, name}`. `chips` and `pot` are as the last whole deal left them. */
const store = stored("play", 1, (saved) => {
  const sitting = { ...NEW, ...saved };
  const counts = [sitting.opponents, sitting.pot, ...Object.values(sitting.chips)];
  const isWhole = counts.every((each) => Number.isInteger(each) && each >= 0) && (!sitting.hand || sitting.chosen.game);
  return isWhole ? sitting : undefined;
});

export const savedSitting = () => store.load(NEW);
export const saveSitting = store.save;

export const linkTo = (hand) => url(`play/#v=1&hand=${encodeURIComponent(JSON.stringify(hand))}`);

/** `{hand, lesson}`, `{chosen}` or nothing. It throws if the link is damaged, or from a later edition. */
export function linked() {
  if (!/^#v=/.test(location.hash)) return {};
  const parts = new URLSearchParams(location.hash.slice(1));
  // A message may run its punctuation into the end of a link.
  const json = (name) => JSON.parse(parts.get(name).replace(/[^}]*$/, ""));
  if (parts.get("v") !== "1") throw new Error("unknown version");
  if (parts.has("hand")) return { hand: json("hand"), lesson: parts.get("lesson") };
  return { chosen: { game: parts.get("game").replace(/[.,;:!?)]+$/, "") } };
}

/** The same cards, with nobody's moves. */
export const unplayed = (hand) => ({
  ...hand,
  decks: hand.decks.slice(0, 1),
  seats: hand.seats.map(({ moves: _, ...seat }) => seat),
});

/** The arguments of "play.deal", under the visitor's house rules. */
export async function nextDeal({ chosen, opponents, chips, pot }) {
  if (!chosen.options) await houseCatchingUp(chosen.game);
  const { ante, min_bet, max_bet, raises, chip } = savedHouse()?.rules ?? {};
  const options = chosen.options ?? houseRules(chosen.game).options;
  return { ...chosen, options, stakes: { ante, min_bet, max_bet, raises, chip }, opponents, chips, pot };
}
