// The card pad: the whole pack at one tap a card, or rank and then suit where the screen is too small for that.

import { html, useEffect, useRef, useState } from "../ui.js";
import { book, cardName, cardSign, classes, rankSign, useMedia } from "./parts.js";

const SUITS = [..."shdc"];
// Eight keys of 44 px across and seven down, under the felt or beside it; or thirteen across and four down.
const TALL = "(min-width: 352px) and (min-height: 600px), (min-width: 640px) and (min-height: 359px)";
const WIDE = "(min-width: 640px) and (min-height: 541px)";

/** `used` counts the cards on the sheet. `onCard(null)` takes the card at the cursor away. */
export function Pad({ form, used, filled, onCard, onUndo }) {
  const [isTall, isWide] = [useMedia(TALL), useMedia(WIDE)];
  const [rank, setRank] = useState(null);
  const isFree = (card) => (used.get(card) ?? 0) < (card === "Jk" ? form.jokers : form.copies);
  const give = (card) => {
    setRank(null);
    onCard(card);
  };
  useKeyboard(form, isFree, give, onUndo);

  const key = (card) => html`
    <button type="button" class="pad-key" data-key=${card} aria-label=${cardName(card)} aria-disabled=${!isFree(card)}
      onClick=${() => isFree(card) && give(card)}>
      <span class="mention" data-suit=${card[1]}>${rankSign(card[0])}<i>${cardSign(card).at(-1)}</i></span>
    </button>`;
  const tool = (words, act, label) =>
    html`<button type="button" class="pad-tool" aria-label=${label} disabled=${!act} onClick=${act}>${words}</button>`;
  const tools = html`
    <div class="pad-rank">
      ${tool("Undo", onUndo)}
      ${filled ? tool("Clear", () => give(null), "Clear this card") : tool("Not seen", () => give("??"))}
      ${form.jokers > 0 && tool("Joker", isFree("Jk") ? () => give("Jk") : null)}
    </div>`;
  const suitsOf = (each) => html`<div class="pad-rank">${SUITS.map((suit) => key(each + suit))}</div>`;
  const look = { pad: true, "red-and-black": form.byColour };

  if (isTall || isWide) {
    return html`
      <div class=${classes({ ...look, "by-suit": isWide, "by-rank": !isWide })} role="group" aria-label="The deck"
        style=${{ "--rows": Math.ceil((form.ranks.length + 1) / 2) }}>
        ${[...form.ranks].map(suitsOf)}${tools}
      </div>`;
  }
  const rankKey = (each) => html`
    <button type="button" class="pad-key" data-rank=${each} aria-label=${book.ranks[each]} aria-pressed=${each === rank}
      disabled=${!SUITS.some((suit) => isFree(each + suit))} onClick=${() => setRank(each)}>${rankSign(each)}</button>`;
  return html`
    <div class=${classes({ ...look, "two-taps": true })} role="group" aria-label="The deck">
      <div class="pad-ranks">${[...form.ranks].map(rankKey)}</div>
      ${rank ? suitsOf(rank) : html`<p class="pad-wait">A rank, then its suit</p>`}
      ${tools}
    </div>`;
}

/** With a keyboard, "q" and then "h" is the queen of hearts, and Backspace undoes. */
function useKeyboard(form, isFree, give, undo) {
  const rank = useRef(null);
  const press = useRef();
  press.current = (event) => {
    if (event.target.closest("input, select, textarea, dialog") || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const typed = { 1: "T", 0: "T" }[event.key] ?? event.key.toUpperCase();
    const card = rank.current + typed.toLowerCase();
    if (event.key === "Backspace") undo?.();
    else if (typed.length === 1 && form.ranks.includes(typed)) rank.current = typed;
    else if (rank.current && card in book.cards && isFree(card)) {
      rank.current = null;
      give(card);
    }
  };
  useEffect(() => {
    const listen = (event) => press.current(event);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
