// The visitor's own table as the browser keeps it, with the last steps that Undo can take back.

import { stored } from "../storage.js";
import { acceptSheet } from "./accept.js";
import { isGame } from "./games.js";
import { newSheet } from "./sheet.js";

const VERSION = 1;
const STEPS_KEPT = 40;

function accept(data) {
  const sheet = acceptSheet(data);
  return sheet && (isGame(sheet.game) ? sheet : { ...sheet, game: null });
}

/** A sheet and its past as they are kept. A step that is damaged costs only the past. */
const packed = (sheet, past) => ({ ...sheet, past: past.slice(-STEPS_KEPT) });

export function unpacked({ past = [], ...data }, version) {
  const first = version === VERSION ? accept(data) : undefined;
  try {
    const steps = past.map(([sheet, cursor]) => [accept(sheet), cursor]);
    return first && { first, past: steps.every(([sheet]) => sheet) ? steps : [] };
  } catch {
    return first && { first, past: [] };
  }
}

export const versioned = (sheet, past) => ({ v: VERSION, data: packed(sheet, past) });

export const store = stored("table", VERSION, unpacked);
let unsaved = null; // where the browser won't keep it

export const isNightKept = () => !unsaved;

export const loadNight = () => unsaved ?? store.load() ?? { first: newSheet(), past: [] };

export function saveNight(sheet, past) {
  const isSaved = store.save(packed(sheet, past)) || store.save(packed(sheet, []));
  unsaved = isSaved ? null : { first: sheet, past };
  return isSaved;
}

/** Put `make(sheet)` in the table's place, as one step that can be undone. */
export function replaceNight(make) {
  const { first, past } = loadNight();
  saveNight(make(first), first.game ? [...past, [first, null]] : past);
}
