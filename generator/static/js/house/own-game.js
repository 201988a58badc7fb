// The page of an invented game.

import { saveHouse } from "../house.js";
import { AtRisk } from "../lasting.js";
import { call } from "../runtime.js";
import { url } from "../site.js";
import { html, useRef, useState } from "../ui.js";
import { Twin } from "./builder/answer.js";
import { CheckQuiz } from "./checklist.js";
import { savedRules } from "./draft.js";
import { SaveFile } from "./files.js";
import { Lessons, SettleLink } from "./lessons.js";
import { Confirm, Markup, NOT_KEPT, Problem, useCall, useTitle } from "./parts.js";
import { PasteLink } from "./paste.js";
import { Share, useQr } from "./share.js";
import { PrintButton, useSheet } from "./sheet.js";

/** Make it one of the house's games, in place of any that is named. False if the browser would not keep it. */
export async function keepGame(game, insteadOf = "") {
  return saveHouse(await call("house.keep_game", { house: savedRules(), game, instead_of: insteadOf }));
}

function Keep({ page: { game, isOurs, house = [] }, onKept }) {
  const [state, setState] = useState({});
  const keep = async (insteadOf) => {
    try {
      setState((await keepGame(game, insteadOf)) ? {} : { problem: NOT_KEPT });
      onKept();
    } catch (error) {
      setState(error.code === "duplicate-name" ? { asking: true } : { problem: error.message });
    }
  };
  if (isOurs) {
    return html`
      <p class="notice good" role="status">It is one of <a href=${url("house/")}>your house’s games</a>. ${house.join(" ")}</p>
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

function Ready({ rules: { game, options, name }, mark }) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef();
  const more = () => {
    setOpen(false);
    opener.current.focus();
  };
  return html`
    <p class="no-print">
      <button type="button" class="button ready-check" ref=${opener} aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>
        <ready-mark mark=${mark} otherwise="Check that I am ready" />
      </button>
    </p>
    ${isOpen && html`<${CheckQuiz} about=${{ topic: game, options, name }} name=${name} mark=${mark} onward=${{ more, moreLabel: "Done" }} />`}`;
}

/** As the book's own files are named. */
const fileName = (name) =>
  `${
    name
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "our-game"
  }.toml`;

function WrittenUp({ page, offers, onEdit, onKept }) {
  const { game, rules } = page;
  const link = url(page.link);
  const qr = useQr(link);
  useTitle(game.name);
  useSheet(page.sheet, qr.result);
  const file = page.file && html`<${SaveFile} name=${fileName(game.name)} text=${page.file}>Save its recipe<//>`;
  return html`
    <div class="buttons house-written">
      ${rules && html`<${SettleLink} ...${rules} />`}
      <${PrintButton} markup=${page.sheet} qr=${qr}>Print it<//>
      <button type="button" class="button" onClick=${() => onEdit(page.draft, page.isOurs)}>Change it</button>
    </div>
    <${Twin} offers=${offers} likenesses=${page.likenesses} />
    <${Markup} from=${page.html} />
    ${rules && html`<${Ready} key=${page.mark} rules=${rules} mark=${page.mark} />`}
    <h2>Keep it, and pass it round</h2>
    <${Keep} page=${page} onKept=${onKept} />
    <${Share} title=${game.name} link=${link} qr=${qr} file=${file} />
    ${rules && html`<${Lessons} ...${rules} isDue=${!qr.stale} />`}`;
}

export function OwnGame({ link, offers, onEdit }) {
  const [house, setHouse] = useState(savedRules);
  const { result, error } = useCall("invent.page", { link, house });
  if (result)
    return html`<${WrittenUp} page=${result} ...${{ offers, onEdit }} onKept=${() => setHouse(savedRules())} />`;
  return error
    ? html`<${Problem}>${error}<//><${PasteLink} /><a class="button" href=${url("house/invent/")}>Call a game of your own</a>`
    : html`<runtime-status></runtime-status>`;
}
