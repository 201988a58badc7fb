// The table: one of the book's layouts, or cards placed on a grid; and the lines that a hand may use.

import { html, useState } from "../../ui.js";
import { Fold, Markup, same } from "../parts.js";
import { Asks, Either } from "./asks.js";
import { Grid, Lines } from "./grid.js";

const [LEAST_DOWN, LEAST_ACROSS] = [3, 5];

/** A list of spots, or of lines, once one card has gone and those after it have moved up. */
function closedUp(list, gone) {
  const kept = list
    .filter((each) => each !== gone)
    .map((each) => (Array.isArray(each) ? closedUp(each, gone) : each - (each > gone)));
  return kept.filter((each, at) => each.length !== 0 && kept.findIndex((other) => same(other, each)) === at);
}

function withoutCard({ table, shares, effects }, gone) {
  const renumbered = (part) => ({
    ...part,
    ...(part.spots && { spots: closedUp(part.spots, gone) }),
    ...(part.lines && { lines: closedUp(part.lines, gone) }),
  });
  const touched = Object.entries({ shares, effects }).filter(([, parts]) =>
    parts.some((part) => part.spots || part.lines),
  );
  const rows = table.rows.map((row) => row.map((spot) => (spot === gone ? 0 : spot - (spot > gone))));
  return {
    table: { rows, lines: table.lines && closedUp(table.lines, gone) },
    ...Object.fromEntries(touched.map(([name, parts]) => [name, parts.map(renumbered)])),
  };
}

function Placing({ offers, sections, edit }) {
  const { rows, lines } = sections.table;
  const count = rows.flat().filter(Boolean).length;
  const down = Math.max(LEAST_DOWN, rows.findLastIndex((row) => row.some(Boolean)) + 2);
  const across = Math.max(LEAST_ACROSS, ...rows.map((row) => row.findLastIndex(Boolean) + 2));
  const place = (y, x) => {
    const cell = (row, column) => (row === y && column === x ? count + 1 : (rows[row]?.[column] ?? 0));
    const filled = Array.from({ length: down }, (_, row) =>
      Array.from({ length: across }, (_, column) => cell(row, column)),
    );
    edit({ table: { rows: filled, lines } });
  };
  const cell = (spot, y, x) =>
    spot
      ? html`<button type="button" class="builder-card" aria-label="Take away table card ${spot}" onClick=${() => edit(withoutCard(sections, spot))}>${spot}</button>`
      : html`<button type="button" class="builder-gap" aria-label="Lay a card in row ${y + 1}, column ${x + 1}"
          disabled=${count >= offers.most.spots} onClick=${() => place(y, x)} />`;
  const layout = ({ name, picture, table }) => html`
    <button type="button" class="button" aria-pressed=${same(table.rows, rows) && same(table.lines, lines)} onClick=${() => edit({ table })}>
      <${Markup} as="span" from=${picture} />${name}
    </button>`;
  const hint =
    count >= offers.most.spots ? `${count} cards is the most.` : "Tap to lay cards, in the order that they are turned.";
  return html`
    <${Grid} label="The table" ...${{ rows, down, across, cell }} />
    <p class="hint">
      ${hint} ${count > 0 && html`Tap one to take it away, or <button type="button" class="builder-link" onClick=${() => edit({ table: { rows: [], lines: null } })}>clear the table</button>.`}
    </p>
    <${Fold} title="Lay them as in another game"><div class="builder-layouts">${offers.layouts.map(layout)}</div><//>`;
}

export function Table({ choices, offers, sections, edit }) {
  const [isLining, setLining] = useState(false);
  const { rows, lines, streets } = sections.table;
  const hasCards = rows.flat().some(Boolean);
  const setLines = (next) => edit({ table: { rows, lines: next, streets } });
  const mode = (words, is) => html`
    <button type="button" aria-pressed=${(isLining && hasCards) === is} disabled=${is && !hasCards} onClick=${() => setLining(is)}>${words}</button>`;
  return html`
    <div class="segmented">${mode("Where they lie", false)}${mode("Which ones play", true)}</div>
    ${
      isLining && hasCards
        ? html`
          <${Either} label="A hand may use" no="Any of them" yes="Just one line" isYes=${lines !== null} onChange=${(is) => setLines(is ? [] : null)} />
          ${lines && html`<${Lines} table=${sections.table} most=${offers.most.lines} lines=${lines} onChange=${setLines} />`}`
        : html`
          <${Placing} ...${{ offers, sections, edit }} />
          ${hasCards && html`<${Asks} choices=${choices} asks=${offers.tableAsks} part=${sections.rest} onChange=${(rest) => edit({ rest })} />`}`
    }`;
}
