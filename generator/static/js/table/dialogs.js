// What is needed now and then: moving a player, and typing the cards.

import { call } from "../runtime.js";
import { html, useRef, useState } from "../ui.js";
import { CounterQuestion } from "./carried.js";
import { laidIfSo } from "./laid.js";
import { takesUpCards, typedText, withTyped } from "./laying.js";
import { book, Dialog } from "./parts.js";
import { rulesOf } from "./rules.js";
import {
  holdsCards,
  nameOf,
  withCards,
  withDealer,
  withNewSeat,
  withoutSeat,
  withSeat,
  withSeatAway,
  withSeatMoved,
} from "./sheet.js";
import { isWaiting, rowName, rowsOf } from "./slots.js";

export function SeatDialog({ sheet, form, row, onChange, onAllIn, onClose }) {
  const name = nameOf(sheet, row);
  const last = sheet.seats.length - 1;
  const actions = [
    [`${name} is all in`, onAllIn],
    [`${name} sits this hand out`, !sheet.seats[row].away && (() => onChange(withSeatAway(sheet, row, true)))],
    form.run.takesTurns
      ? [`It is ${name}'s turn`, row > 0 && (() => onChange(withDealer(sheet, row - 1)))]
      : [`${name} deals`, row < last && (() => onChange(withDealer(sheet, row)))],
    ["Move up a seat", row > 0 && (() => onChange(withSeatMoved(sheet, row, row - 1)))],
    ["Move down a seat", row < last && (() => onChange(withSeatMoved(sheet, row, row + 1)))],
    ["Clear this hand", holdsCards(sheet, row) && (() => onChange(withCards(sheet, row, [])))],
    [`${name} leaves the table`, last > 0 && (() => onChange(withoutSeat(sheet, row)))],
  ];
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      ${form.counter && html`<${CounterQuestion} sheet=${sheet} form=${form} row=${row} onChange=${onChange} />`}
      <p class="hint">Seats run from the dealer's left, as the cards do. The dealer comes last.</p>
      <div class="table-actions">
        ${actions.map(([words, act]) => act && html`<button type="button" class="button" onClick=${act}>${words}</button>`)}
      </div>
    <//>`;
}

export function TypingDialog({ sheet: opened, form, onChange, onClose }) {
  const [sheet, setSheet] = useState(opened);
  const [typed, setTyped] = useState({});
  const [problems, setProblems] = useState({});
  const [isReading, setReading] = useState(false);
  const fields = useRef();
  const rowsIn = (each) => rowsOf(each, form).filter((row) => !each.seats[row]?.away && !isWaiting(each, form, row));
  const rows = rowsIn(sheet);

  async function read(event) {
    event.preventDefault();
    setReading(true);
    const changed = rows.filter((row) => row in typed);
    const table = typed.table ?? (rows.includes("table") ? typedText(sheet, form, "table") : "");
    const ask = (row) => {
      const hand = row in sheet.seats && !takesUpCards(sheet, form, row) && { name: nameOf(sheet, row), table };
      return call("table.typed", { text: typed[row], ...rulesOf(sheet), round: sheet.round, ...hand });
    };
    const answers = await Promise.allSettled(changed.map(ask));
    if (!fields.current) return; // closed while the runtime loaded
    setReading(false);
    const isLonger = ({ entries }) => form.whole && entries.length > form.hand.most;
    const refusals = {};
    let next = sheet;
    for (const [at, row] of changed.entries()) {
      const { value, reason } = answers[at];
      const laid = value && withTyped(next, isLonger(value) ? form.whole : form, row, value);
      if (laid) next = laid;
      else refusals[row] = reason?.message ?? "That is more than the up cards. Put any hole cards in brackets.";
    }
    setProblems(refusals);
    if (!Object.keys(refusals).length) onChange(laidIfSo(next, form));
  }

  /** Several lines, pasted at once, are a row each. Seats are added as needed, and "Ann: As Kd" names one. */
  function paste(event, from) {
    const lines = event.clipboardData
      .getData("text")
      .trim()
      .split(/\s*[\r\n]\s*/);
    if (lines.length < 2 || form.run.takesTurns) return;
    event.preventDefault();
    const first = rows.indexOf(from);
    const lacking = first + lines.length - rows.length;
    if (sheet.seats.length + lacking > book.limits.seats) {
      return setProblems({ [from]: `That is ${lines.length} lines, and a table seats ${book.limits.seats} at most.` });
    }
    let next = Array.from({ length: lacking }).reduce(withNewSeat, sheet);
    const pasted = {};
    for (const [at, line] of lines.entries()) {
      const row = rowsIn(next)[first + at];
      const [, name, cards] = line.match(/^(?:([^:]*):)?\s*(.*)/s);
      if (name && row in next.seats) next = withSeat(next, row, { name: name.trim() });
      pasted[row] = cards;
    }
    setSheet(next);
    setTyped({ ...typed, ...pasted });
    setProblems({});
  }

  /** Enter goes on to a row that is still empty, if there is one. */
  function enter(event) {
    const inputs = [...fields.current.querySelectorAll("input")];
    const empty = event.key === "Enter" && event.target.value && inputs[inputs.indexOf(event.target) + 1];
    if (!empty || empty.value) return;
    event.preventDefault();
    empty.focus();
  }

  const field = (row) => html`
    <label class="field">
      ${rowName(sheet, form, row)}${takesUpCards(sheet, form, row) && ": up cards"}
      <input value=${typed[row] ?? typedText(sheet, form, row)} autocomplete="off" autocapitalize="none"
        spellcheck=${false} aria-invalid=${Boolean(problems[row])} onPaste=${(event) => paste(event, row)}
        autofocus=${row === rows.find((each) => !holdsCards(sheet, each))} onKeyDown=${enter}
        onInput=${({ target }) => setTyped({ ...typed, [row]: target.value })} />
      ${problems[row] && html`<small role="alert">${problems[row]}</small>`}
    </label>`;
  return html`
    <${Dialog} title="Type the cards" onClose=${onClose}>
      <form ref=${fields} onSubmit=${read}>
        <p class="hint">
          Type or dictate the cards, as in “8 8 K K 9” or “Ks 10h 7♦”${form.takesNames && ", or name the hand: “kings full”"}.
          Brackets mark those face down. You can paste several hands, one to a line.
        </p>
        ${rows.map(field)}
        <runtime-status />
        <button class="button primary block" disabled=${isReading}>Use these cards</button>
      </form>
    <//>`;
}
