// "Just the five that they play": a shorter form, wherever the core says that those can decide.

import { html } from "../ui.js";
import { holdsCards } from "./sheet.js";

const fits = (sheet, { laid }) =>
  !holdsCards(sheet, "table") && sheet.seats.every((seat) => seat.folded || seat.cards.length <= laid.hand.most);

const isOffered = (sheet, form) => Boolean(form.laid) && !sheet.tracking && !(form.wild && sheet.wild === "cards");

/** The host's choice outlasts the hand and the game, and holds whenever it would hide no card. */
export const asLaid = (sheet, form) =>
  sheet.laid && isOffered(sheet, form) && fits(sheet, form)
    ? { ...form, ...form.laid, table: null, common: null, watches: false, whole: form }
    : form;

/** Hands that were typed with just that many cards are laid down, unless brackets tell of a deal that ended early. */
export function laidIfSo(sheet, form) {
  const hands = sheet.seats.filter((seat) => seat.cards.length && !seat.folded);
  const isLaid = ({ cards }) => cards.length === form.laid.hand.most && !cards.some(({ down }) => down === false);
  const isSo = isOffered(sheet, form) && hands.every(isLaid);
  return isSo && hands.length > 1 && fits(sheet, form) ? { ...sheet, laid: true } : sheet;
}

export const LaidSwitch = ({ sheet, form, onChange }) =>
  isOffered(sheet, form) &&
  html`<label class="switch">
    <input type="checkbox" checked=${Boolean(form.whole)} disabled=${!fits(sheet, form)}
      onChange=${({ target }) => onChange({ ...sheet, laid: target.checked })} />
    ${form.laid.offer}
  </label>`;
