// One sheet through an evening: choosing a game, and what becomes of the hand when it changes.

import { html, useState } from "../ui.js";
import { Chooser } from "./chooser.js";
import { firstSlot } from "./editor.js";
import { gameId, gameOf, readGame, titleOf } from "./games.js";
import { Hand, nextWords } from "./hand.js";
import { Dialog, useAnswer } from "./parts.js";
import { likelyForm } from "./rules.js";
import { gameKey, hasCards, isRunning, newHand, nextHand, withGame, withoutCards } from "./sheet.js";
import { useSheet } from "./undo.js";

const openingSlot = (sheet) => (gameOf(sheet.game) && !sheet.settled ? firstSlot(sheet, likelyForm(sheet)) : null);

function cardsDealt(sheet) {
  const { hand, table } = likelyForm(sheet);
  return `${hand.faces.length} ${table?.spots.length ?? 0}`;
}

/** `linked` is what the core made of a link: until the sheet is changed, that verdict stands. */
export function Table({ first, past = [], linked, onSave, ...props }) {
  const state = useSheet(first, openingSlot(first), past, onSave);
  const { sheet, change } = state;
  const [choosing, setChoosing] = useState(null);
  const isUnread = sheet.game && !gameOf(sheet.game);
  const reading = useAnswer(`${isUnread} ${gameId(sheet.game)}`, async () => {
    if (!isUnread) return;
    await readGame(sheet.game);
    state.point(openingSlot(sheet));
  });

  function take(next) {
    setChoosing(null);
    if (next !== sheet) change(next, null, openingSlot(next));
    scrollTo(0, 0);
  }
  if (choosing || !sheet.game) {
    const onCancel = choosing && (() => setChoosing(null));
    return html`<${GameChange} sheet=${sheet} ...${choosing} isLinked=${props.isLinked} onTake=${take} onCancel=${onCancel} />`;
  }
  if (isUnread) {
    const error = !reading.stale && reading.error;
    return html`
      ${
        error
          ? html`<p class="notice error" role="alert">This book can't play ${titleOf(sheet)}.</p>`
          : html`<p class="lede">Opening ${titleOf(sheet)}…</p><runtime-status />`
      }
      <button type="button" class="button" onClick=${() => setChoosing({})}>Change game</button>`;
  }
  return html`<${Hand} ...${state} ...${props} standing=${sheet === first ? linked : null}
    onChoose=${(next) => setChoosing({ next })} />`;
}

/**
 * Cards outlive a change of game that deals as many. Once they have been judged, only the host knows whether the game
 * was wrong or the hand is over. `next` is the verdict's word on the next hand, if the host came from one.
 */
function GameChange({ sheet, next, isLinked, onTake, onCancel }) {
  const [asked, setAsked] = useState(null);
  const [problem, setProblem] = useState(null);
  const isJudged = Boolean(next) || sheet.judged;
  const isSame = (chosen) => gameKey(chosen) === gameKey(sheet);
  const sameHand = (chosen) => (isSame(chosen) ? sheet : withGame({ ...sheet, judged: isJudged }, chosen));
  function afresh(chosen) {
    const fresh = next ? nextHand(sheet, next) : isRunning(sheet) ? withoutCards(sheet) : newHand(sheet);
    return isSame(chosen) ? fresh : withGame(fresh, chosen);
  }

  async function choose(chosen) {
    try {
      if (!gameOf(chosen.game)) await readGame(chosen.game);
    } catch {
      return setProblem(`This book can't play ${titleOf(chosen)}.`);
    }
    if (isSame(chosen) && !next) return onTake(sheet);
    if (!hasCards(sheet)) return onTake(isJudged ? afresh(chosen) : sameHand(chosen));
    if (!gameOf(sheet.game) || cardsDealt(sameHand(chosen)) !== cardsDealt(sheet)) return onTake(afresh(chosen));
    if (isJudged && !isLinked) return setAsked(chosen);
    onTake(sameHand(chosen));
  }
  const hint =
    isJudged && !isLinked
      ? "Choose the next hand's game, or another to judge these cards by."
      : "Your cards and pot stay if the new game deals as many. If not, Undo brings them back.";
  return html`
    <${Chooser} sheet=${sheet} hint=${problem ?? (hasCards(sheet) && hint)} onChoose=${choose} onCancel=${onCancel} />
    <runtime-status />
    ${
      asked &&
      html`<${Dialog} title=${titleOf(asked)} onClose=${() => setAsked(null)}>
        <div class="table-actions">
          <button type="button" class="button primary" onClick=${() => onTake(afresh(asked))}>
            A new hand <small>${next ? nextWords(sheet, next) : isRunning(sheet) ? "the pot stays" : "no cards, no pot"}</small>
          </button>
          <button type="button" class="button" onClick=${() => onTake(sameHand(asked))}>
            The same hand <small>its cards, folds and pot stay</small>
          </button>
        </div>
      <//>`
    }`;
}
