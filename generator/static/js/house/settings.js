// Controls for one layer of options. Every word, choice and picture comes from the core.

import { Amount, dollars } from "../amount.js";
import { html, useId, useState } from "../ui.js";
import { Fold, Markup, same, useCall, withEntry } from "./parts.js";

const MOST_BUTTONS = 5;
const LONGEST_ROW = 40; // characters of labels that fit side by side on a phone

function Example({ id, value }) {
  const [isShown, setShown] = useState(false);
  const { result, error } = useCall("house_editor.illustration", isShown && { id, value });
  return html`
    <button type="button" class="button quiet" aria-expanded=${isShown} onClick=${() => setShown(!isShown)}>
      ${isShown ? "Put the cards away" : "Show what this changes"}
    </button>
    ${isShown && (result ? html`<${Markup} from=${result} />` : html`<p class="hint">${error ?? "Dealing…"}</p>`)}`;
}

export function OneOf({ setting, value, onChange }) {
  const name = useId();
  const input = (choice) =>
    html`<input type="radio" name=${name} checked=${choice.value === value} onChange=${() => onChange(choice.value)} />`;
  if (setting.choices[0].picture) {
    const tile = (choice) => html`
      <label class="house-option">
        ${input(choice)}<b>${choice.label}</b>
        <${Markup} as="span" aria-hidden="true" from=${choice.picture} /><span class="hint">${choice.what}</span>
      </label>`;
    return html`<div class="house-options">${setting.choices.map(tile)}</div>`;
  }
  if (setting.choices.length > MOST_BUTTONS) {
    return html`
      <select class="input" aria-label=${setting.title} value=${setting.choices.findIndex((choice) => choice.value === value)}
        onChange=${({ target }) => onChange(setting.choices[target.value].value)}>
        ${setting.choices.map(({ label }, at) => html`<option value=${at}>${label}</option>`)}
      </select>`;
  }
  const fits = setting.choices.map(({ label }) => label).join("").length <= LONGEST_ROW;
  const button = (choice) => html`<label class=${fits ? undefined : "chip"}>${input(choice)}${choice.label}</label>`;
  return html`<div class=${fits ? "segmented" : "chips"}>${setting.choices.map(button)}</div>`;
}

export const toggled = (list, entry) =>
  list.includes(entry) ? list.filter((each) => each !== entry) : [...list, entry];

/** The game's own, `builtIn`, can be taken out only with `onBuiltIn`. `isPlain` is for cards that need not be wild. */
export function WildCards({ choices: { wild }, value, builtIn, isPlain, onChange, onBuiltIn }) {
  const groups = wild.groups.filter((entry) => !(isPlain && entry.isPersonal));
  const toggle = (entry) =>
    builtIn.includes(entry) ? onBuiltIn(toggled(builtIn, entry)) : onChange(toggled(value, entry), entry);
  const isOn = (entry) => value.includes(entry.value) || builtIn.includes(entry.value);
  const chip = (entry) => html`
    <label class="chip">
      <input type="checkbox" aria-label=${entry.name} checked=${isOn(entry)} disabled=${!onBuiltIn && builtIn.includes(entry.value)}
        onChange=${() => toggle(entry.value)} />${entry.label}
    </label>`;
  const addCard = ({ target }) => {
    onChange([...value, target.value], target.value);
    target.value = "";
  };
  const others = [...groups, ...wild.cards].filter(isOn).length;
  return html`
    <div class="chips house-ranks ${isPlain ? "plain" : ""}">${wild.ranks.map(chip)}</div>
    <${Fold} title="One-eyed jacks, suits and more" note=${others && `${others} chosen`}>
      <div class="chips">${[...groups, ...wild.cards.filter(isOn)].map(chip)}</div>
      <label class="field">
        A single card
        <select onChange=${addCard}>
          <option value="">Add one…</option>
          ${wild.cards.filter((card) => !isOn(card)).map((card) => html`<option key=${card.value} value=${card.value}>${card.label}</option>`)}
        </select>
      </label>
    <//>`;
}

