// One sheet through an evening: choosing a game, entering the cards, the verdict, the next hand.

import { dollars } from "../amount.js";
import { houseRules, savedHouse } from "../house.js";
import { call } from "../runtime.js";
import { url } from "../site.js";
import { html, useEffect, useState } from "../ui.js";
import { Chooser } from "./chooser.js";
import { Editor, firstSlot } from "./editor.js";
import { refusal } from "./links.js";
import { book, Dock, useAnswer } from "./parts.js";
import { formFor, RulesDialog, rulesOf, useForm } from "./rules.js";
import { cleared, nameOf, nextHand, withGame } from "./sheet.js";
import { lacksWild, requestOf } from "./slots.js";
import { useSheet } from "./undo.js";
import { Verdict } from "./verdict.js";

const openingSlot = (sheet) => (sheet.game && !sheet.settled ? firstSlot(sheet, book.games[sheet.game].form) : null);

const cardsDealt = ({ hand, table }) => `${hand.faces.length} ${table?.least}`;

/** `linked` is what the core made of a link: until the sheet is changed, that verdict stands. */
export function Table({ first, linked, onSave, onVerdict }) {
  const state = useSheet(first, openingSlot(first), onSave);
  const { sheet, change } = state;
  const [isChoosing, setChoosing] = useState(false);

  /** Cards outlive a change of game that deals as many. */
  function choose(chosen) {
    const fits = sheet.game && cardsDealt(book.games[chosen.game].form) === cardsDealt(book.games[sheet.game].form);
    const next = withGame(fits ? sheet : cleared(sheet), chosen);
    setChoosing(false);
    change(next, null, openingSlot(next));
    scrollTo(0, 0);
  }

  if (isChoosing || !sheet.game) {
    const onCancel = sheet.game && (() => setChoosing(false));
    return html`<${Chooser} sheet=${sheet} onChoose=${choose} onCancel=${onCancel} /><runtime-status />`;
  }
  const standing = sheet === first ? linked : null;
  return html`<${Hand} ...${state} standing=${standing} onVerdict=${onVerdict} onChoose=${() => setChoosing(true)} />`;
}

/** What the page can see is missing, without troubling the core. */
function lacking(sheet, form, request) {
  if (lacksWild(sheet, form)) return refusal("bad-request", "First say what is wild.");
  if (!request.players.length) return refusal("bad-request", "Enter the hands in dispute first.");
  if (!request.pot && request.players.some((player) => player.all_in)) {
    return refusal("bad-pot", "Somebody is all in, so say how much is in the pot.");
  }
  return null;
}

function Hand(props) {
  const { sheet, standing, commit, change, setSettled, onVerdict, onChoose } = props;
  const rules = rulesOf(sheet);
  const houseChip = savedHouse()?.chip;
  const called = sheet.options ? [] : houseRules(sheet.game).differences;
  const { form, problem } = useForm(rules, { called, terms: "", ...standing?.form });
  const [isCalling, setCalling] = useState(false);
  const [adopted, setAdopted] = useState(null);

  const makeRequest = async () => requestOf(sheet, await formFor(rules), rules, houseChip);
  const judged = useAnswer(sheet, async () => {
    if (!sheet.settled || standing) return null;
    const request = await makeRequest();
    return lacking(sheet, form, request) ?? call("table.settle", { request });
  });
  const failure = judged.error && refusal(judged.error.code ?? "bad-request", judged.error.message);
  const answer = standing?.answer ?? (sheet.settled && !judged.stale ? (judged.value ?? failure) : null);
  useEffect(() => {
    if (answer?.request && !standing) onVerdict?.(answer.request);
  }, [answer?.json]);

  function adopt(other) {
    setAdopted(other);
    commit({ ...sheet, options: other.options });
  }
  function deal() {
    const next = nextHand(sheet, answer.next);
    setAdopted(null);
    change(next, null, null);
    scrollTo(0, 0);
  }

  const game = book.games[sheet.game];
  const hasVerdict = Boolean(answer?.html);
  return html`
    <div class="table-app">
      <header class="table-title">
        <h2>${sheet.title ?? game.name}</h2>
        ${!hasVerdict && html`<button type="button" class="button" onClick=${onChoose}>Change game</button>`}
      </header>
      ${
        form.called.length > 0
          ? html`<p class="table-called">Playing ${form.called.join("; ")}.</p>`
          : !hasVerdict && html`<p class="table-terms">${form.terms}</p>`
      }
      ${problem && !answer && html`<p class="notice error" role="alert">${problem}</p>`}
      <p class="spoken" role="status">${answer?.headline}</p>
      ${
        hasVerdict
          ? html`
          <${Verdict} answer=${answer} game=${sheet.game} onAdopt=${adopt}
            adopted=${adopted?.options === sheet.options && !sheet.title && adopted.change} />
          <${Help} game=${game} />
          <${Dock}>
            <div class="table-bar">
              <button type="button" class="button" onClick=${() => setSettled(false)}>Back to the cards</button>
              <button type="button" class="button primary" onClick=${deal}>
                Next hand <small>${nextWords(sheet, answer.next)}</small>
              </button>
            </div>
          <//>`
          : html`
          <${Help} game=${game} onCall=${() => setCalling(true)} />
          <${Editor} ...${props} form=${form} houseChip=${houseChip} refused=${answer} makeRequest=${makeRequest}
            isJudging=${sheet.settled && !answer} settle=${() => setSettled(true)} />`
      }
      ${isCalling && html`<${RulesDialog} ...${props} form=${form} onClose=${() => setCalling(false)} />`}
    </div>`;
}

function nextWords(sheet, { pot, dealStays }) {
  if (pot) return `$${dollars(pot)} in the pot`;
  return dealStays ? "the pot stays" : `${nameOf(sheet, 0)} deals`;
}

const Help = ({ game, onCall }) => html`
  <nav class="table-help no-print" aria-label="Help with this hand">
    ${onCall && html`<button type="button" onClick=${onCall}>Variations</button>`}
    <a href=${url(game.page)}>Rules</a>
    <a href=${url("rules/trouble/")}>Something went wrong</a>
  </nav>`;
