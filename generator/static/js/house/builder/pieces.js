// The two lists of a game's parts: what certain cards do, and the shares of the pot.

import { html, useState } from "../../ui.js";
import { Fold } from "../parts.js";
import { Asks, answered } from "./asks.js";

/** One piece is open at a time. A new one opens, since it may have questions to answer. */
function Pieces({ choices, sections, name, noun, least = 0, adding, edit }) {
  const [open, setOpen] = useState(null);
  const [isAdding, setAdding] = useState(false);
  const [parts, kinds, most] = [sections[name], choices.builder[name], choices.builder.most[name]];
  const set = (next) => edit({ [name]: next });
  const piece = (part, at) => {
    const kind = kinds.find(({ is }) => Object.entries(is).every(([key, value]) => part[key] === value));
    const onChange = (next) => set(parts.map((each, place) => (place === at ? next : each)));
    const asks = (list) => html`<${Asks} ...${{ choices, part, onChange }} asks=${list} table=${sections.table} />`;
    const remove = () => {
      setOpen(null);
      set(parts.filter((_, place) => place !== at));
    };
    const said = sections.said?.[name]?.[at];
    const title = html`<b>${kind.label}</b>${said && said !== kind.label && html`<span class="hint">${said}</span>`}`;
    return html`
      <li class="builder-piece">
        <header>
          ${
            kind.asks.length + kind.more.length
              ? html`<button type="button" aria-expanded=${open === at} onClick=${() => setOpen(open === at ? null : at)}><span>${title}</span></button>`
              : html`<p><span>${title}</span></p>`
          }
          <button type="button" class="button quiet" aria-label="Remove: ${kind.label}" disabled=${parts.length <= least} onClick=${remove}>×</button>
        </header>
        ${open === at && asks(kind.asks)}
        ${open === at && kind.more.length > 0 && html`<${Fold} title="More about this ${noun}" note=${answered(kind.more, part)}>${asks(kind.more)}<//>`}
      </li>`;
  };
  const add = (kind) => {
    set([...parts, kind.fresh]);
    setOpen(parts.length);
    setAdding(false);
    document.querySelector(".builder-tabs").scrollIntoView({ block: "nearest" });
  };
  const offer = (kind) => html`<button type="button" onClick=${() => add(kind)}>${kind.label}</button>`;
  const toggle = () => {
    setOpen(null);
    setAdding(!isAdding);
  };
  return html`
    <ul class="builder-pieces">${parts.map(piece)}</ul>
    <button type="button" class="button block" aria-expanded=${isAdding} disabled=${parts.length >= most} onClick=${toggle}>
      ${parts.length >= most ? `${most} ${noun}s is the most` : isAdding ? "Never mind" : adding}
    </button>
    ${isAdding && html`<div class="builder-list">${kinds.map(offer)}</div>`}`;
}

export const Effects = (props) => html`
  <p class="hint">What a card does when it turns up on the table, or in front of a player.</p>
  <${Pieces} ...${props} name="effects" noun="twist" adding="Add a twist" />`;

export function Shares(props) {
  const { choices, offers, sections, edit } = props;
  return html`
    <p class="hint">The pot is split equally among these shares.</p>
    <${Pieces} ...${props} name="shares" noun="share" least=${1} adding="Add a share" />
    <${Fold} title="Guts, and pots that nobody wins" note=${answered(offers.potAsks, sections.rest)}>
      <${Asks} choices=${choices} asks=${offers.potAsks} part=${sections.rest} onChange=${(rest) => edit({ rest })} />
    <//>`;
}
