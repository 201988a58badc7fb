// The house-rules editor. Each change is kept at once as a draft, and saved when the core has checked it.

import { Amount } from "../amount.js";
import { houseStore, saveHouse } from "../house.js";
import { AtRisk, clearsWeekly, useAtRisk } from "../lasting.js";
import { warmUp } from "../runtime.js";
import { url } from "../site.js";
import { html, useEffect, useRef, useState } from "../ui.js";
import { draftStore, latestRules, savedRules, saysAnything } from "./draft.js";
import { HouseFile, Open } from "./files.js";
import { GameByGame, OurGames, OwnGames } from "./games.js";
import { Cautions, Fold, NOT_KEPT, Problem, startWithChoices, useCall, useUnreadable, withEntry } from "./parts.js";
import { changed, Settings } from "./settings.js";
import { Share, useQr } from "./share.js";

const AMOUNTS = { ante: "Ante", chip: "Smallest chip", min_bet: "Smallest bet", max_bet: "Largest bet" };
const TYPING_MS = 150;

function useHouse() {
  const [rules, setRules] = useState(latestRules);
  const [kept, setKept] = useState(true);
  const unsaved = useRef(draftStore.load());
  const isEcho = useRef(false); // rules that another tab saved are not saved back, over what it has done since
  const answer = useCall("house.resolve", { house: rules }, TYPING_MS);
  useEffect(() => {
    if (!answer.result || answer.stale || isEcho.current) return;
    const worthKeeping = saysAnything(answer.result.house);
    if (!worthKeeping && houseStore.state() === "ok") houseStore.clear();
    const saved = !worthKeeping || saveHouse(answer.result);
    if (saved) {
      unsaved.current = null;
      draftStore.clear();
    }
    setKept(saved);
  }, [answer.result, answer.stale]);
  useEffect(() => {
    const catchUp = (draft, echo) => {
      unsaved.current = draft;
      isEcho.current = echo;
      setRules(latestRules(draft));
    };
    addEventListener("storage", ({ key }) => key === houseStore.key && catchUp(unsaved.current, !unsaved.current));
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp(draftStore.load(), false));
  }, []);
  const change = (next) => {
    isEcho.current = false;
    unsaved.current = { from: savedRules(), rules: next };
    draftStore.save(unsaved.current);
    setRules(next);
  };
  return { rules, change, answer, kept };
}

function Stakes({ rules, set }) {
  const raises = [...new Set([0, 1, 2, 3, 4, 5, rules.raises ?? 0])];
  return html`
    <div class="house-stakes">
      ${Object.entries(AMOUNTS).map(
        ([field, label]) =>
          html`<${Amount} label=${label} cents=${rules[field]} mayBeZero=${field === "ante"}
            onChange=${(cents) => set(field, cents ?? undefined)} />`,
      )}
      <label class="field">
        Raises a round
        <select value=${rules.raises ?? ""} onChange=${({ target }) => set("raises", target.value ? Number(target.value) : undefined)}>
          <option value="">No limit</option>
          ${raises.map((count) => html`<option value=${count}>${count || "None"}</option>`)}
        </select>
      </label>
    </div>`;
}

function Status({ answer, kept, isEmpty }) {
  const { result, error, stale } = answer;
  const unreadable = useUnreadable();
  const refusal = unreadable ? `Correct the amount under “${unreadable}”.` : !stale && error;
  const problem = refusal ? `Not saved yet. ${refusal}` : stale || kept ? "" : NOT_KEPT;
  const state = isEmpty ? "Everything is by the book." : stale ? "Saving…" : "Saved in this browser.";
  const isFleeting = useAtRisk(!isEmpty && Boolean(result)) && clearsWeekly;
  const showWhy = () => document.querySelector(".at-risk").scrollIntoView({ block: "center" });
  return html`
    <div class="house-status">
      <runtime-status></runtime-status>
      <${Problem}>${problem}<//>
      <div class="house-state">
        <span role="status" id="house-state">${problem ? "" : state}</span>
        ${isFleeting && !problem && html`<button type="button" class="button quiet" onClick=${showWhy}>Keep a copy</button>`}
      </div>
      ${result && !stale && !isEmpty && !unreadable && html`<a class="button primary" href=${url(result.link)}>See “Our night”</a>`}
    </div>`;
}

function Editor({ choices }) {
  const { rules, change, answer, kept } = useHouse();
  const [edition, setEdition] = useState(0); // other rules take the place of all that is in the fields, readable or not
  const replace = (other) => {
    change(other);
    setEdition(edition + 1);
  };
  const isEmpty = !saysAnything(answer.stale ? rules : (answer.result?.house ?? rules));
  const [beganEmpty] = useState(isEmpty);
  const set = (field, value) => change(withEntry(rules, field, value));
  const typed = (field) => ({
    value: rules[field] ?? "",
    maxlength: choices.longest[field],
    onInput: ({ target }) => set(field, target.value || undefined),
  });
  const settings = (ids) =>
    html`<${Settings} ...${{ ids, choices }} layer=${rules.options} onChange=${(options) => set("options", options)} />`;
  const link = answer.result && url(answer.result.link);
  const qr = useQr(link);
  const anywhere = useCall("house_editor.game_choices", {
    game: choices.anyGame.id,
    chosen: {},
    shared: rules.options,
  });
  return html`
    ${beganEmpty && !edition && html`<${Fold} title="Have rules already?"><${Open} rules=${rules} onOpen=${replace} /><//>`}
    <label class="field">What is your night called? <input ...${typed("name")} placeholder="Friday at ours" autocomplete="off" /></label>
    <${Stakes} key=${edition} ...${{ rules, set }} />
    ${settings(choices.upFront)}
    <h2>In every game</h2>
    <p class="aside">
      A choice here holds wherever it fits. A game that has no room for it, or that is built on a rule of its own, is left alone.
    </p>
    ${Object.entries(choices.folds).map(
      ([title, ids]) => html`<${Fold} title=${title} note=${changed(ids, rules.options)}>${settings(ids)}<//>`,
    )}
    <${Cautions} said=${anywhere.result?.cautions} />
    <h2>Your games</h2>
    <${OurGames} choices=${choices} games=${rules.games} onChange=${(games) => set("games", games)} />
    <${GameByGame} choices=${choices} rules=${rules} onChange=${(byGame) => set("by_game", byGame)} />
    <${OwnGames} rules=${rules} saved=${answer.result} onChange=${(games) => set("own_games", games)} />
    <h2>Pass it round</h2>
    <label class="field">Anything else to say? <textarea rows="3" ...${typed("notes")} placeholder="Last hand at midnight. Bring change." /></label>
    ${link && !isEmpty && html`<${AtRisk} what="your house rules">Send yourself the link, or save the file: either brings them back.<//>`}
    ${
      link &&
      html`<${Share} title=${answer.result.title} link=${link} qr=${qr} file=${html`<${HouseFile} house=${answer.result.house} />`}>
        <p>One link holds it all. It opens “Our night”: these rules to read or print, with a short quiz.</p>
      <//>`
    }
    <${Fold} title="Open other rules, or start again"><${Open} rules=${rules} onOpen=${replace} mayClear /><//>
    <${Status} answer=${answer} kept=${kept} isEmpty=${isEmpty} />`;
}

warmUp("house", "house_editor");
startWithChoices(Editor);
