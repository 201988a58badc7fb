// Entering a hand: the felt, what its game asks, and the pad or the buttons under the thumb.

import { dollars } from "../amount.js";
import { call } from "../runtime.js";
import { html, useLayoutEffect, useMemo, useState } from "../ui.js";
import { Carried } from "./carried.js";
import { ChancesDialog, mayBeUnfinished } from "./chances.js";
import { SeatDialog, TypingDialog } from "./dialogs.js";
import { Felt, placeOf } from "./felt.js";
import { LaidSwitch } from "./laid.js";
import { withCard } from "./laying.js";
import { Money } from "./money.js";
import { Pad } from "./pad.js";
import { book, cardName, Dock, Segments, useAnswer } from "./parts.js";
import { asAsked } from "./rules.js";
import {
  cardsIn,
  dealtIn,
  hasCards,
  holdsCards,
  nextHand,
  potOf,
  withNewSeat,
  withNobodyIn,
  withoutCards,
  withRound,
  withSeat,
} from "./sheet.js";
import { followsCards, isAllNamed, isAt, lacksWild, nextSlot, rowName, rowsOf, slotsOf, usedCards } from "./slots.js";
import { coverPad } from "./taps.js";
import { Refusal } from "./verdict.js";
import { WildBoard, WildQuestion, WildRanks } from "./wild.js";

const MODES = [
  [true, "Track what's wild"],
  [false, "Showdown"],
];

const isIn = (seat) => !seat.folded && !seat.away;

/** Where the pad opens: nowhere while a question comes first, or there are no cards to follow. */
export const firstSlot = (sheet, form) => (lacksWild(sheet, form) ? null : nextSlot(sheet, form));

/** The pad takes half the screen, so the masthead gives way; then the hand, and at the least its slot, must show. */
function showCursor(row) {
  const app = document.querySelector(".table-app");
  const felt = app.querySelector(".table-felt").getBoundingClientRect();
  const isHidden = felt.bottom > app.querySelector(".table-dock").getBoundingClientRect().top;
  if (isHidden && app.getBoundingClientRect().top > 20) app.scrollIntoView();
  for (const part of [`[data-row="${row}"]`, '.slot[aria-current="true"]']) {
    app.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }
}

/** What the cards have done so far, where they can do anything: `{dead, out, void}`, with `out` as rows. */
function useNow({ sheet, form, makeRequest, point }) {
  const isWatched = form.watches && hasCards(sheet);
  async function ask() {
    const now = await call("tracker.so_far", { request: await makeRequest(true) });
    return { ...now, out: now.out.map((at) => dealtIn(sheet)[at]) };
  }
  const { value, stale } = useAnswer(
    useMemo(() => [sheet], [sheet, isWatched]),
    () => (isWatched ? ask() : null),
  );
  useLayoutEffect(() => {
    if (!value?.void || stale) return;
    coverPad();
    point(null);
  }, [value]);
  return isWatched ? value : null;
}

