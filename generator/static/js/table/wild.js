// "What's wild?": asked at the showdown, or followed card by card in letters that read across the table.

import { call } from "../runtime.js";
import { html, useLayoutEffect, useState } from "../ui.js";
import { withWildRanks } from "./laying.js";
import { book, classes, Dialog, useAnswer } from "./parts.js";
import { dealtIn, hasCards } from "./sheet.js";
import { followsCards, toldWild } from "./slots.js";

const names = new Intl.ListFormat("en-GB");

/** In the words of the choices that make it up. */
function wordsFor(told, asks) {
  const isPart = ({ entries }) =>
    (told.length ? entries.length > 0 : true) && entries.every((each) => told.includes(each));
  const parts = asks.flatMap(({ choices }) => choices).filter(isPart);
  const others = told.filter((entry) => !parts.some(({ entries }) => entries.includes(entry)));
  const words = [...new Set(parts.map(({ words }) => words)), ...others.map((entry) => book.ranks[entry] ?? entry)];
  return names.format(words.map((each, at) => (at ? each.toLowerCase() : each)));
}

const choiceButton = (choice, choose, disabled = false) => html`
  <button type="button" class=${classes({ chip: true, long: choice.sign.length > 2 })} aria-label=${choice.words}
    disabled=${disabled} onClick=${choose}>${choice.sign}</button>`;

/** A question for each effect spares the host every folded hand. */
export function WildQuestion({ sheet, form, onAnswer }) {
  const told = toldWild(sheet, form);
  const { asks, hint, tracks } = form.wild;
  const [answers, setAnswers] = useState([]);
  const { about, choices } = asks[answers.length] ?? asks[0];
  function answer(wild) {
    setAnswers([]);
    onAnswer(wild);
  }
  function choose({ entries }) {
    const given = [...answers, entries];
    if (given.length < asks.length) setAnswers(given);
    else answer([...new Set(given.flat())]);
  }
  if (told || followsCards(sheet, form)) {
    const words = told ? wordsFor(told, asks) : "What the up cards say";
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
      <p class="hint" aria-live="polite">${asks.length > 1 ? `${answers.length + 1} of ${asks.length}: ${about}` : hint}</p>
      <div class="wild-choices">
        ${choices.map((choice) => choiceButton(choice, () => choose(choice)))}
        ${tracks && html`<button type="button" class="chip long" onClick=${() => answer("cards")}>Not sure: go by the cards</button>`}
      </div>
    </div>`;
}

/** Where the host has tracked the up cards, and then says that something else is wild. */
export function WildDoubt({ sheet, form, makeRequest, onFollow }) {
  const isCheckable = sheet.turner !== null && toldWild(sheet, form) && !form.wild.start;
  const ask = async () => (isCheckable ? call("tracker.doubt", { request: await makeRequest(true) }) : null);
  const { value } = useAnswer(sheet, ask);
  return (
    isCheckable &&
    value &&
    html`
    <div class="notice table-note" role="status">
      <p>${value}</p>
      <button type="button" class="button" onClick=${onFollow}>Go by the cards</button>
    </div>`
  );
}

const seating = (sheet, verb) => `Seat everyone who is in (${dealtIn(sheet).length} so far), then tap each ${verb}.`;

/** What the core makes of the cards so far, asked again at each change. `onDue` hears which row takes the next. */
function useNews(sheet, ask, onDue) {
  const { value, error, stale } = useAnswer(sheet, ask);
  useLayoutEffect(() => {
    if (value && value.due !== null && !stale) onDue(dealtIn(sheet)[value.due] ?? value.due);
  }, [value]);
  return { sign: value?.sign, why: error?.message ?? value?.why, stale };
}

/** Where the up cards decide what is wild. */
export function WildBoard({ sheet, makeRequest, onDue }) {
  const ask = async () => (hasCards(sheet) ? call("tracker.wild", { request: await makeRequest() }) : null);
  const { sign = "?", why, stale } = useNews(sheet, ask, onDue);
  const waiting = hasCards(sheet) ? "Working it out…" : seating(sheet, "up card as it falls");
  return html`
    <div class="wild-board pinned" role="status" aria-busy=${stale}>
      <span class=${classes({ "wild-sign": true, long: sign.length > 2 })}>${sign}</span>
      <p><span class="kicker">Wild now</span> ${why ?? waiting}</p>
    </div>`;
}

/** Where players turn their own cards, and change the wild ranks as they go. Without the pad, it fills the screen. */
export function WildRanks({ sheet, form, cursor, makeRequest, onChange, onDue }) {
  const [leaving, setLeaving] = useState(null);
  const { tracking } = sheet;
  const turner = dealtIn(sheet).indexOf(sheet.turner);
  const ask = async () =>
    tracking && form.wild.byTurning && turner >= 0
      ? call("tracker.turning", { request: await makeRequest(), turner })
      : null;
  const { why } = useNews(sheet, ask, onDue);
  const told = toldWild(sheet, form);
  const choiceOf = (rank) => form.wild.swaps.find(({ entries }) => entries[0] === rank) ?? { sign: rank, words: rank };
  const replace = ([rank]) => {
    setLeaving(null);
    onChange(withWildRanks(sheet, form, told.with(leaving, rank)));
  };
  const sign = (rank, at) => html`
    <button type="button" class="wild-sign" aria-label="${choiceOf(rank).words} are wild: change"
      onClick=${() => setLeaving(at)}>${choiceOf(rank).sign}</button>`;
  const offer = (choice) => choiceButton(choice, () => replace(choice.entries), told.includes(choice.entries[0]));
  const size = !tracking ? "" : cursor ? "pinned" : "large";
  const words =
    why || (size === "pinned" && !hasCards(sheet) ? seating(sheet, "card as it is turned") : form.wild.hint);
  return html`
    <div class="wild-board ranks ${size}" aria-live="polite">
      <div>${told.map(sign)}</div>
      <p><span class="kicker">Wild now</span> ${words}</p>
    </div>
    ${
      leaving !== null &&
      html`<${Dialog} title="What replaces ${choiceOf(told[leaving]).words.toLowerCase()}?" onClose=${() => setLeaving(null)}>
        <div class="wild-choices">${form.wild.swaps.map(offer)}</div>
      <//>`
    }`;
}
