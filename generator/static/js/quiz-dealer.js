// New puzzles from the core, each asked for while the one before is being read.

import { houseCatchingUp, houseRules } from "./house.js";
import { due } from "./progress/mistakes.js";
import { progress } from "./progress/store.js";
import { call, PokerError } from "./runtime.js";

const MOST_SEEN = 60;
const RECENT_LESSONS = 2;
const MOST_REFUSALS = 3; // a search may be unlucky, and house rules may leave a topic without some kind or level

export async function gameRules(game) {
  await houseCatchingUp(game);
  return houseRules(game);
}

/** A game, or a hand or low, under the visitor's house rules. */
export const gameTopic = (topic) => ({ topic, options: gameRules(topic).then(({ options }) => options) });
export const handTopic = (topic) => ({ topic, options: houseRules().options });

/**
 * Returns a function that promises the next puzzle's HTML. Each of `topics` is {topic, options, name}.
 * Every `revisitEvery`th puzzle brings back one of this player's mistakes on those topics, if there is one.
 */
export function dealer({ topics, kind, level, titled = true, revisitEvery = 3 }) {
  const seed = Math.floor(Math.random() * 1e9);
  let [place, seen, recent, waiting, ahead] = [0, [], [], [], null];

  function nextTopic() {
    if (!waiting.length) waiting = [...topics];
    return waiting.splice(Math.floor(Math.random() * waiting.length), 1)[0];
  }

  function revision() {
    if (kind || level === 1 || (place + 1) % revisitEvery) return null;
    const owed = due(progress()).flatMap(({ topic, id }) =>
      topics.filter((each) => each.topic === topic).map((each) => ({ ...each, lesson: id })),
    );
    return owed[Math.floor(place / revisitEvery) % owed.length];
  }

  async function deal(refusals = 0) {
    const chosen = (!refusals && revision()) || nextTopic();
    const about = { ...chosen, options: await chosen.options };
    try {
      const dealt = await call("quiz.deal", { ...about, seed, place: place++, kind, level, seen, recent, titled });
      seen = [...seen, dealt.likeness].slice(-MOST_SEEN);
      recent = [...recent, ...dealt.lessons.slice(0, 1)].slice(-RECENT_LESSONS);
      return dealt.html;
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
