// A pot that outlasts its hand: how it came about, what is at stake now, and each player's legs or lives.

import { dollars } from "../amount.js";
import { call } from "../runtime.js";
import { html, useLayoutEffect } from "../ui.js";
import { Segments, useAnswer } from "./parts.js";
import { isRunning, newHand, potOf, withCounter } from "./sheet.js";

/** `onCorrect` opens the pot's field, and `onRestart` takes the sheet of a new game. */
export function Carried({ sheet, form, makeRequest, onCorrect, onRestart }) {
  const ask = async () => (form.run.hasStakes ? call("table.stakes", { request: await makeRequest(true) }) : null);
  const stakes = useAnswer(sheet, ask).value;
  // Those words come late, and must not push the hand behind the pad.
  useLayoutEffect(() => {
    document.querySelector(".table-felt .seat.active")?.scrollIntoView({ block: "nearest" });
  }, [stakes]);
  const { hands, news, pot } = sheet.carried ?? {};
  const amount = form.run.hasBets ? pot && `$${dollars(pot)} carried over` : sheet.pot && `$${dollars(sheet.pot)} pot`;
  const toAdd = form.run.hasBets && pot && pot === potOf(sheet, form) && "Add this hand's antes and bets to the pot.";
  return html`
    ${
      isRunning(sheet) &&
      html`<details class="table-carried">
        <summary>
          <span><b>${form.run.unit} ${(hands ?? 0) + 1}</b>${amount && ` · ${amount}`}</span>
          <small>${news?.at(-1)}</small>
        </summary>
        ${news?.length > 1 && html`<ol start=${hands - news.length + 1}>${news.map((line) => html`<li>${line}</li>`)}</ol>`}
        ${form.counter && html`<p class="hint">To correct anybody's ${form.counter.field}, tap them.</p>`}
        <div class="buttons">
          <button type="button" class="button" onClick=${onCorrect}>Correct the pot</button>
          <button type="button" class="button" onClick=${() => onRestart(newHand(sheet))}>Start afresh</button>
        </div>
      </details>`
    }
    <p class="table-stakes" role="status">${stakes || toAdd || ""}</p>`;
}

const countOf = (seat, { counter }) => seat.counter ?? counter.start;

/** Filled and empty chips, which open the seat's dialog. */
export function Counter({ seat, name, form, onClick }) {
  const count = countOf(seat, form);
  const chips = Array.from({ length: form.counter.most }, (_, at) => html`<i class=${at < count ? "held" : ""} />`);
  return html`
    <button type="button" class="seat-tool seat-counter" aria-label="${name}: ${form.counter.words[count]}"
      onClick=${onClick}>${chips}</button>`;
}

export function CounterQuestion({ sheet, form, row, onChange }) {
  const { title, words, outAt } = form.counter;
  return html`
    <div class="seat-question">
      <span>${title}</span>
      <${Segments} label=${title} choices=${words.map((_, count) => [count, `${count}`])}
        value=${countOf(sheet.seats[row], form)}
        onChoose=${(count) => onChange(withCounter(sheet, row, count, count === outAt))} />
    </div>`;
}
