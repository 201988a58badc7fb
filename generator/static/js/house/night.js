// "Our night": the house rules in this page's link, or else the visitor's own. Opening it saves nothing.

import { savedHouse, saveHouse } from "../house.js";
import { AtRisk } from "../lasting.js";
import { call, warmUp } from "../runtime.js";
import { url } from "../site.js";
import { html, render, useLayoutEffect, useRef, useState } from "../ui.js";
import { AsPlayed } from "./as-played.js";
import { Check, Standing } from "./checklist.js";
import { draftStore, latestRules, saysAnything } from "./draft.js";
import { HouseFile, OpenHouseFile } from "./files.js";
import { Confirm, Fold, Markup, NOT_KEPT, Problem, same, useCall, useHash, useTitle } from "./parts.js";
import { PasteLink } from "./paste.js";
import { Share, useQr } from "./share.js";
import { PrintButton, PrintPages, useSheet } from "./sheet.js";

// A house's link, and then any game of the book that is to be shown as that house plays it, or any of its checks.
const PARTS = /^(.*?)(?:&(play|check)=([a-z0-9-]*).*)?$/s;

function Keep({ resolved }) {
  const [mine, setMine] = useState(savedHouse);
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState("");
  if (same(mine?.rules, resolved.house)) {
    return html`
      <p class="notice good" role="status">These are your house rules. <a href=${url("house/")}>Change them</a></p>
      <${AtRisk} what="your house rules">Send yourself the link below: it brings them back.<//>`;
  }
  const keep = () => {
    const isSaved = saveHouse(resolved);
    if (isSaved) draftStore.clear();
    setProblem(isSaved ? "" : NOT_KEPT);
    setMine(savedHouse());
  };
  const offer = () => {
    setMine(savedHouse()); // another tab may have saved some since this page opened
    if (saysAnything(latestRules())) setAsking(true);
    else keep();
  };
  return html`
    <div class="panel house-keep">
      <p class="ui">${mine ? "Your own house rules are as you left them." : "Keep these rules, and the checker, the quizzes and the ladder will follow them."}</p>
      <button type="button" class="button" onClick=${offer}>Make these my house rules</button>
      <${Problem}>${problem}<//>
    </div>
    ${
      asking &&
      html`<${Confirm} title="Replace your house rules?" no="Keep mine" yes="Replace them" onYes=${keep} onClose=${() => setAsking(false)}>
        ${
          mine
            ? html`<p>You already have rules saved, as “${mine.title}”. They would go, with any games of your own.</p>
              <p>To come back to them, keep <a href=${mine.link} target="_blank">their link</a> first.</p>`
            : html`<p>You have begun <a href=${url("house/")}>rules of your own</a>, and they would go.</p>`
        }
      <//>`
    }`;
}

const visit = async (house) => location.assign(url((await call("house.resolve", { house })).link));
const OpenAnother = () => html`<${PasteLink} /><${OpenHouseFile} onHouse=${visit} />`;

function Rules({ page }) {
  const { resolved, sheets } = page;
  const link = url(resolved.link);
  const qr = useQr(link);
  useTitle(resolved.title);
  useSheet(sheets.rules, qr.result);
  const turn = (event) => {
    const { play, check } = event.target.closest("[data-play], [data-check]")?.dataset ?? {};
    if (!play && !check) return;
    event.preventDefault();
    location.assign(play ? `${link}&play=${play}` : `${link}&check=${check}`);
  };
  const hasGames = resolved.house.games || resolved.house.own_games;
  return html`
    <${Standing} checks=${page.checks} link=${link} />
    <${Markup} from=${page.html} onClick=${turn} />
    <h2>Take it with you</h2>
    <${Keep} resolved=${resolved} />
    <div class="buttons">
      <${PrintButton} markup=${sheets.rules} qr=${qr}>Print these rules<//>
      <${PrintButton} markup=${sheets.ladder} qr=${qr}>Print our ladder<//>
      <${PrintPages} make=${() => call("night.menu", { link })} qr=${qr}>Print our menu<//>
      ${hasGames && html`<${PrintPages} make=${() => call("night.cards", { link })} qr=${qr}>Print game cards<//>`}
    </div>
    ${!hasGames && html`<p class="hint">Choose the games that you play, or add your own, and each gets a card to print.</p>`}
    <${Share} title=${resolved.title} link=${link} qr=${qr} file=${html`<${HouseFile} house=${resolved.house} />`} />
    <${Fold} title="Open another night’s link or file"><${OpenAnother} /><//>`;
}

/** Back from a game or a check, the reader finds their place again. */
function usePlace(id) {
  const place = useRef(0);
  useLayoutEffect(() => {
    if (id) return void scrollTo(0, 0);
    if (place.current) scrollTo(0, place.current);
    const mark = () => {
      place.current = scrollY;
    };
    addEventListener("click", mark);
    return () => removeEventListener("click", mark);
  }, [id]);
}

function Night() {
  const [, link, part, id] = (useHash() || savedHouse()?.link || "").match(PARTS);
  const { result, error, stale } = useCall("night.page", link && !part && { link });
  usePlace(id);
  if (!link) {
    return html`
      <p>You have no house rules yet, so everything here is by the book.</p>
      <p><a class="button primary" href=${url("house/")}>Set your house rules</a></p>
      <${OpenAnother} />
      <runtime-status></runtime-status>`;
  }
  if (part === "play") return html`<${AsPlayed} key=${link + id} link=${link} game=${id} />`;
  if (part) return html`<${Check} key=${link + id} link=${link} id=${id} />`;
  if (stale) return html`<runtime-status></runtime-status>`;
  return error ? html`<${Problem}>${error}<//><${OpenAnother} />` : html`<${Rules} key=${link} page=${result} />`;
}

if (location.hash || savedHouse()) warmUp("night");
render(html`<${Night} />`, document.getElementById("house-app"));
