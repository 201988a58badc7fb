// "Which game?": tonight's games first, then the whole book, with a search.

import { savedHouse } from "../house.js";
import { firstShelves } from "../our-games.js";
import { GameSearch, Ready, Shelves } from "../shelves.js";
import { html, useState } from "../ui.js";
import { isGame, isRecipe, titleOf } from "./games.js";
import { useBack } from "./history.js";
import { book } from "./parts.js";

const known = (games) =>
  games.filter(isGame).map((game) => (isRecipe(game) ? { id: game, name: titleOf({ game }) } : book.games[game]));

/** `hint` says what will become of the hand. */
export function Chooser({ sheet, hint, onChoose, onCancel }) {
  const [own] = useState(() => savedHouse()?.ownGames ?? []);
  useBack(onCancel);
  const games = Object.values(book.games);
  const choose = ({ id, deal, name, options }) =>
    onChoose(id ? { game: id } : { game: deal, title: name, options, own: true });
  const draw = (some) => html`
    <div class="table-games">
      ${some.map((game) => html`<button type="button" onClick=${() => choose(game)}>${game.name}<${Ready} game=${game} /></button>`)}
    </div>`;
  return html`
    <div class="table-chooser">
      <header class="table-title">
        <h2>Which game?</h2>
        ${onCancel && html`<button type="button" class="button" onClick=${onCancel}>Back to the hand</button>`}
      </header>
      ${hint && html`<p class="hint">${hint}</p>`}
      <${GameSearch} games=${[...own, ...games]} draw=${draw} onEnter=${choose}>
        <${Shelves} shelves=${firstShelves(games, { lately: known(sheet.recent), own })} draw=${draw}
          families=${book.families.map(([title, ids]) => [title, known(ids)])} />
      <//>
    </div>`;
}
