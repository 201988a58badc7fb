// The builder of games: a start, a few tabs of changes, and what the core makes of them.

import { savedHouse } from "../../house.js";
import { url } from "../../site.js";
import { stored } from "../../storage.js";
import { html, useId, useState } from "../../ui.js";
import { latestRules } from "../draft.js";
import { keepGame } from "../own-game.js";
import { Fold, Problem, turnTo, useCall, useUnreadable } from "../parts.js";
import { changed, Settings } from "../settings.js";
import { Answer, Gist, useTrial } from "./answer.js";
import { draftStore, edited, freshDraft, remember, sectionsOf, useDraft } from "./draft.js";
import { Effects, Shares } from "./pieces.js";
import { Start } from "./start.js";
import { Steps } from "./steps.js";
import { Table } from "./table.js";

const UNNAMED = "Dealer’s Special";
const UP_FRONT = ["wild", "split", "low"];
const TAPPING_MS = 80;
const TABS = { Basics, Deal: Steps, Table, Twists: Effects, Pot: Shares };

const lastStore = stored("own-game-last", 1, (last) =>
  typeof last.name === "string" && last.link.startsWith("house/") ? last : undefined,
);

/** A game that was written up but never kept is not lost by starting another. */
function LastWritten() {
  const last = lastStore.load();
  const isUnkept = last && !savedHouse()?.rules.own_games?.some(({ name }) => name === last.name);
  return isUnkept && html`<p class="hint">You last wrote up <a href=${url(last.link)}>${last.name}</a>.</p>`;
}

function Basics({ choices, draft, form, change, notes }) {
  const shown = form?.shown ?? UP_FRONT.slice(0, 2);
  const others = Object.keys(choices.settings).filter((id) => shown.includes(id) && !UP_FRONT.includes(id));
  const onBuiltIn = (wild) => change({ edits: { ...draft.edits, builtIn: { ...draft.edits.builtIn, wild } } });
  const settings = (ids, isBare) => html`
    <${Settings} ...${{ ids, choices, isBare, onBuiltIn }} layer=${draft.options} usual=${form?.usual} builtIn=${{ ...form?.builtIn, ...draft.edits.builtIn }}
      variations=${form?.variations} onChange=${(options) => change({ options })} />`;
  return html`
    ${settings(
      UP_FRONT.filter((id) => shown.includes(id)),
      true,
    )}
    <${Fold} title="Jokers, fine print and notes" note=${changed(others, draft.options)}>
      <label class="field">Anything else to say? <textarea rows="2" ...${notes} /></label>
      ${settings(others)}
    <//>`;
}

/** `tab` is null while none is open. */
function Tabs({ tab: open, setTab, draft, answer, change, ...props }) {
  const Panel = TABS[open];
  const group = useId();
  const sections = sectionsOf(draft, answer);
  const edit = (changes) => change(edited(draft, sections, changes));
  const turn = ({ target }, next) => {
    setTab(next);
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
    target.closest(".builder-tabs").scrollIntoView({ block: "start", behavior }); // room to work
  };
  const tab = (title) => html`
    <label><input type="radio" name=${group} checked=${title === open} onChange=${(event) => turn(event, title)} />${title}</label>`;
  const { form, fault } = answer.result ?? {};
  const panel =
    sections || Panel === Basics
      ? html`<${Panel} ...${{ draft, sections, form, change, edit, ...props }} offers=${props.choices.builder}
          fault=${!answer.stale && fault} />`
      : html`<p class="hint">Laying it out…</p>`;
  return html`
    <div class="builder-tabs" role="radiogroup" aria-label="What to change">${Object.keys(TABS).map(tab)}</div>
    ${Panel && html`<section class="builder-panel" aria-label=${open}>${panel}</section>`}`;
}

export function Builder({ choices }) {
  const { draft, change, type, undo } = useDraft(choices.builder.first);
  const firstTab = (start) => (start === choices.builder.nothing ? "Deal" : "Basics");
  const [tab, setTab] = useState(() => firstTab(draft.start));
  /** A surprise is to be read first, so its call comes straight under the tabs. */
  const begin = (changes, isSurprise) => {
    change({ options: {}, edits: {}, leads: "steps", ...changes });
    setTab(isSurprise ? null : firstTab(changes.start));
  };
  const [keepsBoth, setKeepsBoth] = useState(false);
  const [refusal, setRefusal] = useState(null);
  const unreadable = useUnreadable();
  const { changing, isKept, ...rules } = draft;
  const name = draft.name.trim() || UNNAMED;
  const latest = useCall("builder.answer", { draft: { ...rules, name }, shared: latestRules().options }, TAPPING_MS);
  const { result, error, stale } = latest;
  const [sound, setSound] = useState(latest); // a name that is refused must not empty the tabs
  if (result && result !== sound.result) setSound(latest);
  const answer = result ? latest : { ...sound, stale: true };
  const trial = useTrial(!stale && result?.preview && result.game);
  const isRenamed = isKept && name !== changing;

  async function writeUp() {
    try {
      if (isKept && !(await keepGame(result.game, isRenamed && keepsBoth ? "" : changing))) {
        type({ isKept: false });
        return setRefusal({
          result,
          words: "This browser won't save the change. Write it up again, and keep its link.",
        });
      }
      if (isKept) remember({ ...draft, changing: result.game.name });
    } catch ({ message }) {
      return setRefusal({ result, words: message });
    }
    if (!changing) draftStore.clear();
    lastStore.save({ name: result.game.name, link: result.link });
    turnTo(url(result.link));
  }
  const typed = (field) => ({
    value: draft[field],
    maxlength: choices.longest[field],
    autocomplete: "off",
    onInput: ({ target }) => type({ [field]: target.value }),
  });
  const problem = unreadable
    ? `Correct the amount under “${unreadable}”.`
    : (error ?? (refusal?.result === result && refusal?.words));
  return html`
    ${changing && html`<p class="notice">You are changing ${changing}.${isKept && " Writing it up changes it for your house."}</p>`}
    <label class="field builder-name">What is it called? <input ...${typed("name")} placeholder=${UNNAMED} /></label>
    ${
      isRenamed &&
      html`<label class="switch">
        <input type="checkbox" checked=${keepsBoth} onChange=${({ target }) => setKeepsBoth(target.checked)} />
        Keep ${changing} as well
      </label>`
    }
    <${Start} choices=${choices} draft=${draft} onBegin=${begin} />
    ${
      draft.start === null
        ? html`<label class="field">
            How is it played?
            <textarea rows="8" ...${typed("notes")} />
            <small>A game in words is listed, printed and picked with the others, but the book can't settle its hands.</small>
          </label>`
        : html`<${Tabs} ...${{ choices, draft, answer, change, tab, setTab }} notes=${typed("notes")} />
            <${Answer} offers=${choices.builder} ...${{ answer, trial, change }} />`
    }
    ${!changing && html`<${LastWritten} />`}
    <p><button type="button" class="button quiet builder-again" onClick=${() => begin(freshDraft(choices.builder.first))}>Start again</button></p>
    <div class="house-status">
      <runtime-status></runtime-status>
      <${Problem}>${problem}<//>
      <div class="house-state">${draft.start !== null && html`<${Gist} answer=${answer} trial=${trial} />`}</div>
      <button type="button" class="button" disabled=${!undo} onClick=${undo || undefined}>Undo</button>
      <button type="button" class="button primary" disabled=${stale || !result?.link || unreadable} onClick=${writeUp}>
        Write it up
      </button>
    </div>`;
}
