// Answers "does a flush beat three aces?". Names that the build listed are looked up; the core reads any others.

import { element } from "../element.js";
import { savedHouse } from "../house.js";
import { url } from "../site.js";
import { isSlipFor, runTogether, spelt } from "../wording.js";
import { answerOf } from "./answer.js";
import { freakNotes, loadComparisons, weigh } from "./weigh.js";

const PAUSE = 600; // ms without typing, before the runtime is asked
const ASKING =
  "does|do|did|can|could|will|would|should|is|are|it|if|what|whats|which|who|one(?! pair)|hand|poker|wins?|better|best|higher|highest|stronger|bigger|worse|worth|more|ranks?|out|always|ever|really|still|have|has|had|i|he|she|they|my|his|her|their|your|our|the|to";
const LEADING = new RegExp(`^(?:\\W*\\b(?:${ASKING})\\b)*\\W*`, "i");
const TRAILING = new RegExp(`(?:\\W*\\b(?:${ASKING})\\b)*[\\s,.?!]*$`, "i");
const IN_A_GAME = [
  /^(?<hands>.*)\s(?:in|at|playing)\s+(?!(?:spades|hearts|diamonds|clubs)\b)(?<game>[^?!,]+)\W*$/i,
  /^\s*in\s+(?<game>.+?)(?:,|(?=\s(?:does|do|is|can|wh[aio]\w*)\b))(?<hands>.*)$/i,
];
// Besides the words of the listed names, these may be part of a hand.
const OF_A_HAND =
  /^(?:and|over|with|kicker|low|natural|wild|all|in|wheel|broadway|(?:spade|heart|diamond|club)s?|[akqjtcdhs]+|\d+)$/;

const wordsIn = (text) => spelt(text).filter((word) => !["a", "an", "of", "the"].includes(word));

let listed;

function listOf(book) {
  const hands = [...Object.values(book.questions).flatMap(({ answers }) => answers), ...book.classes];
  const names = new Map(hands.flatMap((hand) => hand.names.map((name) => [wordsIn(name).join(" "), hand])));
  const games = Object.entries(book.plainGames).flatMap(([id, all]) => all.map((name) => [runTogether(name), id]));
  return { names, words: [...new Set([...names.keys()].flatMap((name) => name.split(" ")))], games: new Map(games) };
}

/** `{hand}` if it is listed, `{}` if the core might read it, and nothing if it is no hand or is still being typed. */
function read(text) {
  const isKnown = (word) => listed.words.includes(word) || OF_A_HAND.test(word);
  const isFor = (word, each) => [`${each}s`, `${each}es`, each.slice(0, -1)].includes(word) || isSlipFor(word, each);
  const mend = (word) => (isKnown(word) ? word : (listed.words.find((each) => isFor(word, each)) ?? word));
  const words = wordsIn(text).map(mend);
  const name = words.join(" ");
  // In "A 9 high" and "A A K high", the letter may be an ace.
  const hand = /^A\W+(?:\d|[AKQJT]\b)/.test(text)
    ? null
    : (listed.names.get(name) ?? listed.names.get(name.replace(/s$/, "")));
  if (hand) return { hand };
  const isBegun = [...listed.names.keys()].some((each) => each.startsWith(name));
  return !isBegun && words.every(isKnown) && (words.length > 1 || name.length > 3) ? {} : null;
}

/** Whether a game ranks its hands as the house's ladder does. */
function isPlain(game) {
  const id = listed.games.get(runTogether(game));
  return runTogether(game) === "poker" || (id !== undefined && !savedHouse()?.rules.by_game?.[id]);
}

async function askTheCore(book, [first, second], game, isWanted, onWait) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  if (!isWanted()) return null;
  const { call } = await import("../runtime.js");
  onWait(element("runtime-status", ""));
  const outcome = await call("compare.by_name", { first, second, game, house: savedHouse()?.rules ?? {} });
  outcome?.lines?.unshift(...freakNotes(book, outcome.hands, outcome.winner));
  return outcome;
}

/** The answer's nodes, or none if the words don't set two hands against each other. `against` is what parts them. */
export async function answerTo(words, against, isWanted, onWait) {
  const text = words.replace(/['’]/g, "");
  const { hands = text, game } = IN_A_GAME.map((form) => text.match(form)?.groups).find(Boolean) ?? {};
  const sides = hands
    .split(against)
    .map((side) => side.replace(LEADING, "").replace(TRAILING, ""))
    .filter(Boolean);
  if (sides.length !== 2) return [];
  const book = await loadComparisons();
  listed ??= listOf(book);
  const readings = sides.map(read);
  if (!readings.every(Boolean)) return [];

  const isLookedUp = readings.every(({ hand }) => hand) && (!game || isPlain(game));
  const [looked, said] = [readings.map(({ hand }) => hand), readings.map(({ hand }, at) => hand?.said ?? sides[at])];
  const outcome = isLookedUp ? weigh(book, looked) : await askTheCore(book, said, game, isWanted, onWait);
  if (!outcome) return [];
  if (outcome.refusal) return [element("p", "notice", outcome.refusal)];
  const more = element("a", "button", "Add the ranks");
  more.href = url(`hands/better/?both=${outcome.hands[0].id}`);
  return [answerOf(outcome), ...(outcome.needsRanks ? [element("p", "buttons", more)] : [])];
}
