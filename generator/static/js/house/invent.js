// Calling your own game: a form, and the page of the game that this page's link holds.

import { savedHouse } from "../house.js";
import { warmUp } from "../runtime.js";
import { url } from "../site.js";
import { stored } from "../storage.js";
import { html, useState } from "../ui.js";
import { latestRules } from "./draft.js";
import { isOurs, keepGame, OwnGame } from "./own-game.js";
import {
  Cautions,
  Fold,
  GameSelect,
  Markup,
  Problem,
  startWithChoices,
  useCall,
  useHash,
  useUnreadable,
} from "./parts.js";
import { changed, Settings } from "./settings.js";

const UNNAMED = "Dealer’s Special";
const UP_FRONT = ["wild", "jokers", "split", "low", "freaks"];
const TYPING_MS = 150;

const isText = (value) => typeof value === "string";

/** `changing` is the name of the written-up game that it started from, and `isKept` whether that is one of the house's. */
function acceptDraft({ name, deal, options, notes, players, changing, isKept }) {
  const isWhole = [name, deal, notes].every(isText) && options?.constructor === Object && players > 1;
  return isWhole ? { name, deal, options, notes, players, changing, isKept } : undefined;
}

// Only a new game's draft is stored, until it is written up: the next new game must inherit nothing.
const draftStore = stored("own-game-draft", 1, (draft) => (draft.underHouse === false ? null : acceptDraft(draft)));
const lastStore = stored("own-game-last", 1, (last) =>
  isText(last.name) && last.link.startsWith("house/") ? last : undefined,
);

const fresh = (choices) => ({ name: "", deal: choices.firstDeal, options: {}, notes: "", players: 5 });

/** A form stays with its entry in the browser's history, for a reload and for Back. */
function remember(draft) {
  try {
    history.replaceState({ draft }, "");
  } catch {
    // Safari limits how often a page may do this; the next change tries again.
  }
}

function useDraft(choices) {
  const [draft, setDraft] = useState(() => acceptDraft(history.state?.draft ?? {}) ?? draftStore.load(fresh(choices)));
  const replace = (next) => {
    if (!next.changing) draftStore.save(next);
    remember(next);
    setDraft(next);
  };
  return [draft, replace];
}

/** A game that was written up but never kept is not lost by starting another. */
function LastWritten() {
  const last = lastStore.load();
  const isUnkept = last && !savedHouse()?.ownGames.some(({ name }) => name === last.name);
  return isUnkept && html`<p class="hint">You last wrote up <a href=${url(last.link)}>${last.name}</a>.</p>`;
}

function Form({ choices }) {
  const [draft, replace] = useDraft(choices);
  const [keepsBoth, setKeepsBoth] = useState(false);
  const [refusal, setRefusal] = useState(null);
  const unreadable = useUnreadable();
  const change = (changes) => {
    setRefusal(null);
    replace({ ...draft, ...changes });
  };
  const { name, deal, options, notes, players, changing, isKept } = draft;
  const game = { name: name.trim() || UNNAMED, deal, options, notes };
  // A written-up game is complete, so the visitor's house must not creep into it.
  const shared = changing ? undefined : latestRules().options;
  const { result, error, stale } = useCall("invent.draft", { game, players, shared }, TYPING_MS);
  const isRenamed = isKept && game.name !== changing;

  async function writeUp() {
    try {
      if (isKept && !(await keepGame(result.game, isRenamed && keepsBoth ? "" : changing))) {
        replace({ ...draft, isKept: false });
        return setRefusal("This browser won't save the change. Write it up again, and keep its link.");
      }
      if (isKept) remember({ ...draft, changing: result.game.name });
    } catch ({ message }) {
      return setRefusal(message);
    }
    if (!changing) draftStore.clear();
    lastStore.save({ name: result.game.name, link: result.link });
    turnTo(url(result.link));
  }
  const settings = (ids) => html`
    <${Settings} ...${{ ids, choices }} layer=${options} usual=${result?.usual} builtIn=${result?.builtIn}
      variations=${result?.variations} onChange=${(layer) => change({ options: layer })} />`;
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
    ${changing && html`<p class="notice">You are changing ${changing}.${isKept && " Writing it up changes it for your house."}</p>`}
    <label class="field">What is it called? <input ...${typed("name", choices.longest.name)} placeholder=${UNNAMED} /></label>
    ${
      isRenamed &&
      html`<label class="switch">
        <input type="checkbox" checked=${keepsBoth} onChange=${({ target }) => setKeepsBoth(target.checked)} />
        Keep ${changing} as well
      </label>`
    }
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
    <${Fold} title="The deck, and the fine print" note=${changed(others, options)}>
      ${settings(others)}
      <label class="field">Anything else to say? <input ...${typed("notes", choices.longest.gameNotes)} /></label>
    <//>
    ${result?.call && html`<${Markup} from=${result.call} />`}
    <${Cautions} said=${result?.cautions} />
    ${!changing && html`<${LastWritten} />`}
    <div class="house-status">
      <runtime-status></runtime-status>
      <${Problem}>${unreadable ? `Correct the amount under “${unreadable}”.` : (refusal ?? error ?? result?.problem)}<//>
      <button type="button" class="button quiet" onClick=${() => replace(fresh(choices))}>Start again</button>
      <button type="button" class="button primary" disabled=${stale || !result?.link || unreadable} onClick=${writeUp}>
        Write it up
      </button>
    </div>`;
}

function turnTo(address) {
  location.assign(address);
  scrollTo(0, 0);
}

function Invent({ choices }) {
  const link = useHash();
  const edit = (game) => {
    turnTo("#");
    remember({ ...fresh(choices), ...game, changing: game.name, isKept: isOurs(game) });
  };
  return link ? html`<${OwnGame} key=${link} link=${link} onEdit=${edit} />` : html`<${Form} choices=${choices} />`;
}

warmUp("invent");
startWithChoices(Invent);
