// The house-rules editor. Each change is kept at once as a draft, and saved when the core has checked it.

import { Amount } from "../amount.js";
import { houseStore, savedHouse } from "../house.js";
import { call, warmUp } from "../runtime.js";
import { url } from "../site.js";
import { stored } from "../storage.js";
import { html, useEffect, useRef, useState } from "../ui.js";
import { GameByGame, OurGames, OwnGames } from "./games.js";
import { Cautions, Confirm, Fold, NOT_KEPT, Problem, same, startWithChoices, useCall, withEntry } from "./parts.js";
import { changed, Settings } from "./settings.js";
import { Share, useQr } from "./share.js";

const AMOUNTS = { ante: "Ante", chip: "Smallest chip", min_bet: "Smallest bet", max_bet: "Largest bet" };
const LARGEST_FILE = 100_000; // more than the core takes, so that it is the one to refuse
const TYPING_MS = 150;

// A draft is good only on top of the rules that it was made from: another page may have changed them since.
const draftStore = stored("house-draft", 1, (draft) => (draft.rules.constructor === Object ? draft : undefined));
const savedRules = () => savedHouse()?.rules ?? {};
function latestRules() {
  const draft = draftStore.load();
  return draft && same(draft.from, savedRules()) ? draft.rules : savedRules();
}
const saysAnything = (rules) => Object.keys(rules).some((field) => field !== "v");

function useHouse() {
  const [rules, setRules] = useState(latestRules);
  const [kept, setKept] = useState(true);
  const isEcho = useRef(false); // rules that another tab saved are not saved back, over what it has done since
  const answer = useCall("house.resolve", { house: rules }, TYPING_MS);
  useEffect(() => {
    if (!answer.result || answer.stale || isEcho.current) return;
    const worthKeeping = saysAnything(answer.result.house);
    if (!worthKeeping && houseStore.state() === "ok") houseStore.clear();
    const saved = !worthKeeping || houseStore.save(answer.result);
    if (saved) draftStore.clear();
    setKept(saved);
  }, [answer.result, answer.stale]);
  useEffect(() => {
    const catchUp = (echo) => {
      isEcho.current = echo;
      setRules(latestRules());
    };
    addEventListener("storage", ({ key }) => key === houseStore.key && catchUp(true));
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp(false));
  }, []);
  const change = (next) => {
    isEcho.current = false;
    draftStore.save({ from: savedRules(), rules: next });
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

function Files({ rules, resolved, change }) {
  const [problem, setProblem] = useState("");
  const [incoming, setIncoming] = useState(null);
  const open = async ({ target }) => {
    try {
      const content = [...new Uint8Array(await target.files[0].slice(0, LARGEST_FILE).arrayBuffer())];
      const opened = await call("house_editor.open_file", { content });
      setProblem("");
      (saysAnything(rules) ? setIncoming : change)(opened);
    } catch (error) {
      setProblem(error.message);
    }
    target.value = "";
  };
  const file = resolved && `data:application/json,${encodeURIComponent(JSON.stringify(resolved.house, null, 2))}`;
  return html`
    <${Fold} title="Keep a copy, or start again">
      <div class="buttons">
        ${file && html`<a class="button" download="house-rules.json" href=${file}>Save as a file</a>`}
        <button type="button" class="button" disabled=${!saysAnything(rules)} onClick=${() => setIncoming({})}>Start again</button>
      </div>
      <label class="field">Open a file of house rules <input type="file" onChange=${open} /></label>
      <${Problem}>${problem}<//>
    <//>
    ${
      incoming &&
      html`<${Confirm} title=${saysAnything(incoming) ? "Replace your house rules?" : "Go back to the book?"} no="Keep mine"
        yes=${saysAnything(incoming) ? "Replace them" : "Clear them"} onYes=${() => change(incoming)} onClose=${() => setIncoming(null)}>
        <p>Your choices, notes and own games will be gone from this browser. A link that you have sent still holds them.</p>
      <//>`
    }`;
}

function Status({ answer, kept, isEmpty }) {
  const { result, error, stale } = answer;
  const problem = stale ? "" : error ? `Not saved yet. ${error}` : kept ? "" : NOT_KEPT;
  const state = isEmpty ? "Everything is by the book." : stale ? "Saving…" : "Saved in this browser.";
  return html`
    <div class="house-status">
      <runtime-status></runtime-status>
      <${Problem}>${problem}<//>
      <span role="status" id="house-state">${problem ? "" : state}</span>
      ${result && !stale && !isEmpty && html`<a class="button primary" href=${url(result.link)}>See “Our night”</a>`}
    </div>`;
}

function Editor({ choices }) {
  const { rules, change, answer, kept } = useHouse();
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
    <label class="field">What is your night called? <input ...${typed("name")} placeholder="Friday at ours" autocomplete="off" /></label>
    <${Stakes} ...${{ rules, set }} />
    ${settings([choices.upFront])}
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
    <${OwnGames} games=${rules.own_games} links=${answer.result?.ownGames} onChange=${(games) => set("own_games", games)} />
    <h2>Pass it round</h2>
    <label class="field">Anything else to say? <textarea rows="3" ...${typed("notes")} placeholder="Last hand at midnight. Bring change." /></label>
    ${
      link &&
      html`<${Share} title=${answer.result.title} link=${link} qr=${qr}>
        <p>One link holds it all. It opens “Our night”: these rules to read or print, with a short quiz.</p>
      <//>`
    }
    <${Files} rules=${rules} resolved=${answer.result} change=${change} />
    <${Status} answer=${answer} kept=${kept} isEmpty=${!saysAnything(answer.stale ? rules : (answer.result?.house ?? rules))} />`;
}

warmUp("house", "house_editor");
startWithChoices(Editor);
