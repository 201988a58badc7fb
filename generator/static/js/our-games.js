// What every list of games shares: the ones to put first, and finding one by its name.

import { savedHouse } from "./house.js";
import { searcher } from "./matching.js";
import { stored } from "./storage.js";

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
  const fieldsOf = (game) => [
    [[game.name], 5],
    [game.aliases ?? [], 4],
    [game.summary ?? "", 1],
  ];
  let search; // the index waits for the first query
  return (query) => {
    search ??= searcher(games, fieldsOf, { completesNames: true });
    const { found, near, isNoName } = search(query);
    return {
      games: found.length ? found.slice(0, MOST_FOUND) : near.slice(0, MOST_NEAR),
      isMiss: isNoName || !found.length,
    };
  };
}

export const missWords = (query, hasNear) => `No game goes by “${query.trim()}”.${hasNear ? " The nearest:" : ""}`;
