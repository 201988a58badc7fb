// What is needed now and then: moving a player, and typing the cards.

import { call } from "../runtime.js";
import { html, useRef, useState } from "../ui.js";
import { Dialog } from "./parts.js";
import { nameOf, withCards, withDealer, withoutSeat, withSeat, withSeatMoved } from "./sheet.js";
import { rowName, rowsOf, slotsOf, textOf } from "./slots.js";

export function SeatDialog({ sheet, row, onChange, onAllIn, onClose }) {
  const name = nameOf(sheet, row);
  const last = sheet.seats.length - 1;
  const actions = [
    [`${name} is all in`, onAllIn],
    [`${name} deals`, row < last && (() => onChange(withDealer(sheet, row)))],
    ["Move up a seat", row > 0 && (() => onChange(withSeatMoved(sheet, row, row - 1)))],
    ["Move down a seat", row < last && (() => onChange(withSeatMoved(sheet, row, row + 1)))],
    ["Clear this hand", sheet.seats[row].cards.length && (() => onChange(withSeat(sheet, row, { cards: [] })))],
    [`${name} leaves the table`, last > 0 && (() => onChange(withoutSeat(sheet, row)))],
  ];
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <p class="hint">Seats run from the dealer's left, as the cards do. The dealer comes last.</p>
      <div class="table-actions">
        ${actions.map(([words, act]) => act && html`<button type="button" class="button" onClick=${act}>${words}</button>`)}
      </div>
    <//>`;
}

export function TypingDialog({ sheet, form, onChange, onClose }) {
  const rows = rowsOf(sheet, form);
  const before = rows.map((row) => textOf(slotsOf(sheet, form, row)));
  const [texts, setTexts] = useState(before);
  const [problems, setProblems] = useState([]);
  const [isReading, setReading] = useState(false);
  const fields = useRef();

  async function read(event) {
    event.preventDefault();
    setReading(true);
    const answers = await Promise.allSettled(texts.map((text) => call("table.cards", { text })));
    if (!fields.current) return; // closed while the runtime loaded
    setReading(false);
    setProblems(answers.map((answer) => answer.reason?.message));
    if (answers.some((answer) => answer.reason)) return;
    const fill = (so, row, at) => (texts[at] === before[at] ? so : withCards(so, row, answers[at].value));
    onChange(rows.reduce(fill, sheet));
  }

  /** Several lines, pasted at once, are a row each. */
  function paste(event, from) {
    const lines = event.clipboardData
      .getData("text")
      .trim()
      .split(/\s*\n\s*/);
    if (lines.length < 2) return;
    event.preventDefault();
    const room = rows.length - from;
    setTexts(texts.map((text, at) => lines[at - from] ?? text));
    const tooMany = `Only ${room} of those ${lines.length} lines fit: add players, and paste again.`;
    setProblems(rows.map((_, at) => at === from && lines.length > room && tooMany));
  }

  const field = (row, at) => html`
    <label class="field">
      ${rowName(sheet, form, row)}
      <input value=${texts[at]} autocomplete="off" autocapitalize="none" spellcheck=${false}
        aria-invalid=${Boolean(problems[at])} onPaste=${(event) => paste(event, at)}
        onInput=${({ target }) => setTexts(texts.with(at, target.value))} />
      ${problems[at] && html`<small role="alert">${problems[at]}</small>`}
    </label>`;
  return html`
    <${Dialog} title="Type the cards" onClose=${onClose}>
      <form ref=${fields} onSubmit=${read}>
        <p class="hint">As in “Ks 10h 7♦” or “ace of spades”. Brackets mark cards that are face down: [As Kd].</p>
        ${rows.map(field)}
        <runtime-status />
        <button class="button primary block" disabled=${isReading}>Use these cards</button>
      </form>
    <//>`;
}
