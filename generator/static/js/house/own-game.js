// The page of an invented game.

import { houseStore, savedHouse } from "../house.js";
import { call } from "../runtime.js";
import { url } from "../site.js";
import { html, useState } from "../ui.js";
import { Confirm, Markup, NOT_KEPT, Problem, same, useCall, useTitle } from "./parts.js";
import { Quiz } from "./quiz.js";
import { Share, useQr } from "./share.js";
import { PrintButton, useSheet } from "./sheet.js";

const isKept = (game) => savedHouse()?.ownGames.some(({ link, ...own }) => same(own, game));

function Keep({ game }) {
  const [state, setState] = useState({});
  const keep = async (replacing) => {
    try {
      const resolved = await call("house.keep_game", { house: savedHouse()?.rules ?? {}, game, replacing });
      setState(houseStore.save(resolved) ? {} : { problem: NOT_KEPT });
    } catch (error) {
      setState(error.code === "duplicate-name" ? { asking: true } : { problem: error.message });
    }
  };
  if (isKept(game)) {
    return html`<p class="notice good" role="status">It is one of <a href=${url("house/")}>your house’s games</a>.</p>`;
  }
  return html`
    <p><button type="button" class="button" onClick=${() => keep(false)}>Add it to my house’s games</button></p>
    <${Problem}>${state.problem}<//>
    ${
      state.asking &&
      html`<${Confirm} title="Replace your ${game.name}?" no="Keep mine" yes="Replace it" onYes=${() => keep(true)} onClose=${() => setState({})}>
        <p>You already have a game of this name. To keep both, change this one's name first.</p>
      <//>`
    }`;
}

/** A part of the page that takes the core a while. It is asked for only after the part before it has come. */
function Later({ title, answer, failing }) {
  const waiting = html`<p class="hint" role="status">${answer.error ? (failing ?? answer.error) : "Dealing…"}</p>`;
  return html`<h2>${title}</h2>${answer.result ? html`<${Markup} from=${answer.result} />` : waiting}`;
}

function WrittenUp({ page, onEdit }) {
  const { game } = page;
  const link = url(page.link);
  const qr = useQr(link);
  const rules = { topic: game.deal, options: game.options };
  const examples = useCall("quiz.examples", !qr.stale && rules);
  const winners = useCall("invent.winners", !examples.stale && { link });
  useTitle(game.name);
  useSheet(page.sheet, qr.result);
  const called = new URLSearchParams({ v: 1, game: game.deal, options: JSON.stringify(game.options), name: game.name });
  return html`
    <div class="buttons house-written">
      <a class="button primary" href=${url(`table/#${String(called).replaceAll("+", "%20")}`)}>Settle a hand</a>
      <${PrintButton} markup=${page.sheet} qr=${qr}>Print it<//>
      <button type="button" class="button" onClick=${() => onEdit(game)}>Change it</button>
    </div>
    <${Markup} from=${page.html} />
    <${Later} title="Worked examples" answer=${examples}
      failing="These rules gave no hand with a clear winner to show. Fewer wild cards may help." />
    <${Later} title="What usually wins" answer=${winners} />
    ${winners.stale ? null : html`<${Quiz} title="Quiz" topics=${[{ ...rules, name: game.name }]} />`}
    <h2>Keep it, and pass it round</h2>
    <${Keep} game=${game} />
    <${Share} title=${game.name} link=${link} qr=${qr} />`;
}

export function OwnGame({ link, onEdit }) {
  const { result, error } = useCall("invent.page", { link });
  if (result) return html`<${WrittenUp} page=${result} onEdit=${onEdit} />`;
  return error
    ? html`<${Problem}>${error}<//><a class="button" href=${url("house/invent/")}>Call a game of your own</a>`
    : html`<runtime-status></runtime-status>`;
}
