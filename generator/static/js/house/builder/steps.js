// The deal, as a line of steps to add to, reorder and thin out.

import { html, useState } from "../../ui.js";
import { Fold, withEntry } from "../parts.js";

function Chosen({ offer, step, onChange, onMove, onRemove }) {
  const by = (sign, words, label) => html`
    <button type="button" class="button" aria-label=${label} disabled=${!offer.says[step.n + sign]}
      onClick=${() => onChange({ ...step, n: step.n + sign })}>${words}</button>`;
  const move = (sign, words, label) => html`
    <button type="button" class="button" aria-label=${label} disabled=${!onMove(sign)} onClick=${onMove(sign) || undefined}>${words}</button>`;
  return html`
    <div class="builder-step" role="group" aria-label="Change this step">
      <div class="buttons">
        ${Object.keys(offer.says).length > 1 && [by(-1, "−", "Fewer"), by(1, "+", "More")]}
        ${move(-1, "←", "Earlier")}${move(1, "→", "Later")}
        <button type="button" class="button" onClick=${onRemove}>Remove</button>
      </div>
      ${offer.how && !step.manner && html`<p class="hint">${offer.how}</p>`}
      ${
        offer.manner &&
        html`<label class="switch">
          <input type="checkbox" checked=${Boolean(step.manner)}
            onChange=${() => onChange(withEntry(step, "manner", step.manner ? undefined : offer.manner.value))} />${offer.manner.label}
        </label>`
      }
    </div>`;
}

export function Steps({ offers, sections: { steps }, fault, edit }) {
  const [picked, pick] = useState(null);
  const at = picked !== null && steps[picked] ? picked : null;
  const splice = (from, count, ...others) =>
    edit({ steps: [...steps.slice(0, from), ...others, ...steps.slice(from + count)] });

  function add(name) {
    const [after, offer] = [at ?? steps.length - 1, offers.steps[name]];
    const last = steps[after];
    if (offer.isCounted && last?.step === name && offer.says[last.n + 1])
      return splice(after, 1, { ...last, n: last.n + 1 });
    splice(after + 1, 0, { step: name, n: offer.first });
    if (at !== null || offer.first > 1) pick(after + 1);
  }
  const onMove = (sign) =>
    steps[at + sign] &&
    (() => {
      const first = Math.min(at, at + sign);
      splice(first, 2, steps[first + 1], steps[first]);
      pick(at + sign);
    });
  const remove = () => {
    splice(at, 1);
    pick(null);
  };
  const chip = (step, place) => html`
    <li>
      <button type="button" aria-pressed=${place === at} data-step=${step.step}
        aria-invalid=${fault?.section === "steps" && fault.at === place ? "grammar" : undefined}
        onClick=${() => pick(place === at ? null : place)}>${offers.steps[step.step].says[step.n]}</button>
    </li>`;
  const [common, others] = [true, false].map((is) =>
    Object.entries(offers.steps).filter(([, offer]) => offer.isCommon === is),
  );
  const quick = ([name, { label }]) =>
    html`<button type="button" class="button" aria-label="Add: ${label}" onClick=${() => add(name)}>${label}</button>`;
  const other = ([name, offer]) => html`
    <button type="button" onClick=${({ currentTarget }) => {
      add(name);
      currentTarget.closest("details").open = false;
      document.querySelector(".builder-tabs").scrollIntoView({ block: "nearest" });
    }}><b>${offer.label}</b> <span class="hint">${offer.says[offer.first]}. ${offer.how}</span></button>`;
  return html`
    <p class="builder-label">${at === null ? "Add a step" : "Add a step after the chosen one"}</p>
    <div class="builder-adders">${common.map(quick)}</div>
    <ol class="felt builder-steps" aria-label="The steps of the deal">${steps.map(chip)}</ol>
    ${
      at === null
        ? steps.length > 0 && html`<p class="hint">Tap a step to change, move or remove it.</p>`
        : html`<${Chosen} offer=${offers.steps[steps[at].step]} step=${steps[at]} onChange=${(step) => splice(at, 1, step)}
            onMove=${onMove} onRemove=${remove} />`
    }
    <${Fold} title="Pass, buy, flip and more"><div class="builder-list">${others.map(other)}</div><//>`;
}
