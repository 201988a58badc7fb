// What the core makes of a draft: its call and diagram, or why it can't be played; and then how it plays.

import { call } from "../../runtime.js";
import { url } from "../../site.js";
import { html, useEffect, useState } from "../../ui.js";
import { Cautions, Markup } from "../parts.js";

const PAUSE_MS = 400;

/** The core plays a moment's worth at each call, and none is made while another answer is wanted. */
export function useTrial(whole) {
  const game = whole ? { ...whole, name: "Trial", notes: "" } : null;
  const key = JSON.stringify(game);
  const [trial, setTrial] = useState({});
  useEffect(() => {
    let isWanted = Boolean(game) && trial.key !== key;
    const play = async () => {
      let result = null;
      while (isWanted && !result) result = await call("builder.trial", { game });
      if (result) setTrial({ key, ...result });
    };
    const fail = () => setTrial({ key, warnings: [], note: "This game could not be tried out." });
    const timer = setTimeout(() => play().catch(fail), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return trial.key === key ? trial : null;
}

/** Says which of the book's games this is, if it is one. */
export function Twin({ offers, likenesses = [] }) {
  const found = likenesses.find((each) => Object.hasOwn(offers.likenesses, each));
  if (!found) return null;
  const [id, variation] = offers.likenesses[found];
  const link = html`<a href=${url(`games/${id}/`)}>${offers.games.find((game) => game.id === id).name}</a>`;
  const apart = found === likenesses[0] ? "This is" : "But for your house rules, this is";
  return html`<p class="notice good builder-twin">${apart} ${link}, from the book${variation && `, at a table that plays ${variation}`}.</p>`;
}

function Fault({ fault, fixes, isStale, change }) {
  const fix = ({ label, changes }) =>
    html`<button type="button" class="button" disabled=${isStale} onClick=${() => change(changes)}>${label}</button>`;
  return html`
    <div class="notice builder-fault ${fault.is_unfinished ? "" : "error"}">
      <p role="status">${fault.words}</p>
      ${fixes.length > 0 && html`<div class="buttons">${fixes.map(fix)}</div>`}
      ${!fixes.length && !fault.is_unfinished && html`<p class="hint">No one change mends it. “Undo” takes back your last.</p>`}
    </div>`;
}

function Trial({ trial }) {
  const note = trial?.note ?? "Dealing some trial hands…";
  return html`
    <div class="builder-trial" aria-busy=${!trial}>
      ${trial?.warnings.map((words) => html`<p class="notice warning">${words}</p>`)}
      <p class="hint">${note}</p>
    </div>`;
}

export function Answer({ offers, answer: { result, stale }, trial, change }) {
  if (!result?.sections) return null;
  return html`
    <div class="builder-answer" aria-busy=${stale}>
      ${
        result.fault
          ? html`<${Fault} ...${result} isStale=${stale} change=${change} />`
          : html`
            <${Markup} from=${result.preview} />
            ${result.house.map((words) => html`<p class="aside">${words}</p>`)}
            <${Twin} offers=${offers} likenesses=${result.likenesses} />
            <${Cautions} said=${result.form.cautions} />
            <${Trial} trial=${trial} />`
      }
    </div>`;
}

/** The answer in a few words, for the bar under the thumb. A tap shows the rest. */
export function Gist({ answer: { result }, trial }) {
  if (!result?.sections) return null;
  const count = result.form.cautions.length + (trial?.warnings.length ?? 0);
  const warned = count ? `${count} warning${count > 1 ? "s" : ""}` : "";
  const unplayable = result.fault && (result.fault.is_unfinished ? "Not finished" : "Won’t work yet");
  const show = () => {
    const [place, block] = warned ? [".builder-trial", "center"] : [".builder-answer", unplayable ? "center" : "start"];
    document.querySelector(place).scrollIntoView({ block });
  };
  return html`
    <button type="button" class="builder-gist" onClick=${show}>
      ${!unplayable && html`<span>${result.players} players</span>`}
      <b role="status">${unplayable || warned}</b>
    </button>`;
}
