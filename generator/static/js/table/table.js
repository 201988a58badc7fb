// One sheet through an evening: choosing a game, and what becomes of the hand when it changes.

import { html, useState } from "../ui.js";
import { Chooser } from "./chooser.js";
import { firstSlot } from "./editor.js";
import { Hand, nextWords } from "./hand.js";
import { Dialog, titleOf } from "./parts.js";
import { likelyForm } from "./rules.js";
import { gameKey, hasCards, newHand, nextHand, withGame } from "./sheet.js";
import { useSheet } from "./undo.js";

const openingSlot = (sheet) => (sheet.game && !sheet.settled ? firstSlot(sheet, likelyForm(sheet)) : null);

const cardsDealt = ({ hand, table }) => `${hand.faces.length} ${table?.least || 0}`;

/** `linked` is what the core made of a link: until the sheet is changed, that verdict stands. */
export function Table({ first, past = [], linked, onSave, ...props }) {
  const state = useSheet(first, openingSlot(first), past, onSave);
  const { sheet, change } = state;
  const [choosing, setChoosing] = useState(null);

  function take(next) {
    setChoosing(null);
    if (next !== sheet) change(next, null, openingSlot(next));
    scrollTo(0, 0);
  }
  if (choosing || !sheet.game) {
    const onCancel = choosing && (() => setChoosing(null));
    return html`<${GameChange} sheet=${sheet} ...${choosing} isLinked=${props.isLinked} onTake=${take} onCancel=${onCancel} />`;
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
  const isJudged = Boolean(next) || sheet.judged;
  const isSame = (chosen) => gameKey(chosen) === gameKey(sheet);
  const sameHand = (chosen) => (isSame(chosen) ? sheet : withGame({ ...sheet, judged: isJudged }, chosen));
  function afresh(chosen) {
    const fresh = next ? nextHand(sheet, next) : newHand(sheet);
    return isSame(chosen) ? fresh : withGame(fresh, chosen);
  }

  function choose(chosen) {
    if (isSame(chosen) && !next) return onTake(sheet);
    if (!hasCards(sheet)) return onTake(isJudged ? afresh(chosen) : sameHand(chosen));
    if (cardsDealt(likelyForm(sameHand(chosen))) !== cardsDealt(likelyForm(sheet))) return onTake(afresh(chosen));
    if (isJudged && !isLinked) return setAsked(chosen);
    onTake(sameHand(chosen));
  }
  const hint =
    isJudged && !isLinked
      ? "Choose the next hand's game, or another to judge these cards by."
      : "Your cards and pot stay if the new game deals as many. If not, Undo brings them back.";
  return html`
    <${Chooser} sheet=${sheet} hint=${hasCards(sheet) && hint} onChoose=${choose} onCancel=${onCancel} />
    <runtime-status />
    ${
      asked &&
      html`<${Dialog} title=${titleOf(asked)} onClose=${() => setAsked(null)}>
        <div class="table-actions">
          <button type="button" class="button primary" onClick=${() => onTake(afresh(asked))}>
            A new hand <small>${next ? nextWords(sheet, next) : "no cards, no pot"}</small>
          </button>
          <button type="button" class="button" onClick=${() => onTake(sameHand(asked))}>
            The same hand <small>its cards, folds and pot stay</small>
          </button>
        </div>
      <//>`
    }`;
}
