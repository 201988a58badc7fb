// What a game starts from: any game of the book, nothing, words alone, a recipe file, or the book's own idea.

import { firstShelves } from "../../our-games.js";
import { call } from "../../runtime.js";
import { GameSearch, Shelves } from "../../shelves.js";
import { html, useEffect, useRef, useState } from "../../ui.js";
import { FileField } from "../files.js";
import { Fold, Problem } from "../parts.js";

function Picker({ choices: { builder: offers, families }, onPick, onRecipe, onClose }) {
  const dialog = useRef();
  useEffect(() => dialog.current.showModal(), []);
  const choice = ({ name, id }) => html`<button type="button" onClick=${() => onPick(id)}>${name}</button>`;
  const draw = (games) => html`<div class="table-games">${games.map(choice)}</div>`;
  const blanks = [
    { name: "Nothing", id: offers.nothing },
    { name: "Words only", id: null },
  ];
  return html`
    <dialog class="builder-picker" ref=${dialog} onClose=${onClose} aria-label="Start from">
      <header><h3>Start from</h3><button type="button" class="button quiet" autofocus onClick=${onClose}>Close</button></header>
      <${GameSearch} games=${offers.games} draw=${draw} onEnter=${({ id }) => onPick(id)}>
        <${Shelves} shelves=${[["A clean slate", blanks], ...firstShelves(offers.games, { lately: [] })]} draw=${draw}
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

export function Start({ choices, draft, change }) {
  const [isPicking, setPicking] = useState(false);
  const [problem, setProblem] = useState("");
  const begin = (changes) => {
    setPicking(false);
    change({ options: {}, edits: {}, leads: "steps", ...changes });
  };
  const { wild } = draft.options; // chosen first, as often as not
  const pick = (start) => begin({ start, options: wild ? { wild } : {} });
  const surprise = () =>
    call("builder.surprise", { seed: Math.floor(Math.random() * 1e9) }).then(begin, ({ message }) =>
      setProblem(message),
    );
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
