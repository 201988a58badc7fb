// "Just the five that they play": a shorter form, wherever the core says that those can decide.

import { html } from "../ui.js";
import { holdsCards } from "./sheet.js";

const fits = (sheet, { laid }) =>
  !holdsCards(sheet, "table") && sheet.seats.every((seat) => seat.cards.length <= laid.hand.most);

const isOffered = (sheet, form) => Boolean(form.laid) && !sheet.tracking && !(form.wild && sheet.wild === "cards");

/** The host's choice outlasts the hand and the game, and holds whenever it would hide no card. */
export const asLaid = (sheet, form) =>
  sheet.laid && isOffered(sheet, form) && fits(sheet, form)
    ? { ...form, ...form.laid, table: null, common: null, watches: false, whole: form }
    : form;

/** Which way up a card lay is no part of a hand that is laid down. */
function withLaid(sheet, laid) {
  const plain = (seat) => ({ ...seat, cards: seat.cards.map(({ down: _, ...entry }) => entry) });
  return { ...sheet, laid, seats: laid ? sheet.seats.map(plain) : sheet.seats };
}

/** Hands that were typed with just that many cards are laid down. */
export function laidIfSo(sheet, form) {
  const hands = sheet.seats.filter((seat) => seat.cards.length && !seat.folded);
  const isSo = isOffered(sheet, form) && hands.every((seat) => seat.cards.length === form.laid.hand.most);
  return isSo && hands.length > 1 && fits(sheet, form) ? withLaid(sheet, true) : sheet;
}

export const LaidSwitch = ({ sheet, form, onChange }) =>
  isOffered(sheet, form) &&
  html`<label class="switch">
    <input type="checkbox" checked=${Boolean(form.whole)} disabled=${!fits(sheet, form)}
      onChange=${({ target }) => onChange(withLaid(sheet, target.checked))} />
    ${form.laid.offer}
  </label>`;
