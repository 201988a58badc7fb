// Choosing among all the games: a search, a few shelves, and the families folded away.

import "./quick-answer.js";
import { gameSearcher, missWords } from "./our-games.js";
import { html, useEffect, useMemo, useState } from "./ui.js";

const NAMED = 3; // games, under a family's name

/** A search box, and what it finds in place of its children. `draw(games, clear)` shows some. Enter takes the first. */
export function GameSearch({ games, label = "Find a game", draw, onEnter, children }) {
  const [query, setQuery] = useState("");
  const search = useMemo(() => gameSearcher(games), [games.length]);
  const found = query.trim() && search(query);
  const clear = () => setQuery("");
  const takeFirst = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (found && !found.isMiss && onEnter) onEnter(found.games[0], clear);
    else event.target.blur(); // puts a phone's keyboard away
  };
  return html`
    <div class="game-search">
      <input class="input" type="search" aria-label=${label} placeholder=${label} autocomplete="off" maxlength="200"
        value=${query} onInput=${({ target }) => setQuery(target.value)} onKeyDown=${takeFirst} />
      <quick-answer words=${query} />
      <p class="miss" role="status">${found.isMiss && missWords(query, found.games.length)}</p>
      ${found ? html`<div role="group" aria-label="Found">${draw(found.games, clear)}</div>` : children}
    </div>`;
}

/** A search box that sets the menu beside it. */
export function GameFinder({ games, label, onChoose }) {
  const choose = (game, clear) => {
    clear();
    onChoose(game);
  };
  const chip = (game, clear) =>
    html`<button type="button" class="chip" onClick=${() => choose(game, clear)}>${game.name}</button>`;
  const draw = (some, clear) => html`<div class="chips">${some.map((game) => chip(game, clear))}</div>`;
  return html`<${GameSearch} games=${games} label=${label} draw=${draw} onEnter=${choose} />`;
}

/** The ready mark of a game of the book or of the house's. Its script is fetched only once there is a list to mark. */
export function Ready({ game: { id, name } }) {
  useEffect(() => void import("./ready-mark.js").catch(console.warn), []);
  return typeof id === "object" ? null : html`<ready-mark game=${id ?? `own:${name}`} />`;
}

export const Shelf = ({ title, children }) =>
  html`<section class="shelf" aria-label=${title}><h3 class="kicker">${title}</h3>${children}</section>`;

/** Each of `shelves` and of `families` is `[title, games]`. */
export function Shelves({ shelves, families, draw }) {
  const family = ([title, games]) => {
    const names = games.slice(0, NAMED).map((game) => game.name);
    if (games.length > NAMED) names.push(`${games.length - NAMED}\u00a0more`);
    return html`
      <details class="family">
        <summary><span><b>${title}</b> <small>${names.join(" · ")}</small></span></summary>
        ${draw(games)}
      </details>`;
  };
  return html`
    ${shelves.map(([title, games]) => html`<${Shelf} key=${title} title=${title}>${draw(games)}<//>`)}
    <${Shelf} key="families" title="By family">${families.map(family)}<//>`;
}
