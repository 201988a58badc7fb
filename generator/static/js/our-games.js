// What every list of games shares: the ones to put first, and finding one by its name.

import { savedHouse } from "./house.js";
import { searcher } from "./matching.js";
import { stored } from "./storage.js";
import { runTogether } from "./wording.js";

const BEST_KNOWN = 10;
const MOST_FOUND = 8;
const MOST_NEAR = 3;

// Only read here, and only for this one list, so any version will do.
const table = stored("table", Number.POSITIVE_INFINITY, ({ recent }) => recent.filter((id) => typeof id === "string"));

/** The ids of the book's games that were last settled at the checker. */
export const playedLately = () => table.load([]);

/** `[title, games]` for each shelf that stands before the families. `games` have ids, and come best known first. */
export function firstShelves(games, { lately, own = [] } = {}) {
  const those = (ids) => ids.flatMap((id) => games.find((game) => game.id === id) ?? []);
  const ours = [...own, ...those(savedHouse()?.ourGames ?? [])];
  return [
    ["Played lately", lately ?? those(playedLately())],
    ["Our games", ours],
    ["Best known", ours.length < BEST_KNOWN ? games.filter((game) => !ours.includes(game)).slice(0, BEST_KNOWN) : []],
  ].filter(([, shelved]) => shelved.length);
}

/** A function from a query to `{games, isMiss}`. In a miss, the games are only the nearest. */
export function gameSearcher(games) {
  const namesOf = (game) => [game.name, ...(game.aliases ?? [])];
  let search; // the index waits for the first query
  return (query) => {
    search ??= searcher(games, (game) => [
      [[game.name], 5],
      [game.aliases ?? [], 4],
      [game.summary ?? "", 1],
    ]);
    const { found, near, isNoName } = search(query);
    // A name that is still being typed matches no whole word.
    const typed = runTogether(query);
    const begun = games.filter((game) => typed && namesOf(game).some((name) => runTogether(name).startsWith(typed)));
    const isWhole = found.length > 0 && namesOf(found[0]).some((name) => runTogether(name) === typed);
    const fitting = [...new Set([...(isWhole ? [found[0]] : []), ...begun, ...found])].slice(0, MOST_FOUND);
    const isMiss = !begun.length && (isNoName || !found.length);
    return { games: fitting.length ? fitting : near.slice(0, MOST_NEAR), isMiss };
  };
}

export const missWords = (query, hasNear) => `No game goes by “${query.trim()}”.${hasNear ? " The nearest:" : ""}`;
