// What lies around the table: choosing a game, the settings, and sharing a hand.

import { Markup } from "../house/parts.js";
import { savedHouse } from "../house.js";
import { firstShelves } from "../our-games.js";
import { GameSearch, Ready, Shelves } from "../shelves.js";
import { url } from "../site.js";
import { useBack } from "../table/history.js";
import { html, useState } from "../ui.js";
import { FEWEST_OPPONENTS, linkTo } from "./sitting.js";

export function Chooser({ book: { games, families }, onChoose, onCancel }) {
  const [own] = useState(() => savedHouse()?.ownGames ?? []);
  useBack(onCancel);
  const choose = ({ id, deal, name, options }) => onChoose(id ? { game: id } : { game: deal, name, options });
  const draw = (some) => html`
    <div class="table-games">
      ${some.map((game) => html`<button type="button" onClick=${() => choose(game)}>${game.name}<${Ready} game=${game} /></button>`)}
    </div>`;
  const byFamily = Object.entries(families).map(([id, title]) => [title, games.filter((game) => game.family === id)]);
  return html`
    <header class="table-title">
      <h2>What shall we play?</h2>
      ${onCancel && html`<button type="button" class="button" onClick=${onCancel}>Back to the hand</button>`}
    </header>
    <p class="hint">You see only your own cards, and a coach tells you where you stand. New to poker? Start with Five-Card Draw.</p>
    <${GameSearch} games=${[...own, ...games]} draw=${draw} onEnter=${choose}>
      <${Shelves} shelves=${firstShelves(games, { own })} families=${byFamily} draw=${draw} />
    <//>`;
}

export const Rules = ({ about }) => html`
  <details>
    <summary>The rules and the stakes</summary>
    <${Markup} as="p" from=${about.call} />
    <p>${about.stakes}</p>
    ${about.page && html`<p><a href=${url(about.page)}>All about this game</a></p>`}
  </details>`;

export function Company({ about, most, sitting, onChange, onAfresh }) {
  const counts = Array.from({ length: most - FEWEST_OPPONENTS + 1 }, (_, at) => FEWEST_OPPONENTS + at);
  const choice = (count) => html`
    <label><input type="radio" name="opponents" checked=${count === sitting.opponents}
      onChange=${() => onChange({ opponents: count })} />${count}</label>`;
  return html`
    <details>
      <summary>Your opponents</summary>
      <ul>${about.opponents.map((words) => html`<li>${words}</li>`)}</ul>
      <fieldset>
        <legend>How many, from the next deal</legend>
        <div class="segmented">${counts.map(choice)}</div>
        ${about.mostOpponents < most && html`<p class="hint">This game has room for ${about.mostOpponents}.</p>`}
      </fieldset>
      <p><button type="button" class="button" onClick=${onAfresh}>Start again with even stacks</button></p>
    </details>`;
}

export function ShareHand({ hand }) {
  const [isCopied, setCopied] = useState(null);
  const link = linkTo(hand);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  const said = isCopied ? "Copied. Whoever opens it sees the hand from your seat." : "Copy it from the box.";
  return html`
    <button type="button" class="button" onClick=${copy}>Copy a link to this hand</button>
    <span class="hint" role="status">${isCopied !== null && said}</span>
    ${isCopied === false && html`<input class="input" readonly aria-label="The link" value=${link} onFocus=${({ target }) => target.select()} />`}`;
}
