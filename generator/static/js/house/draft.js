// What has been typed in the editor but not yet saved, because the core has not checked it or has refused it.

import { savedHouse } from "../house.js";
import { stored } from "../storage.js";
import { same } from "./parts.js";

const isObject = (value) => value?.constructor === Object;

/** {from, rules}: the saved rules as they then stood, and what the editor made of them. */
export const draftStore = stored("house-draft", 1, (draft) =>
  isObject(draft.from) && isObject(draft.rules) ? draft : undefined,
);

export const savedRules = () => savedHouse()?.rules ?? {};
export const saysAnything = (rules) => Object.keys(rules).some((field) => field !== "v");

/** The saved rules with a draft's changes on top. Another page may have saved since the draft was made. */
export function latestRules(draft = draftStore.load()) {
  return draft ? merged(draft.from, draft.rules, savedRules()) : savedRules();
}

function merged(before, mine, theirs) {
  if (same(mine, before)) return theirs;
  if (same(theirs, before)) return mine;
  const either = mine ?? theirs;
  if (Array.isArray(either)) {
    const has = (list, entry) => list?.some((each) => same(each, entry));
    const left = (theirs ?? []).filter((entry) => has(mine, entry) || !has(before, entry));
    return [...left, ...(mine ?? []).filter((entry) => !has(before, entry) && !has(left, entry))];
  }
  if (!isObject(either)) return mine;
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    merged(before?.[key], mine?.[key], theirs?.[key]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
