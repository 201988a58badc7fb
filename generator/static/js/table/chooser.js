// "Which game?": tonight's games first, then the whole book, with a search.

import { savedHouse } from "../house.js";
import { searcher } from "../matching.js";
import { html, useMemo, useState } from "../ui.js";
import { isGame, isRecipe, titleOf } from "./games.js";
import { useBack } from "./history.js";
import { book } from "./parts.js";

/** A function from a query to the best few games. The index waits for the first. */
function finder(ownGames) {
  const games = [...ownGames, ...Object.values(book.games)];
  let search;
  return (query) => {
    search ??= searcher(games, (game) => [
      [game.name, 5],
      [game.aliases?.join(" ") ?? "", 3],
      [game.summary ?? game.notes ?? "", 1],
    ]);
    // A name that is still being typed matches no whole word.
    const begun = games.filter((game) => game.name.toLowerCase().includes(query.trim().toLowerCase()));
    return [...new Set([...begun, ...search(query)])].slice(0, 8);
  };
}

/** `hint` says what will become of the hand. */
export function Chooser({ sheet, hint, onChoose, onCancel }) {
  const [house] = useState(savedHouse);
  const found = useMemo(() => finder(house?.ownGames ?? []), []);
  useBack(onCancel);
  const [query, setQuery] = useState("");
  const known = (games) =>
    games.filter(isGame).map((game) => (isRecipe(game) ? { id: game, name: titleOf({ game }) } : book.games[game]));
  const shelves = query.trim()
    ? [["Found", found(query)]]
    : [
        ["Played lately", known(sheet.recent)],
        ["Our games", [...(house?.ownGames ?? []), ...known(house?.ourGames ?? [])]],
        ...book.families.map(([title, ids]) => [title, known(ids)]),
      ];
  const choose = ({ id, deal, name, options }) =>
    onChoose(id ? { game: id } : { game: deal, title: name, options, own: true });
  const shelf = ([title, list]) =>
    list.length > 0 &&
    html`<section aria-label=${title}>
      <h3 class="kicker">${title}</h3>
      <div class="table-games">
        ${list.map((game) => html`<button type="button" onClick=${() => choose(game)}>${game.name}</button>`)}
      </div>
    </section>`;
  const takeFirst = (event) => {
    event.preventDefault();
    if (query.trim() && shelves[0][1].length) choose(shelves[0][1][0]);
  };
  return html`
    <div class="table-chooser">
      <header class="table-title">
        <h2>Which game?</h2>
        ${onCancel && html`<button type="button" class="button" onClick=${onCancel}>Back to the hand</button>`}
      </header>
      ${hint && html`<p class="hint">${hint}</p>`}
      <form role="search" onSubmit=${takeFirst}>
        <input class="input" type="search" aria-label="Find a game" placeholder="Find a game" autocomplete="off"
          value=${query} onInput=${({ target }) => setQuery(target.value)} />
      </form>
      ${shelves.map(shelf)}
      <p class="hint" role="status">${shelves.every(([, list]) => !list.length) && "No game goes by that name."}</p>
    </div>`;
}
