// The person's turn: a button for each legal move, or cards to pick.

import { Markup } from "../house/parts.js";
import { html, useState } from "../ui.js";

export const Moves = ({ question, onMove }) =>
  html`<${question.cards ? Pick : Choose} question=${question} onMove=${onMove} />`;

function Choose({ question: { moves, card }, onMove }) {
  const button = ({ answer, words, card, kind }) => html`
    <button type="button" class="button ${kind === "check" ? "primary" : ""}" data-kind=${kind || null} onClick=${() => onMove(answer)}>
      ${card && html`<${Markup} as="span" from=${card} />`} ${kind ? words.replace(" ", "\n") : words}
    </button>`;
  return html`
    <div class="play-moves">
      ${card && html`<${Markup} class="play-offer" from=${card} />`}
      ${moves.map(button)}
    </div>`;
}

function Pick({ question: { cards, rows, counts, inOrder, picked: atFirst }, onMove }) {
  const [picked, setPicked] = useState(atFirst);
  const most = Math.max(...Object.keys(counts));
  const toggle = (at) =>
    setPicked(picked.includes(at) ? picked.filter((each) => each !== at) : [...(most > 1 ? picked : []), at]);
  const button = (at) => html`
    <button type="button" aria-pressed=${picked.includes(at)} onClick=${() => toggle(at)}>
      <${Markup} as="span" from=${cards[at]} />
      ${picked.includes(at) && html`<b aria-hidden=${!inOrder}>${inOrder ? picked.indexOf(at) + 1 : "✓"}</b>`}
    </button>`;
  const short = most - picked.length;
  const unready = short > 0 ? `Pick ${short} more` : `That is ${-short} too many`;
  return html`
    ${rows.map((row) => html`<div class="play-pick">${row.map(button)}</div>`)}
    <div class="play-moves">
      <button type="button" class="button primary" disabled=${!counts[picked.length]} onClick=${() => onMove(picked.join(" "))}>
        ${counts[picked.length] ?? unready}
      </button>
    </div>`;
}
