// The questions that the core asks about a part of a game, each by its kind.

import { html } from "../../ui.js";
import { withEntry } from "../parts.js";
import { OneOf, WildCards } from "../settings.js";
import { Lines, Spots } from "./grid.js";

const valueAt = (part, key) => key.split(".").reduce((inner, name) => inner?.[name], part) ?? null;

function withValue(part, key, value) {
  const [name, ...inner] = key.split(".");
  const next = inner.length ? withValue(part?.[name], inner.join("."), value) : value;
  const saysNothing = next === null || (inner.length && !Object.keys(next).length);
  return withEntry(part, name, saysNothing ? undefined : next);
}

const isAlike = (one, other) => String(one) === String(other); // a recipe may give the rank 8 as text or as a number

export function Either({ label, no, yes, isYes, onChange }) {
  const choices = [false, true].map((value) => ({ value, label: value ? yes : no }));
  return html`<fieldset class="house-setting"><legend>${label}</legend><${OneOf} setting=${{ choices }} value=${isYes} onChange=${onChange} /></fieldset>`;
}

/** A value that is not on offer came with the game, and stays until another is chosen. */
function One({ ask, value, onChange }) {
  const isOffered = ask.answers.some(([each]) => isAlike(each, value));
  const answers = isOffered ? ask.answers : [[value, "As it came"], ...ask.answers];
  const setting = { title: ask.label, choices: answers.map(([, label], at) => ({ value: at, label })) };
  return html`<${OneOf} setting=${setting} value=${answers.findIndex(([each]) => isAlike(each, value))} onChange=${(at) => onChange(answers[at][0])} />`;
}

const Cards = ({ choices, value, onChange }) =>
  html`<${WildCards} choices=${choices} value=${value ?? []} builtIn=${[]} isPlain onChange=${(cards) => onChange(cards.length ? cards : null)} />`;

const SomeSpots = ({ ask, table, value, onChange }) =>
  html`<${Spots} label=${ask.label} table=${table} value=${value ?? []} onChange=${onChange} />`;

const OwnLines = ({ choices, table, value, onChange }) => html`
  <label class="switch">
    <input type="checkbox" checked=${value !== null} onChange=${() => onChange(value ? null : [])} />It has lines of its own
  </label>
  ${value && html`<${Lines} table=${table} most=${choices.builder.most.lines} lines=${value} onChange=${onChange} />`}`;

const Text = ({ choices, ask, value, onChange }) => html`
  <input class="input" aria-label=${ask.label} value=${value ?? ""} maxlength=${choices.builder.most.text} autocomplete="off"
    onInput=${({ target }) => onChange(target.value || null)} />`;

const CONTROLS = { one: One, cards: Cards, spots: SomeSpots, lines: OwnLines, text: Text };

export function Asks({ choices, asks, part, table, onChange }) {
  const applies = ({ kind, only_with: other }) =>
    (kind !== "lines" || table.rows.flat().some(Boolean)) &&
    (!other || other[1].some((each) => isAlike(each, valueAt(part, other[0]))));
  return asks.filter(applies).map(
    (ask) => html`
      <fieldset class="house-setting" key=${ask.key}>
        <legend>${ask.label}</legend>
        <${CONTROLS[ask.kind]} ...${{ choices, ask, table }} value=${valueAt(part, ask.key)}
          onChange=${(value) => onChange(withValue(part, ask.key, value))} />
      </fieldset>`,
  );
}

/** How many of these questions have an answer, for a fold's badge. */
export function answered(asks, part) {
  const count = asks.filter((ask) => valueAt(part, ask.key) !== null).length;
  return count ? `${count} set` : "";
}
