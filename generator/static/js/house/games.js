// The editor's parts about games: those that the house plays, rules for just one, and its own.

import { firstShelves } from "../our-games.js";
import { GameFinder, GameSearch, Shelves } from "../shelves.js";
import { url } from "../site.js";
import { html, useState } from "../ui.js";
import { Cautions, Confirm, Fold, useCall, withEntry } from "./parts.js";
import { changed, Settings, toggled } from "./settings.js";

const familiesOf = ({ families }) => families.map(({ name, games }) => [name, games]);

function gamesOf({ families, bestKnownFirst }) {
  const games = new Map(families.flatMap((family) => family.games.map((game) => [game.id, game])));
  return bestKnownFirst.map((id) => games.get(id));
}

function Picker({ choices, chosen, onChange }) {
  const [shelves] = useState(() => firstShelves(gamesOf(choices))); // as they stood, so that a tap moves nothing
  const chip = ({ id, name }) => html`
    <label class="chip" key=${id}>
      <input type="checkbox" checked=${chosen.includes(id)} onChange=${() => onChange(toggled(chosen, id))} />${name}
    </label>`;
  const draw = (games) => html`<div class="chips">${games.map(chip)}</div>`;
  const add = ({ id }, clear) => {
    if (!chosen.includes(id)) onChange([...chosen, id]);
    clear();
  };
  const names = gamesOf(choices)
    .filter(({ id }) => chosen.includes(id))
    .map(({ name }) => name);
  return html`
    <${GameSearch} games=${gamesOf(choices)} label="Find a game to add" draw=${draw} onEnter=${add}>
      <${Shelves} shelves=${shelves} families=${familiesOf(choices)} draw=${draw} />
    <//>
    ${names.length > 0 && html`<p class="ui"><b>Chosen:</b> ${names.join(" · ")}</p>`}`;
}

export const OurGames = ({ choices, games = [], onChange }) => html`
  <${Fold} title="The games we play" note=${games.length && `${games.length} chosen`}>
    <p class="hint">They go on your night's page, and come first in every list. Choose none if anything goes.</p>
    <${Picker} choices=${choices} chosen=${games} onChange=${onChange} />
  <//>`;

function OneGame({ choices, game, shared, layer = {}, onChange }) {
  const { result, error } = useCall("house_editor.game_choices", { game: game.id, chosen: layer, shared });
  const undo = html`
    <p><button type="button" class="button" disabled=${!Object.keys(layer).length} onClick=${() => onChange({})}>
      Undo my changes to ${game.name}
    </button></p>`;
  if (!result) return html`<p class="hint">${error ?? "Looking it up…"}</p>${undo}`;
  const { shown, likely, usual, builtIn, variations, cautions } = result;
  const settings = (ids) => html`<${Settings} ...${{ ids, choices, layer, usual, builtIn, variations, onChange }} />`;
  const others = shown.filter((id) => !likely.includes(id));
  return html`
    <p class="hint">${game.summary} What you choose here comes before your choices for every game.</p>
    ${settings(likely)}
    <${Fold} title="Anything else" note=${changed(others, layer)}>${settings(others)}<//>
    <${Cautions} said=${cautions} />
    ${undo}`;
}

export function GameByGame({ choices, rules, onChange }) {
  const [id, setId] = useState("");
  const games = [...gamesOf(choices), choices.anyGame];
  const changed = games.filter((each) => rules.by_game?.[each.id]);
  const game = games.find((each) => each.id === id);
  const change = (layer) => onChange(withEntry(rules.by_game, id, Object.keys(layer).length ? layer : undefined));
  const chip = (each) =>
    html`<button type="button" class="chip" aria-pressed=${each === game} onClick=${() => setId(each.id)}>${each.name}</button>`;
  const group = ([title, some]) =>
    html`<optgroup key=${title} label=${title}>${some.map((each) => html`<option value=${each.id}>${each.name}</option>`)}</optgroup>`;
  return html`
    <${Fold} title="Rules for just one game" note=${changed.length && `${changed.length} changed`}>
      <${GameFinder} games=${gamesOf(choices)} label="Find it by name" onChoose=${(each) => setId(each.id)} />
      <label class="field">
        Which game?
        <select value=${id} onChange=${({ target }) => setId(target.value)}>
          <option value="">Choose a game…</option>
          ${[...firstShelves(gamesOf(choices)), ...familiesOf(choices)].map(group)}
        </select>
      </label>
      <div class="chips">${changed.map(chip)}</div>
      ${game && html`<${OneGame} key=${id} ...${{ choices, game }} shared=${rules.options} layer=${rules.by_game?.[id]} onChange=${change} />`}
    <//>`;
}

const FEW_OWN_GAMES = 6;

export function OwnGames({ rules: { own_games: games = [], options }, saved, onChange }) {
  const links = [...(saved?.ownGames ?? []), ...(saved?.wordGames ?? [])];
  const standing = games.filter((game) => !game.follows_house);
  const behind = useCall("house_editor.behind", standing.length && { house: { own_games: standing, options } });
  const [doomed, setDoomed] = useState(null);
  const line = (game) => {
    const link = links.find(({ name }) => name === game.name)?.link;
    const newer = !behind.stale && behind.result?.find(({ name }) => name === game.name);
    const update = () => onChange(games.map((each) => (each === game ? newer.game : each)));
    return html`
      <li>
        <a href=${link && url(link)}>${game.name}</a>
        <button type="button" class="button quiet" aria-label="Remove ${game.name}" onClick=${() => setDoomed(game)}>Remove</button>
        ${
          newer &&
          html`<p class="hint">It keeps the rules that it was made with, and so is without: ${newer.lacks}.</p>
            <button type="button" class="button" aria-label="Make ${game.name} follow our rules" onClick=${update}>Follow our rules</button>`
        }
      </li>`;
  };
  const list = games.length > 0 && html`<ul class="house-own">${games.map(line)}</ul>`;
  return html`
    <div class="panel">
      <h3>Games of your own</h3>
      ${games.length > FEW_OWN_GAMES ? html`<${Fold} title="All ${games.length} of them">${list}<//>` : list}
      ${!games.length && html`<p class="aside">Change any game, or build one from nothing. You get the call, a diagram, examples and a quiz.</p>`}
      <a class="button" href=${url("house/invent/")}>Call your own game</a>
    </div>
    ${
      doomed &&
      html`<${Confirm} title="Remove ${doomed.name}?" no="Keep it" yes="Remove it" onClose=${() => setDoomed(null)}
        onYes=${() => onChange(games.filter((game) => game !== doomed))} />`
    }`;
}
