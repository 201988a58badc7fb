// The rules of the hand on the sheet: the book's, the house's, or what the dealer called.

import { houseRules, savedHouse } from "../house.js";
import { call } from "../runtime.js";
import { html, useState } from "../ui.js";
import { gameId, gameOf, isRecipe } from "./games.js";
import { asLaid } from "./laid.js";
import { Dialog, useAnswer } from "./parts.js";

/** The house's own game of this name and deal, if it has one. */
export const ownGame = ({ game, title }) =>
  savedHouse()?.ownGames.find((own) => own.name === title && gameId(own.deal) === gameId(game));

/** A recipe states its own rules, and the house has none for it. */
export const usualRules = (game) => (isRecipe(game) ? { options: {}, differences: [] } : houseRules(game));

export const rulesOf = (sheet) => ({
  game: sheet.game,
  options: (sheet.own ? ownGame(sheet)?.options : null) ?? sheet.options ?? usualRules(sheet.game).options,
});

/** Those that the house plays, in all its games or in this one. */
export const houseFreaks = (game) => [houseRules(), usualRules(game)].flatMap(({ options }) => options.freaks ?? []);

const keyOf = (options) => JSON.stringify(Object.entries(options).sort());

export const isOwnGame = (chosen) =>
  Boolean(chosen.options && ownGame(chosen)) && keyOf(ownGame(chosen).options) === keyOf(chosen.options);

/** The build wrote the form of each game, and of each of its variations. */
function writtenForm({ game, options }) {
  const { form, variations } = gameOf(game);
  const known = [{ options: {}, form: {} }, ...variations].find((each) => keyOf(each.options) === keyOf(options));
  return known?.form && { ...form, ...known.form };
}

/** How long a hand is depends on the sheet: on its round, and on whether only the cards played are asked for. */
export const asAsked = (sheet, form) => asLaid(sheet, { ...form, ...form.rounds?.[sheet.round] });

/** The nearest to a sheet's form that needs no runtime. */
export const likelyForm = (sheet) => asAsked(sheet, writtenForm(rulesOf(sheet)) ?? gameOf(sheet.game).form);

export const formFor = async (rules) => writtenForm(rules) ?? call("table.form", rules);

/** Until the core supplies a form for other rules, the game's usual one takes cards. */
export function useForm(rules, standIn) {
  const { value, error, stale } = useAnswer(JSON.stringify(rules), () => formFor(rules));
  const form = writtenForm(rules) ?? (stale ? standIn : value);
  return { form: { ...gameOf(rules.game).form, ...form }, problem: !stale && error?.message };
}

const includes = (options, called) =>
  Object.entries(called).every(([id, value]) => [value].flat().every((each) => [options[id]].flat().includes(each)));

/** A list gains or loses the variation's entries; any other option is set, or left to the game. */
function toggled(options, called) {
  const isOn = includes(options, called);
  const changes = Object.entries(called).map(([id, value]) => {
    if (!Array.isArray(value)) return [id, isOn ? undefined : value];
    const others = [options[id] ?? []].flat().filter((each) => !value.includes(each));
    const list = isOn ? others : [...others, ...value];
    return [id, list.length ? list : undefined];
  });
  return JSON.parse(JSON.stringify({ ...options, ...Object.fromEntries(changes) }));
}

export function RulesDialog({ sheet, form, change, onClose }) {
  const rules = rulesOf(sheet);
  const { variations } = gameOf(rules.game);
  const { value, error, stale } = useAnswer(JSON.stringify(rules), () => call("table.settings", rules));
  const [refusal, setRefusal] = useState(null);

  /** Options that the core refuses never reach the sheet. */
  async function choose(options) {
    try {
      await formFor({ ...rules, options });
      setRefusal(null);
      change((latest) => ({ ...latest, options, own: false }));
    } catch ({ message }) {
      setRefusal({ message });
    }
  }

  const usual = ownGame(sheet) ? { own: true } : { options: null, title: null, own: false };
  const turnCommon = (isOn) =>
    change({ ...sheet, common: isOn ? [] : null }, null, isOn ? { row: "common", at: 0 } : null);
  const variation = ({ name, options }) => html`
    <button type="button" class="chip" aria-pressed=${includes(rules.options, options)}
      onClick=${() => choose(toggled(rules.options, options))}>${name}</button>`;
  const setting = (each) =>
    html`<${Array.isArray(each.value) ? Several : One} key=${each.id} ...${each} options=${value.options} choose=${choose} />`;
  return html`
    <${Dialog} title="What was called" onClose=${onClose}>
      <p class="notice error" role="alert">${refusal?.message ?? (!stale && error?.message)}</p>
      ${variations.length > 0 && html`<div class="chips">${variations.map(variation)}</div>`}
      ${
        form.common &&
        html`<label class="switch">
          <input type="checkbox" checked=${Boolean(sheet.common)}
            onChange=${({ target }) => turnCommon(target.checked)} />
          The deck ran short, so one card was turned for everyone
        </label>`
      }
      <runtime-status />
      <details open=${variations.length === 0}>
        <summary>Wild cards, splits and every ruling</summary>
        ${value?.calls.map(setting)}
      </details>
      <div class="buttons">
        <button type="button" class="button primary" onClick=${onClose}>Done</button>
        ${
          sheet.options &&
          !sheet.own &&
          html`<button type="button" class="button" onClick=${() => change({ ...sheet, ...usual })}>
            Back to our usual rules
          </button>`
        }
      </div>
    <//>`;
}

/** The rules of a game that has no page, as a dealer would call them. */
export function CallDialog({ sheet, title, onClose }) {
  const rules = rulesOf(sheet);
  const { value, error } = useAnswer(JSON.stringify(rules), () => call("table.call", rules));
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <runtime-status />
      ${error && html`<p class="notice error" role="alert">${error.message}</p>`}
      ${value && html`<p class="table-call" dangerouslySetInnerHTML=${{ __html: value }} />`}
      <p class="hint">This game is not in the book. These are the rules that the checker judges it by.</p>
    <//>`;
}

const One = ({ id, title, choices, value, options, choose }) => html`
  <label class="field">
    ${title}
    <select value=${choices.findIndex(([each]) => each === value)}
      onChange=${({ target }) => choose({ ...options, [id]: choices[target.value][0] })}>
      ${choices.map(([, words], at) => html`<option value=${at}>${words}</option>`)}
    </select>
  </label>`;

function Several({ id, title, choices, value, usual, options, choose }) {
  const toggle = (entry) => choose(toggled(options, { [id]: [entry] }));
  const chip = ([entry, words]) => html`
    <button type="button" class="chip" aria-pressed="true" disabled=${usual.includes(entry)}
      onClick=${() => toggle(entry)}>${words}</button>`;
  const offered = choices.filter(([entry]) => !value.includes(entry));
  return html`
    <label class="field">
      ${title}
      <select value="" onChange=${({ target }) => toggle(target.value)}>
        <option value="">${value.length ? "Add another…" : "None: add one…"}</option>
        ${offered.map(([entry, words]) => html`<option key=${entry} value=${entry}>${words}</option>`)}
      </select>
    </label>
    ${value.length > 0 && html`<div class="chips">${choices.filter(([entry]) => value.includes(entry)).map(chip)}</div>`}`;
}
