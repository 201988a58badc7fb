// Calling your own game: a form, and the page of the game that this page's link holds.

import { savedHouse } from "../house.js";
import { warmUp } from "../runtime.js";
import { url } from "../site.js";
import { stored } from "../storage.js";
import { html, useState } from "../ui.js";
import { OwnGame } from "./own-game.js";
import { Cautions, Fold, GameSelect, Markup, Problem, startWithChoices, useCall, useHash } from "./parts.js";
import { changed, Settings } from "./settings.js";

const UNNAMED = "Dealer’s Special";
const UP_FRONT = ["wild", "jokers", "split", "low", "freaks"];
const TYPING_MS = 150;

const draftStore = stored("own-game-draft", 1, ({ name, deal, options, notes, players, underHouse }) =>
  [name, deal, notes].every((text) => typeof text === "string") && options.constructor === Object && players > 1
    ? { name, deal, options, notes, players, underHouse }
    : undefined,
);

function Form({ choices, draft, change }) {
  const { name, deal, options, notes, players, underHouse } = draft;
  const game = { name: name.trim() || UNNAMED, deal, options, notes };
  const shared = underHouse ? savedHouse()?.rules.options : undefined;
  const { result, error, stale } = useCall("invent.draft", { game, players, shared }, TYPING_MS);
  const settings = (ids) => html`
    <${Settings} ...${{ ids, choices }} layer=${options} usual=${result?.usual} builtIn=${result?.builtIn}
      onChange=${(layer) => change({ options: layer })} />`;
  const shown = result?.shown ?? UP_FRONT;
  const others = shown.filter((id) => !UP_FRONT.includes(id));
  const typed = (field, longest) => ({
    value: draft[field],
    maxlength: longest,
    autocomplete: "off",
    onInput: ({ target }) => change({ [field]: target.value }),
  });
  const heads = Array.from({ length: choices.mostPlayers - 1 }, (_, at) => at + 2);
  const dealIn = (families) => families.flatMap((family) => family.games).find(({ id }) => id === deal);
  const deals = dealIn(choices.deals) ? choices.deals : choices.families; // a link may name any game
  return html`
    <label class="field">What is it called? <input ...${typed("name", choices.longest.name)} placeholder=${UNNAMED} /></label>
    <div class="house-deal">
      <${GameSelect} label="Dealt like" families=${deals} value=${deal} onChange=${(id) => change({ deal: id })} />
      <label class="field">
        Players
        <select value=${players} onChange=${({ target }) => change({ players: Number(target.value) })}>
          ${heads.map((count) => html`<option value=${count}>${count}</option>`)}
        </select>
      </label>
    </div>
    <p class="hint">${dealIn(deals)?.summary}</p>
    ${settings(UP_FRONT.filter((id) => shown.includes(id)))}
    <${Fold} title="The pack, and the fine print" note=${changed(others, options)}>
      ${settings(others)}
      <label class="field">Anything else to say? <input ...${typed("notes", choices.longest.gameNotes)} /></label>
    <//>
    ${result?.call && html`<${Markup} from=${result.call} />`}
    <${Cautions} said=${result?.cautions} />
    <div class="house-status">
      <runtime-status></runtime-status>
      <${Problem}>${error ?? result?.problem}<//>
      <button type="button" class="button quiet" onClick=${() => change(fresh(choices))}>Start again</button>
      <button type="button" class="button primary" disabled=${stale || !result?.link} onClick=${() => turnTo(url(result.link))}>
        Write it up
      </button>
    </div>`;
}

const fresh = (choices) => ({
  name: "",
  deal: choices.firstDeal,
  options: {},
  notes: "",
  players: 5,
  underHouse: true,
});

function turnTo(address) {
  location.assign(address);
  scrollTo(0, 0);
}

function Invent({ choices }) {
  const link = useHash();
  const [draft, setDraft] = useState(() => draftStore.load(fresh(choices)));
  const change = (changes) => {
    const next = { ...draft, ...changes };
    draftStore.save(next);
    setDraft(next);
  };
  // A written-up game is complete, so the visitor's house must not creep into it.
  const edit = (game) => {
    change({ notes: "", ...game, underHouse: false });
    turnTo("#");
  };
  return link
    ? html`<${OwnGame} key=${link} link=${link} onEdit=${edit} />`
    : html`<${Form} ...${{ choices, draft, change }} />`;
}

warmUp("invent");
startWithChoices(Invent);
