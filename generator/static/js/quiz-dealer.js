// New puzzles from the core, each asked for while the one before is being read.

import { houseCatchingUp, houseRules } from "./house.js";
import { mistakeKey } from "./progress/format.js";
import { due } from "./progress/mistakes.js";
import { progress } from "./progress/store.js";
import { levelFor } from "./quiz-progress.js";
import { call, PokerError } from "./runtime.js";

const MOST_SEEN = 60;
const RECENT_LESSONS = 2;
const MOST_REFUSALS = 3; // a search may be unlucky, and house rules may leave a topic without some kind or level
const REVISIT_EVERY = 3;

export async function gameRules(game) {
  await houseCatchingUp(game);
  return houseRules(game);
}

/** A game, or a hand or low, under the visitor's house rules. */
export const gameTopic = (topic) => ({ topic, options: gameRules(topic).then(({ options }) => options) });
export const handTopic = (topic) => ({ topic, options: houseRules().options });

export const newSeed = () => Math.floor(Math.random() * 1e9);

/** A puzzle's HTML with more in its dataset, which `record` is given with the answer. */
function tagged(html, data) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  Object.assign(holder.content.firstElementChild.dataset, data);
  return holder.innerHTML;
}

/** A new puzzle on an old mistake, under the rules of `about`. Null if none can be dealt. */
export async function revision(mistake, about, titled = true) {
  const { id, kind, level, topic } = mistake;
  const asked = { ...about, mistake: id, kind, level, plain: levelFor(topic) === 1, seed: newSeed(), titled };
  const dealt = await call("quiz.revise", asked);
  return dealt && tagged(dealt.html, { revises: mistakeKey(mistake) });
}

/**
 * Returns a function that promises the next puzzle's HTML. Each of `topics` is {topic, options, name}, and may give
 * the only `levels` that it has. With no `level`, each suits the player, and some bring back a mistake that is due.
 * A check is the same test for anybody: its levels rise, or its puzzles turn on the option `difference`.
 */
export function dealer({ topics, kind, level, titled = true, isCheck = false, difference }) {
  const seed = newSeed();
  const brought = new Set();
  let [place, seen, recent, waiting, ahead] = [0, [], [], [], null];

  function nextTopic() {
    if (!waiting.length) waiting = [...topics];
    return waiting.splice(Math.floor(Math.random() * waiting.length), 1)[0];
  }

  const rulesOf = async ({ topic, options, name }) => ({ topic, name, options: await options });
  const idOf = ({ topic }) => (typeof topic === "string" ? topic : "custom");

  async function revisit() {
    if (isCheck || kind || level || (place + 1) % REVISIT_EVERY) return null;
    for (const mistake of due(progress()).filter((each) => !brought.has(mistakeKey(each)))) {
      const its = topics.find(
        (each) => mistakeKey({ ...mistake, topic: idOf(each), rules: each }) === mistakeKey(mistake),
      );
      if (!its) continue;
      brought.add(mistakeKey(mistake));
      return revision(mistake, await rulesOf(its), titled);
    }
    return null;
  }

  function suited(chosen) {
    const wanted = levelFor(idOf(chosen));
    const found = chosen.levels?.findLast((each) => each <= wanted) ?? wanted;
    return { level: found, plain: wanted === 1 };
  }

  async function deal(refusals = 0) {
    const revised = !refusals && (await revisit());
    const at = place++;
    if (revised) return revised;
    const chosen = nextTopic();
    const isSuited = !level && !isCheck && !refusals;
    const asked = { ...(await rulesOf(chosen)), seed, place: at, kind, level, seen, recent, titled, difference };
    try {
      const dealt = await call("quiz.deal", isSuited ? { ...asked, ...suited(chosen) } : asked);
      seen = [...seen, dealt.likeness].slice(-MOST_SEEN);
      recent = [...recent, ...dealt.lessons.slice(0, 1)].slice(-RECENT_LESSONS);
      return isSuited ? tagged(dealt.html, { suited: "yes" }) : dealt.html;
    } catch (error) {
      if (error instanceof PokerError && refusals < MOST_REFUSALS) {
        return deal(refusals + 1);
      }
      throw error;
    }
  }

  return () => {
    const next = ahead ?? deal();
    ahead = next.then(
      () => deal(),
      () => deal(),
    );
    ahead.catch(() => {}); // it is reported when its turn comes
    return next;
  };
}
