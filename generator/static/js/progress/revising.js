// A round of a player's own mistakes, each under the rules that it was made under.

import { element } from "../element.js";
import { savedHouse } from "../house.js";
import { gameRules, revision } from "../quiz-dealer.js";
import { drop, due, owed } from "./mistakes.js";
import { change, progress } from "./store.js";

const MOST = 5; // in a round

/** Version 1 didn't keep the rules, so they may have been the house's, the book's or those of one of its own games. */
async function* rulesToTry({ topic, rules }) {
  if (rules) {
    const about = { topic: rules.recipe ?? topic, options: rules.options, name: rules.name };
    return yield* [about, about]; // a search may be unlucky
  }
  yield* [{ topic, options: (await gameRules(topic)).options }, { topic }];
  for (const { deal, options, name } of savedHouse()?.ownGames ?? []) {
    if ((typeof deal === "string" ? deal : "custom") === topic) yield { topic: deal, options, name };
  }
}

function verdict() {
  const { length } = due(progress());
  return length ? `That leaves ${length} due, whenever you like.` : "That is all that is due.";
}

/**
 * Those that are due, or with none due, the next to come. `inWords(mistake)` names one. `another()` promises a
 * puzzle to stand in for one that can't be dealt, and `onward()` starts what follows the last.
 */
export function revisionRound({ inWords, another, again, onward }) {
  const waiting = due(progress());
  const queue = (waiting.length ? waiting : owed(progress())).slice(0, MOST);

  async function deal(mistake) {
    for await (const about of rulesToTry(mistake)) {
      const html = await revision(mistake, about);
      if (html) return html;
    }
    change((mine) => drop(mine, mistake));
    const told = `No puzzle can be dealt any more for “${inWords(mistake)}”, so it is off your list. Here is another.`;
    return element("p", "notice", told).outerHTML + (await another());
  }

  const hasMore = waiting.length > MOST;
  return {
    count: queue.length,
    next: () => (queue.length ? deal(queue.shift()) : another()),
    verdict,
    more: hasMore ? again : onward,
    moreLabel: hasMore ? "More of them" : "New puzzles",
  };
}
