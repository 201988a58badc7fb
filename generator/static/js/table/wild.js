// "What's wild?": asked at the showdown, or followed card by card in letters that read across the table.

import { call } from "../runtime.js";
import { html, useEffect, useState } from "../ui.js";
import { classes, useAnswer } from "./parts.js";
import { hasCards } from "./sheet.js";
import { followsCards, toldWild } from "./slots.js";

const same = (one, other) => String(one.toSorted()) === String(other?.toSorted());

const choiceButton = (choice, isChosen, choose, disabled = false) => html`
  <button type="button" class=${classes({ chip: true, long: choice.sign.length > 2 })} aria-label=${choice.words}
    aria-pressed=${isChosen} disabled=${disabled} onClick=${choose}>${choice.sign}</button>`;

/** One question spares the host every folded hand. */
export function WildQuestion({ sheet, form, onAnswer }) {
  const told = toldWild(sheet, form);
  const chosen = told && form.wild.choices.find((choice) => same(choice.entries, told));
  if (told || followsCards(sheet, form)) {
    const words = told ? (chosen?.words ?? told.join(", ")) : "What the up cards say";
    return html`
      <div class="table-wild answered">
        <p><span class="kicker">Wild</span> <b>${words}</b></p>
        <button type="button" class="button quiet" aria-label="Change what is wild" onClick=${() => onAnswer(null)}>
          Change
        </button>
        ${!told && html`<p class="hint">Seat everyone who was dealt in, and enter the up cards of those who folded.</p>`}
      </div>`;
  }
  return html`
    <div class="table-wild" role="group" aria-labelledby="table-wild-title">
      <h3 id="table-wild-title">What's wild?</h3>
      <p class="hint">${form.wild.hint}</p>
      <div class="wild-choices">
        ${form.wild.choices.map((choice) => choiceButton(choice, false, () => onAnswer(choice.entries)))}
        <button type="button" class="chip long" onClick=${() => onAnswer("cards")}>Not sure: go by the cards</button>
      </div>
    </div>`;
}

/** Where players change the wild ranks as they go. */
export function WildRanks({ sheet, form, onAnswer }) {
  const [leaving, setLeaving] = useState(null);
  const told = toldWild(sheet, form);
  const choiceOf = (rank) =>
    form.wild.choices.find(({ entries }) => entries[0] === rank) ?? { sign: rank, words: rank };
  const replace = ([rank]) => {
    setLeaving(null);
    onAnswer(told.with(leaving, rank));
  };
  const sign = (rank, at) => html`
    <button type="button" class="wild-sign" aria-label="${choiceOf(rank).words} are wild: change"
      aria-pressed=${leaving === at} onClick=${() => setLeaving(leaving === at ? null : at)}>
      ${choiceOf(rank).sign}
    </button>`;
  return html`
    <div class=${classes({ "wild-board": true, ranks: true, large: sheet.tracking })}>
      <span class="kicker">Wild now</span>
      <div aria-live="polite">${told.map(sign)}</div>
      <p>${leaving === null ? form.wild.hint : `What replaces ${choiceOf(told[leaving]).words.toLowerCase()}?`}</p>
    </div>
    ${
      leaving !== null &&
      html`<div class="wild-choices" role="group" aria-label="The new wild rank">
        ${form.wild.choices.map((choice) =>
          choiceButton(choice, false, () => replace(choice.entries), told.includes(choice.entries[0])),
        )}
      </div>`
    }`;
}

/** What the core makes of the up cards so far. `onCentreDue` hears that a card is owed to the middle. */
export function WildBoard({ sheet, makeRequest, onCentreDue }) {
  const ask = async () => (hasCards(sheet) ? call("table.wild", { request: await makeRequest() }) : null);
  const { value, error, stale } = useAnswer(sheet, ask);
  const before = `Seat everyone who is in (${sheet.seats.length} so far), then tap each up card as it falls.`;
  useEffect(() => {
    if (value?.centreDue) onCentreDue();
  }, [value]);
  const sign = value?.sign ?? "?";
  return html`
    <div class="wild-board pinned" role="status" aria-busy=${stale}>
      <span class=${classes({ "wild-sign": true, long: sign.length > 2 })}>${sign}</span>
      <p><span class="kicker">Wild now</span> ${error?.message ?? value?.why ?? (hasCards(sheet) ? "Working it out…" : before)}</p>
    </div>`;
}
