// The page of an invented game.

import { houseStore, savedHouse } from "../house.js";
import { AtRisk } from "../lasting.js";
import { call } from "../runtime.js";
import { url } from "../site.js";
import { html, useState } from "../ui.js";
import { savedRules } from "./draft.js";
import { Lessons, SettleLink } from "./lessons.js";
import { Confirm, Markup, NOT_KEPT, Problem, same, useCall, useTitle } from "./parts.js";
import { PasteLink } from "./paste.js";
import { Share, useQr } from "./share.js";
import { PrintButton, useSheet } from "./sheet.js";

export const isOurs = (game) => savedHouse()?.ownGames.some(({ link, ...own }) => same(own, game));

/** Make it one of the house's games, in place of any that is named. False if the browser would not keep it. */
export async function keepGame(game, insteadOf = "") {
  return houseStore.save(await call("house.keep_game", { house: savedRules(), game, instead_of: insteadOf }));
}

function Keep({ game }) {
  const [state, setState] = useState({});
  const keep = async (insteadOf) => {
    try {
      setState((await keepGame(game, insteadOf)) ? {} : { problem: NOT_KEPT });
    } catch (error) {
      setState(error.code === "duplicate-name" ? { asking: true } : { problem: error.message });
    }
  };
  if (isOurs(game)) {
    return html`
      <p class="notice good" role="status">It is one of <a href=${url("house/")}>your house’s games</a>.</p>
      <${AtRisk} what="your house’s games">Send yourself the link below: it brings this one back.<//>`;
  }
  return html`
    <p><button type="button" class="button" onClick=${() => keep()}>Add it to my house’s games</button></p>
    <${Problem}>${state.problem}<//>
    ${
      state.asking &&
      html`<${Confirm} title="Replace your ${game.name}?" no="Keep mine" yes="Replace it" onYes=${() => keep(game.name)} onClose=${() => setState({})}>
        <p>You already have a game of this name. To keep both, change this one's name first.</p>
      <//>`
    }`;
}

function WrittenUp({ page, onEdit }) {
  const { game } = page;
  const link = url(page.link);
  const qr = useQr(link);
  useTitle(game.name);
  useSheet(page.sheet, qr.result);
  const rules = { game: game.deal, options: game.options, name: game.name };
  return html`
    <div class="buttons house-written">
      <${SettleLink} ...${rules} />
      <${PrintButton} markup=${page.sheet} qr=${qr}>Print it<//>
      <button type="button" class="button" onClick=${() => onEdit(game)}>Change it</button>
    </div>
    <${Markup} from=${page.html} />
    <${Lessons} ...${rules} isDue=${!qr.stale} />
    <h2>Keep it, and pass it round</h2>
    <${Keep} game=${game} />
    <${Share} title=${game.name} link=${link} qr=${qr} />`;
}

export function OwnGame({ link, onEdit }) {
  const { result, error } = useCall("invent.page", { link });
  if (result) return html`<${WrittenUp} page=${result} onEdit=${onEdit} />`;
  return error
    ? html`<${Problem}>${error}<//><${PasteLink} /><a class="button" href=${url("house/invent/")}>Call a game of your own</a>`
    : html`<runtime-status></runtime-status>`;
}
