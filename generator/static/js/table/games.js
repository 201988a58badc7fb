// What the page knows of a game. A sheet's `game` is an id of the book, or a recipe, which only the core can read.

import { call } from "../runtime.js";
import { book } from "./parts.js";

const MOST_KEPT = 20;
const recipes = new Map();

export const isRecipe = (game) => typeof game === "object" && game !== null && !Array.isArray(game);
export const isInBook = (game) => typeof game === "string" && Object.hasOwn(book.games, game);
export const isGame = (game) => isInBook(game) || isRecipe(game);
export const gameId = (game) => (isRecipe(game) ? JSON.stringify(game) : game);

/** `{name, form, variations}`. A recipe has none until it has been read. */
export const gameOf = (game) => (isRecipe(game) ? recipes.get(gameId(game)) : book.games[game]);

export async function readGame(game) {
  const entry = gameOf(game) ?? (await call("table.game", { game }));
  if (!isRecipe(game)) return;
  recipes.delete(gameId(game));
  recipes.set(gameId(game), entry);
  if (recipes.size > MOST_KEPT) recipes.delete(recipes.keys().next().value);
}

export const titleOf = ({ title, game }) =>
  title ?? gameOf(game)?.name ?? (typeof game.name === "string" ? game.name : "Your own game");
