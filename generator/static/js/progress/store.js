// Where progress is kept. Each change starts from what is stored at that moment, so two tabs add to each other.

import { stored } from "../storage.js";
import { empty, fromVersion1, merged, sound, VERSION } from "./format.js";

const accept = (data, version) => (version === 1 ? fromVersion1(data) : { ...sound(data), browser: data.browser });

const kept = stored("quiz", VERSION, accept);
// What can't be kept lasts as long as the tab, or failing that as long as the page.
const inTab = stored("quiz", VERSION, accept, () => sessionStorage);
let inPage = null;

export const announce = () => dispatchEvent(new Event("quiz-progress"));
const newName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The tables of format.js, and the name under which this `browser` counts. */
export function progress() {
  const [saved, unsaved] = [kept.load() ?? empty(), inPage ?? inTab.load()];
  return unsaved ? { ...merged(saved, unsaved), browser: unsaved.browser } : saved;
}

export const isKept = () => !inPage && !inTab.load() && !["blocked", "newer"].includes(kept.state());

/** `edit` alters the progress that it is given. Its result is returned. */
export function change(edit) {
  const next = progress();
  if (!/^\d+-\d+$/.test(next.browser)) next.browser = newName();
  const result = edit(next);
  const isSaved = kept.save(next);
  inTab.clear();
  inPage = isSaved || inTab.save(next) ? null : next;
  announce();
  return result;
}

export function resetProgress() {
  kept.clear();
  inTab.clear();
  inPage = null;
  announce();
}

// Another tab may have changed it; and a page that is come back to may be looked at on another day.
addEventListener("storage", ({ key }) => [kept.key, null].includes(key) && announce());
addEventListener("pageshow", ({ persisted }) => persisted && announce());
document.addEventListener("visibilitychange", () => document.hidden || announce());
