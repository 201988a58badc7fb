// One hand: its game and rules, then either the cards being entered or the verdict.

import { dollars } from "../amount.js";
import { savedHouse } from "../house.js";
import { url } from "../site.js";
import { html, useEffect, useState } from "../ui.js";
import { Editor } from "./editor.js";
import { gameOf, isRecipe, titleOf } from "./games.js";
import { judge } from "./judging.js";
import { linkToInvented, refusal } from "./links.js";
import { Dock, useAnswer } from "./parts.js";
import { asAsked, CallDialog, formFor, ownGame, RulesDialog, rulesOf, useForm, usualRules } from "./rules.js";
import { nameOf, nextHand } from "./sheet.js";
import { requestOf } from "./slots.js";
import { Verdict } from "./verdict.js";
import { WildDoubt } from "./wild.js";

const names = new Intl.ListFormat("en-GB");

/** A hand that `isLinked` has a `banner` that says so, and no next hand: `onLeave` goes to the visitor's own table. */
export function Hand(props) {
  const { sheet, standing, banner, isLinked, commit, change, leaveVerdict, onVerdict, onChoose, onLeave } = props;
  const rules = rulesOf(sheet);
  const houseChip = savedHouse()?.chip;
  const called = sheet.options ? [] : usualRules(sheet.game).differences;
  const { form: wholeForm, problem } = useForm(rules, { called, terms: "", ...standing?.form });
  const form = asAsked(sheet, wholeForm);
  const [isCalling, setCalling] = useState(false);
  const [adopted, setAdopted] = useState(null);

  const makeRequest = async (everyone) =>
    requestOf(sheet, asAsked(sheet, await formFor(rules)), rules, houseChip, everyone);
  const judged = useAnswer(sheet, () => (sheet.settled && !standing ? judge(sheet, form, makeRequest) : null));
  const failure = judged.error && refusal(judged.error.code ?? "bad-request", judged.error.message);
  const answer = standing?.answer ?? (sheet.settled && !judged.stale ? (judged.value ?? failure) : null);
  useEffect(() => {
    if (answer?.request && !standing) onVerdict?.(answer.request);
  }, [answer?.json]);

  function adopt(other) {
    setAdopted(other);
    commit({ ...sheet, options: other.options, own: false, judged: true });
  }
  function deal() {
    const next = nextHand(sheet, answer.next);
    setAdopted(null);
    change(next, null, null);
    scrollTo(0, 0);
  }

  const isHouseGame = !sheet.title && !isRecipe(sheet.game);
  const hasVerdict = Boolean(answer?.html);
  const unit = answer?.next?.carry ? form.run.unit.toLowerCase() : "hand";
  const doubt = html`<${WildDoubt} sheet=${sheet} form=${form} makeRequest=${makeRequest}
    onFollow=${() => (hasVerdict ? commit : change)({ ...sheet, wild: "cards" })} />`;
  return html`
    <div class="table-app">
      ${banner}
      ${sheet.borrowed && sheet.options && isHouseGame && html`<p class="notice">This hand keeps the rules of its link. The next will follow yours.</p>`}
      <header class="table-title">
        <h2>${titleOf(sheet)}${isRecipe(sheet.game) && html` <small>not in the book</small>`}</h2>
        <button type="button" class="button no-print" onClick=${() => onChoose(answer?.next)}>Change game</button>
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
          ${doubt}
          ${answer.leftOut?.length > 0 && html`<p class="table-called">Left out, with no cards: ${names.format(answer.leftOut)}.</p>`}
          <${Verdict} answer=${answer} game=${sheet.game} onAdopt=${adopt}
            adopted=${adopted?.options === sheet.options && isHouseGame && adopted.change} />
          <${Help} sheet=${sheet} />
          <${Dock}>
            <div class="table-bar">
              <button type="button" class="button" onClick=${leaveVerdict}>Back to the cards</button>
              <button type="button" class="button primary" onClick=${isLinked ? onLeave : deal}>
                ${isLinked ? "Go to my table" : html`Next ${unit} <small>${nextWords(sheet, answer.next, form)}</small>`}
              </button>
            </div>
          <//>`
          : html`
          <${Help} sheet=${sheet} onCall=${() => setCalling(true)} />
          <${Editor} ...${props} form=${form} houseChip=${houseChip} refused=${answer} makeRequest=${makeRequest}
            notices=${doubt} isJudging=${sheet.settled && !answer} />`
      }
      ${isCalling && html`<${RulesDialog} ...${props} form=${form} onClose=${() => setCalling(false)} />`}
    </div>`;
}

export function nextWords(sheet, next, form) {
  if (next.pot) return `$${dollars(next.pot)} in the pot`;
  if (next.dealStays || (next.carry && form?.run.takesTurns)) return "the pot stays";
  return `${nameOf(nextHand(sheet, next), sheet.seats.length - 1)} deals`;
}

function rulesPage(sheet) {
  const { page, isDeal } = gameOf(sheet.game);
  return (
    (sheet.own && ownGame(sheet)?.link) ||
    (sheet.title && isDeal ? linkToInvented(sheet.title, rulesOf(sheet)) : url(page))
  );
}

function Help({ sheet, onCall }) {
  const [isReading, setReading] = useState(false);
  return html`
    <nav class="table-help no-print" aria-label="Help with this hand">
      ${onCall && html`<button type="button" onClick=${onCall}>Variations</button>`}
      ${
        isRecipe(sheet.game) && !(sheet.own && ownGame(sheet))
          ? html`<button type="button" onClick=${() => setReading(true)}>Rules</button>`
          : html`<a href=${rulesPage(sheet)}>Rules</a>`
      }
      <a href=${url("rules/trouble/")}>Something went wrong</a>
    </nav>
    ${isReading && html`<${CallDialog} sheet=${sheet} title=${titleOf(sheet)} onClose=${() => setReading(false)} />`}`;
}
