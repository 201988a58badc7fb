// The game being built: the one that it starts from, and what has been changed. The core makes a game of that.

import { stored } from "../../storage.js";
import { useState } from "../../ui.js";
import { same } from "../parts.js";

const MOST_UNDONE = 50;

const isText = (value) => typeof value === "string";
const isObject = (value) => value?.constructor === Object;

/**
 * `start` is a game's id, a recipe, or null for a game in words only. `edits` has each section that was changed.
 * `changing` is the name of the written-up game that it came from, and `isKept` whether that is one of the house's.
 */
function accept({ name, notes, deal, start = deal, options = {}, edits = {}, leads = "steps", changing, isKept }) {
  const isWhole =
    [name, notes].every(isText) &&
    (start === null || isText(start) || isObject(start)) &&
    [options, edits].every(isObject);
  return isWhole ? { name, notes, start, options, edits, leads, changing, isKept } : undefined;
}

// Only a new game's draft is stored, until it is written up: the next new game must inherit nothing.
// Version 1 had `deal` for `start`.
export const draftStore = stored("own-game-draft", 2, (draft) => (draft.underHouse === false ? null : accept(draft)));

export const freshDraft = (start) => accept({ name: "", notes: "", start });

/** A draft stays with its entry in the browser's history, for a reload and for Back. */
export function remember(draft) {
  try {
    history.replaceState({ draft }, "");
  } catch {
    // Safari limits how often a page may do this; the next change tries again.
  }
}

export const startChanging = (draft, isKept) => remember({ ...draft, changing: draft.name, isKept });

/** `change` can be undone, and `type` is for text, which its field can undo. */
export function useDraft(first) {
  const [{ draft, past }, setState] = useState(() => ({
    draft: accept(history.state?.draft ?? {}) ?? draftStore.load(freshDraft(first)),
    past: [],
  }));
  const move = (step) =>
    setState((now) => {
      const next = step(now);
      if (!next.draft.changing) draftStore.save(next.draft);
      remember(next.draft);
      return next;
    });
  const change = (changes) =>
    move((now) => ({
      draft: { ...now.draft, ...changes },
      past: [...now.past, Object.fromEntries(Object.keys(changes).map((key) => [key, now.draft[key]]))].slice(
        -MOST_UNDONE,
      ),
    }));
  const type = (changes) => move((now) => ({ ...now, draft: { ...now.draft, ...changes } }));
  const undo = () => move((now) => ({ draft: { ...now.draft, ...now.past.at(-1) }, past: now.past.slice(0, -1) }));
  return { draft, change, type, undo: past.length > 0 && undo };
}

/** The sections as the core last gave them, under any edits that it has yet to hear of. Null if it must speak first. */
export function sectionsOf(draft, { result, asked }) {
  const heard = result?.sections && JSON.parse(asked).draft;
  if (!heard || !same(heard.start, draft.start)) return null;
  const newer = Object.entries(draft.edits).filter(([name, section]) => !same(section, heard.edits[name]));
  const moved = newer.some(([name, section]) => section.length !== result.sections[name]?.length);
  return { ...result.sections, ...Object.fromEntries(newer), ...(moved && { said: null }) };
}

/** The changes to a draft that editing these sections makes. The deal and the table follow whichever was edited last. */
export function edited(draft, sections, changed) {
  const leads = ["steps", "table"].find((name) => name in changed) ?? draft.leads;
  const caughtUp =
    leads !== draft.leads || "steps" in changed ? { steps: sections.steps, table: settled(sections.table) } : {};
  const { split: _, ...unsplit } = draft.options; // the shares now say all that it did
  return {
    edits: { ...draft.edits, ...caughtUp, ...changed },
    leads,
    options: "shares" in changed ? unsplit : draft.options,
  };
}

/** Once the steps have been changed, they say when its cards are turned. */
function settled({ streets: _, ...table }) {
  return table;
}