function Freaks({ choices: { freaks, freakGroups }, value, builtIn, onChange }) {
  const called = value.flatMap((entry) => freakGroups.find((group) => group.value === entry)?.members ?? [entry]);
  const isOn = (id) => called.includes(id) || builtIn.includes(id);
  // A whole group goes by its name: a game with no room for one of "all" then just leaves it out.
  const grouped = (ids) =>
    freakGroups.reduce(
      (left, { value: name, members }) =>
        members.every((id) => left.includes(id)) ? [...left.filter((id) => !members.includes(id)), name] : left,
      [...new Set(ids)],
    );
  const groupChip = ({ label, members }) => {
    const on = members.every(isOn);
    const next = on ? called.filter((id) => !members.includes(id)) : [...called, ...members];
    return html`
      <label class="chip"><input type="checkbox" checked=${on} onChange=${() => onChange(grouped(next), members[0])} />${label}</label>`;
  };
  const tile = (freak) => html`
    <label class="house-option">
      <input type="checkbox" checked=${isOn(freak.value)} disabled=${builtIn.includes(freak.value)}
        onChange=${() => onChange(grouped(toggled(called, freak.value)), freak.value)} /><b>${freak.label}</b>
      <${Markup} as="span" aria-hidden="true" from=${freak.picture} /><span class="hint">${freak.what}</span>
    </label>`;
  const count = freaks.filter((freak) => isOn(freak.value)).length;
  return html`
    <div class="chips">${freakGroups.map(groupChip)}</div>
    <${Fold} title="Pick them one by one" note=${count && `${count} chosen`}>
      <div class="house-options">${freaks.map(tile)}</div>
    <//>`;
}

const LISTS = { wild: WildCards, freaks: Freaks };
const POT = "pot";

function Price({ setting, value, usual, onChange }) {
  const isPot = value === POT;
  const amount = html`
    <${Amount} label=${setting.title} cents=${value === usual ? null : value} mayBeZero=${setting.mayBeZero}
      placeholder=${Number.isInteger(usual) ? dollars(usual) : usual === POT ? "The pot" : "No limit"}
      onChange=${(cents) => onChange(cents ?? usual)} />`;
  const pot = html`
    <label class="switch">
      <input type="checkbox" checked=${isPot} onChange=${() => onChange(isPot ? (usual === POT ? setting.usual : usual) : POT)} />
      ${isPot ? `${setting.title} as much as is in the pot` : "Or match the pot"}
    </label>`;
  return html`${!isPot && amount}${setting.mayBeThePot && pot}`;
}

/** Those of a game's variations that change its recipe. */
function Variations({ setting, offered = [], value, onChange }) {
  const each = (variation) => html`
    <label class="switch">
      <input type="checkbox" checked=${value.includes(variation.value)}
        onChange=${() => onChange(toggled(value, variation.value))} />${variation.label}
    </label>`;
  return html`
    <fieldset class="house-setting" data-setting="variations"><legend>${setting.title}</legend>${offered.map(each)}</fieldset>`;
}

function Setting({ id, choices, value, usual, builtIn = [], variations, isBare, onChange, onBuiltIn }) {
  const setting = choices.settings[id];
  const [touched, setTouched] = useState();
  if (id === "variations") return html`<${Variations} ...${{ setting, value, onChange }} offered=${variations} />`;
  if (setting.kind === "price") {
    return html`
      <div class="house-setting" data-setting=${id}>
        <${Price} ...${{ setting, value, usual, onChange }} />
        <${Example} id=${id} value=${value} />
      </div>`;
  }
  const Control = LISTS[id] ?? OneOf;
  const change = (next, entry) => {
    setTouched(entry);
    onChange(next);
  };
  const pictured = LISTS[id]
    ? (touched ?? value[0] ?? (choices[id].ranks ?? choices[id])[0].value)
    : value === setting.usual
      ? setting.choices[1].value
      : value;
  return html`
    <fieldset class="house-setting" data-setting=${id}>
      <legend>${setting.title} ${value === setting.usual && setting.kind === "ruling" && html`<span class="mark ruling">Our ruling</span>`}</legend>
      <${Control} ...${{ choices, setting, value, builtIn, onBuiltIn }} onChange=${change} />
      ${!isBare && html`<${Example} id=${id} value=${pictured} />`}
    </fieldset>`;
}

/**
 * The settings `ids` of a layer. `usual` is what each is when left alone, and a choice equal to it is not kept.
 * With `isBare` they have no examples.
 */
export function Settings({ ids, choices, layer = {}, usual, builtIn, onChange, ...more }) {
  return ids.map((id) => {
    const otherwise = (usual ? usual[id] : choices.settings[id].usual) ?? null;
    const change = (value) => onChange(withEntry(layer, id, same(value, otherwise) ? undefined : value));
    return html`<${Setting} key=${id} ...${{ id, choices, ...more }} value=${id in layer ? layer[id] : otherwise} usual=${otherwise}
      builtIn=${builtIn?.[id]} onChange=${change} />`;
  });
}

/** How many of these settings a layer changes, for a fold's badge. */
export function changed(ids, layer = {}) {
  const count = ids.filter((id) => id in layer).length;
  return count ? `${count} changed` : "";
}
