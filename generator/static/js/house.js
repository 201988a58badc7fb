// The visitor's house rules, for any page. Reading needs no runtime: the core worked it all out when they were saved.

import { url } from "./site.js";
import { isObject, stored } from "./storage.js";

const BY_THE_BOOK = { options: {}, differences: [] };

const isRules = (rules) => isObject(rules.options) && rules.differences.every((words) => typeof words === "string");
const isListed = (game) => game.link.startsWith("house/") && typeof game.name === "string";
const isOwnGame = (game) => isObject(game.options) && isListed(game);

export const houseStore = stored("house", 2, (saved) => {
  const whole =
    isObject(saved.house) &&
    typeof saved.title === "string" &&
    saved.link.startsWith("house/") &&
    [...Object.values(saved.games), saved.anyGame].every(isRules) &&
    saved.ownGames.every(isOwnGame) &&
    (saved.wordGames ?? []).every(isListed);
  return whole ? saved : undefined;
});

/** Keep what the core made of a house, under that house's own version. False if the browser would not. */
export const saveHouse = (resolved) => houseStore.save(resolved, resolved.house.v);

/**
 * Null, or {title, link, chip, ourGames: [id], ownGames: [{name, deal, options, summary, link, facts}], wordGames,
 * rules}. An own game is played as the game `deal`, an id or a recipe, with its `options` alone; one of the `wordGames` has
 * neither. `rules` is the house in its shared format.
 */
export function savedHouse() {
  const saved = houseStore.load();
  if (!saved) return null;
  const linked = (game) => ({ summary: game.notes ?? "", ...game, link: url(game.link) });
  return {
    title: saved.title,
    link: url(saved.link),
    chip: saved.house.chip ?? null,
    ourGames: saved.house.games ?? [],
    ownGames: saved.ownGames.map(linked),
    wordGames: (saved.wordGames ?? []).map(linked),
    rules: saved.house,
  };
}

/** Whether the house has rules for all games, and was saved before the book had this one. */
const predates = (saved, game) =>
  Object.keys(saved?.house.options ?? {}).length > 0 && !Object.hasOwn(saved.games, game);

let workingOut = null;
let workedOut = { games: {}, marks: {} }; // for a browser that won't keep it

async function workOut({ house }) {
  const { call } = await import("./runtime.js");
  workedOut = await call("house.resolve", { house });
  const saved = houseStore.load(); // another page may have changed it meanwhile
  if (JSON.stringify(saved?.house) !== JSON.stringify(house)) return;
  saveHouse({ ...saved, games: { ...workedOut.games, ...saved.games }, marks: workedOut.marks });
}

/** Promises that the core has been over the saved house, to add whatever an earlier edition did not keep with it. */
export function houseWorkedOut() {
  workingOut ??= workOut(houseStore.load()).catch(console.warn);
  return workingOut;
}

/**
 * Null if `houseRules` can answer for these games of the book. Otherwise a promise of that: the core must first
 * apply the house to the games that are newer than it. That happens once, and changes none of its rules.
 */
export function houseCatchingUp(...games) {
  const saved = houseStore.load();
  return games.some((game) => predates(saved, game)) ? houseWorkedOut() : null;
}

/**
 * {options, differences} for a game or, with none named, for poker at large, as on the ladder. `options` go in a
 * request. Each difference completes "We play ..."; with none, the game plays as in the book.
 */
export function houseRules(game) {
  const saved = houseStore.load();
  if (!saved) return BY_THE_BOOK;
  if (game === undefined) return saved.anyGame;
  const games = predates(saved, game) ? workedOut.games : saved.games;
  return Object.hasOwn(games, game) ? games[game] : BY_THE_BOOK;
}

/**
 * A function from a game's id, or "own:" and a name, to the ready mark for the house's way of playing it. It gives
 * nothing where that waits on `houseWorkedOut`.
 */
export function houseMarks() {
  const saved = houseStore.load();
  const marks = new Map(saved && Object.entries(saved.marks ?? workedOut.marks));
  const mayDiffer = (game) =>
    game.startsWith("own:") || predates(saved, game) || saved?.games[game]?.differences.length;
  return (game) => marks.get(game) ?? (mayDiffer(game) ? undefined : game);
}

/** Make options part of the house's rules for one game. False if the browser would not keep them. */
export async function adoptOptions(game, options) {
  const { call } = await import("./runtime.js");
  const house = savedHouse()?.rules ?? {};
  return saveHouse(await call("house.adopt", { house, game, options }));
}
