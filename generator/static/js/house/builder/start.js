// What a game starts from: any game of the book, nothing, words alone, a recipe file, or the book's own idea.

import { savedHouse } from "../../house.js";
import { firstShelves } from "../../our-games.js";
import { call } from "../../runtime.js";
import { GameSearch, Shelves } from "../../shelves.js";
import { html, useEffect, useRef, useState } from "../../ui.js";
import { FileField } from "../files.js";
import { Fold, Problem } from "../parts.js";

function Picker({ choices: { builder: offers, families }, onPick, onRecipe, onClose }) {
  const dialog = useRef();
  useEffect(() => dialog.current.showModal(), []);
  const choice = (game) => html`<button type="button" onClick=${() => onPick(game)}>${game.name}</button>`;
  const draw = (games) => html`<div class="table-games">${games.map(choice)}</div>`;
  const [own] = useState(() => savedHouse()?.ownGames ?? []);
  const blanks = [
    { name: "Nothing", id: offers.nothing },
    { name: "Words only", id: null },
  ];
  return html`
    <dialog class="builder-picker" ref=${dialog} onClose=${onClose} aria-label="Start from">
      <header><h3>Start from</h3><button type="button" class="button quiet" autofocus onClick=${onClose}>Close</button></header>
      <${GameSearch} games=${[...own, ...offers.games]} draw=${draw} onEnter=${onPick}>
        <${Shelves} shelves=${[["A clean slate", blanks], ...firstShelves(offers.games, { lately: [], own })]} draw=${draw}
          families=${families.map(({ name, games }) => [name, games])} />
        <${Fold} title="A recipe file">
          <${FileField} label="Open a recipe file" reader="builder.open_file" onRead=${onRecipe} />
        <//>
      <//>
    </dialog>`;
}

function startInWords(offers, { start, edits }) {
  if (start === null) return "Words only";
  if (start === offers.nothing) return "Nothing";
  const game = offers.games.find(({ id }) => id === start);
  return game ? `${game.name}${Object.keys(edits).length ? ", but…" : ""}` : "Its own recipe";
}

export function Start({ choices, draft, onBegin }) {
  const [isPicking, setPicking] = useState(false);
  const [problem, setProblem] = useState("");
  const begin = (changes) => {
    setPicking(false);
    onBegin(changes);
  };
  const { wild } = draft.options; // chosen first, as often as not
  const pick = ({ id, deal = id, options = wild ? { wild } : {} }) => begin({ start: deal, options });
  async function surprise() {
    try {
      onBegin(await call("builder.surprise", { seed: Math.floor(Math.random() * 1e9) }), true);
    } catch ({ message }) {
      setProblem(message);
    }
  }
  return html`
    <div class="builder-start">
      <button type="button" class="button" aria-haspopup="dialog" onClick=${() => setPicking(true)}>
        <small>Start from</small> <span>${startInWords(choices.builder, draft)}</span>
      </button>
      <button type="button" class="button" onClick=${surprise}>Surprise us</button>
    </div>
    <${Problem}>${problem}<//>
    ${isPicking && html`<${Picker} choices=${choices} onPick=${pick} onRecipe=${begin} onClose=${() => setPicking(false)} />`}`;
}