export function Editor(given) {
  const now = useNow(given);
  const props = { ...given, form: { ...given.form, now } };
  const { sheet, form, cursor, houseChip, refused, isJudging, isLinked, notices, change, point, undo, settle } = props;
  const [dialog, setDialog] = useState(null);
  const [lastCard, setLastCard] = useState(null);
  const [due, setDue] = useState(null);
  const rows = rowsOf(sheet, form);
  const isOnFelt = rows.includes(cursor?.row) && !sheet.seats[cursor.row]?.away;
  const slot = isOnFelt && slotsOf(sheet, form, cursor.row).find((each) => isAt(each, cursor));
  const start = (next) => change(next, null, firstSlot(next, asAsked(next, given.form.whole ?? given.form)));

  useLayoutEffect(() => {
    if (slot) showCursor(slot.row);
  }, [cursor]);
  useLayoutEffect(() => {
    const wrong = [".table-felt .fault", ".seat.faulty", ".table-wild:not(.answered)"];
    const places = refused?.fault.code === "bad-pot" ? [".table-money"] : wrong;
    const first = refused && places.map((place) => document.querySelector(place)).find(Boolean);
    first?.scrollIntoView({ block: "center" });
    if (first?.matches("details")) first.open = true;
  }, [refused?.json]);

  function place(card) {
    const turner = sheet.tracking && !slot.card && slot.row in sheet.seats ? slot.row : sheet.turner;
    const next = withCard({ ...sheet, turner }, form, slot, card);
    setLastCard(card);
    change(next, null, card ? nextSlot(next, form, slot) : cursor);
  }
  function fold(row) {
    const next = withSeat(sheet, row, { folded: !sheet.seats[row].folded });
    change(next, null, cursor?.row === row ? nextSlot(sheet, form, cursor, true) : cursor);
  }
  function addPlayer() {
    const next = withNewSeat(sheet);
    const isNext =
      !sheet.tracking &&
      !form.run.takesTurns &&
      sheet.seats.every((seat, row) => holdsCards(sheet, row) || seat.folded || seat.away);
    change(next, null, isNext ? { row: sheet.seats.length, at: 0 } : null);
  }
  function track(tracking) {
    const followed = tracking || (sheet.wild === "cards" && hasCards(sheet));
    const told = sheet.wild === "cards" ? null : sheet.wild;
    start({ ...sheet, tracking, wild: form.wild?.start ? sheet.wild : followed ? "cards" : told });
  }
  /** Only a card that is owed to the middle opens a pad that was put away. */
  function moveTo(row) {
    const place = { row, at: cardsIn(sheet, row).length };
    setDue({ sheet, place });
    if (cursor || row === "table") point(place);
  }
  function askAmount(field) {
    setDialog(null);
    point(null);
    const money = document.querySelector(".table-money");
    money.open = true;
    requestAnimationFrame(() => money.querySelector(`${field} input`).focus());
  }
  const closing = (next) => {
    setDialog(null);
    change(next, null, null);
  };
  const openDialog = (which) => {
    point(null);
    setDialog(which);
  };
  /** Cards that were taken as laid down are then the start of the deal. */
  function askChances() {
    if (form.whole) change({ ...sheet, laid: false }, null, null);
    openDialog("chances");
  }

  const pot = potOf(sheet, form);
  const main =
    sheet.tracking && !now?.void
      ? html`<button type="button" class="button primary" onClick=${() => track(false)}>Showdown</button>`
      : html`<button type="button" class="button primary" disabled=${isJudging} onClick=${settle}>
        ${isJudging ? "Judging…" : "Who wins?"}${pot && html`<small aria-hidden="true">$${dollars(pot)} pot</small>`}
      </button>`;
  const waiting = now?.void || isAllNamed(sheet) ? null : due?.sheet === sheet ? due.place : nextSlot(sheet, form);
  const inOrder = sheet.tracking || followsCards(sheet, form);
  const tool = (words, act) =>
    html`<button type="button" class="button" disabled=${!act} onClick=${act}>${words}</button>`;
  return html`
    ${form.wild?.tracks && html`<${Segments} label="What to do" choices=${MODES} value=${sheet.tracking} onChoose=${track} />`}
    ${
      form.wild &&
      (form.wild.start
        ? html`<${WildRanks} ...${props} onDue=${moveTo} onChange=${change} />`
        : sheet.tracking
          ? html`<${WildBoard} ...${props} onDue=${moveTo} />`
          : !isAllNamed(sheet) && html`<${WildQuestion} ...${props} onAnswer=${(wild) => start({ ...sheet, wild })} />`)
    }
    <${Carried} ...${props} onCorrect=${() => askAmount("[data-pot]")} onRestart=${(next) => change(next, null, null)} />
    ${
      form.rounds &&
      html`<${Segments} label="The round" choices=${form.rounds.map(({ name }, at) => [at, name])} value=${sheet.round}
        onChoose=${(at) => change(withRound(sheet, at, form.rounds[at].hand.faces.length), null, null)} />`
    }
    ${notices}
    <div class="table-ways">
      <${LaidSwitch} sheet=${sheet} form=${form} onChange=${start} />
      <button type="button" class="button quiet" onClick=${() => openDialog("typing")}>Type the cards</button>
    </div>
    <${Felt} ...${props} fault=${refused?.fault} onFold=${fold} onMore=${(row) => openDialog({ row })}
      onType=${() => openDialog("typing")} />
    <p class="hint">${inOrder ? "Seats run from the dealer's left, as the cards do." : form.hint}</p>
    <div class="buttons">
      ${tool("Add a player", sheet.seats.length < book.limits.seats ? addPlayer : null)}
      ${form.fold && tool("Chances", askChances)}
      ${!isLinked && tool("Clear the cards", () => start(withoutCards(sheet)))}
      ${form.run.mayAllDrop && tool("Nobody held", () => props.commit(withNobodyIn(sheet), null, null))}
      ${!isLinked && form.next && tool("Next hand", () => start(nextHand(sheet, form.next)))}
    </div>
    ${
      !sheet.tracking &&
      html`<${Money} sheet=${sheet} form=${form} houseChip=${houseChip} change=${change} onUse=${() => point(null)} />`
    }
    <${Dock}>
      <runtime-status />
      ${refused && html`<${Refusal} answer=${refused} />`}
      ${form.fold && mayBeUnfinished(refused) && html`<p class="chance-offer">${tool("Not over yet? See the chances", askChances)}</p>`}
      ${!refused && now?.void && html`<p class="notice" role="status">${now.void} No more cards are needed.</p>`}
      <p class="spoken" aria-live="polite">
        ${slot && `${lastCard ? `${cardName(lastCard)}. ` : ""}Next: ${rowName(sheet, form, slot.row)}, ${placeOf(slot)}`}
      </p>
      ${
        slot
          ? html`
          <div class="pad-head">
            <button type="button" class="pad-hide" aria-label="Hide the deck" onClick=${() => point(null)}>
              <b>${rowName(sheet, form, slot.row)}</b> <span>${placeOf(slot)}</span>
            </button>
            ${
              sheet.tracking && !form.wild?.byTurning && slot.row in sheet.seats
                ? tool("Folds", () => fold(slot.row))
                : html`<button type="button" class="button" aria-label="Next player"
                    onClick=${() => point(nextSlot(sheet, form, slot, true))}>Next</button>`
            }
            ${main}
          </div>
          <${Pad} form=${form} used=${usedCards(sheet, form, slot.row)} filled=${slot.card} onCard=${place} onUndo=${undo} />`
          : html`
          <div class="table-bar">
            <button type="button" class="button" data-repeats disabled=${!undo} onClick=${undo}>Undo</button>
            ${waiting && tool("Enter cards", () => point(waiting))}
            ${main}
          </div>`
      }
    <//>
    ${dialog === "chances" && html`<${ChancesDialog} ...${props} onClose=${() => setDialog(null)} />`}
    ${dialog === "typing" && html`<${TypingDialog} ...${props} onChange=${closing} onClose=${() => setDialog(null)} />`}
    ${
      dialog?.row >= 0 &&
      html`<${SeatDialog} sheet=${sheet} form=${form} row=${dialog.row} onChange=${closing} onClose=${() => setDialog(null)}
        onAllIn=${!sheet.tracking && form.allIn && isIn(sheet.seats[dialog.row]) && (() => askAmount(`[data-stake="${dialog.row}"]`))} />`
    }`;
}
