// The table cards on a grid, to tap: where they lie, some of them, or the lines that they make.

import { html, useState } from "../../ui.js";
import { same } from "../parts.js";
import { toggled } from "../settings.js";

const ascending = (spots) => [...spots].sort((a, b) => a - b);
const widthOf = (rows) => Math.max(0, ...rows.map((row) => row.length));

/** `cell(spot, row, column)` draws each place. `rows` may be ragged, and a gap is 0. */
export function Grid({ label, rows, down = rows.length, across = widthOf(rows), cell }) {
  const places = Array.from({ length: down * across }, (_, at) => [Math.floor(at / across), at % across]);
  return html`
    <div class="felt builder-felt">
      <div class="builder-grid" role="group" aria-label=${label} style="--across:${across}">
        ${places.map(([y, x]) => cell(rows[y]?.[x] ?? 0, y, x))}
      </div>
    </div>`;
}

/** The rows without their empty margins. */
function trimmed(rows) {
  const columns = rows.flatMap((row) => row.flatMap((spot, x) => (spot ? [x] : [])));
  return rows
    .filter((row) => row.some(Boolean))
    .map((row) => row.slice(Math.min(...columns), Math.max(...columns) + 1));
}

export function Spots({ label, table, value, onChange }) {
  if (!table.rows.flat().some(Boolean))
    return html`<p class="hint">There are no table cards yet. Lay some under “Table”.</p>`;
  const cell = (spot) =>
    spot
      ? html`<button type="button" class="builder-card" aria-label="Table card ${spot}" aria-pressed=${value.includes(spot)}
          onClick=${() => onChange(ascending(toggled(value, spot)))}>${spot}</button>`
      : html`<span />`;
  return html`<${Grid} label=${label} rows=${trimmed(table.rows)} cell=${cell} />`;
}

/** The straight lines of two cards or more, by their sort. */
function straightLines(rows) {
  const width = widthOf(rows);
  const sorts = {
    Rows: rows,
    Columns: Array.from({ length: width }, (_, x) => rows.map((row) => row[x])),
    Diagonals: rows.length === width ? [rows.map((row, y) => row[y]), rows.map((row, y) => row[width - 1 - y])] : [],
  };
  const cards = (lines) => lines.map((line) => ascending(line.filter(Boolean))).filter((line) => line.length > 1);
  return Object.entries(sorts)
    .map(([words, lines]) => [words, cards(lines)])
    .filter(([, lines]) => lines.length && rows.length > 1);
}

export function Lines({ table, most, lines, onChange }) {
  const [tapped, setTapped] = useState([]);
  const rows = trimmed(table.rows);
  const line = tapped.filter((spot) => rows.flat().includes(spot));
  const isIn = (list, one) => list.some((each) => same(ascending(each), ascending(one)));
  const add = (more) => onChange([...lines, ...more.filter((each) => !isIn(lines, each))].slice(0, most));
  const drop = (fewer) => onChange(lines.filter((each) => !isIn(fewer, each)));
  const sort = ([words, all]) => {
    const isOn = all.every((each) => isIn(lines, each));
    return html`<button type="button" class="chip" aria-pressed=${isOn} onClick=${() => (isOn ? drop : add)(all)}>${words}</button>`;
  };
  const width = widthOf(rows);
  const dots = (one) =>
    rows.flatMap((row) =>
      Array.from(
        { length: width },
        (_, x) => html`<i class=${row[x] ? (one.includes(row[x]) ? "used" : "unused") : ""} />`,
      ),
    );
  const made = (one) => html`
    <button type="button" class="builder-line" aria-label="Remove the line ${one.join(", ")}" onClick=${() => drop([one])}>
      <span style="--across:${width}">${dots(one)}</span>×
    </button>`;
  const finish = () => {
    add([line]);
    setTapped([]);
  };
  return html`
    <div class="chips">${straightLines(rows).map(sort)}</div>
    <${Spots} label="The cards of a new line" table=${table} value=${line} onChange=${setTapped} />
    <button type="button" class="button block" disabled=${!line.length || lines.length >= most} onClick=${finish}>
      ${lines.length >= most ? `${most} lines is the most` : line.length ? "Add this line" : "Tap the cards of a line"}
    </button>
    ${lines.length ? html`<div class="chips">${lines.map(made)}</div>` : html`<p class="hint">With no line, no table card plays.</p>`}`;
}
