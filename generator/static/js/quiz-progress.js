// What this player has answered, and the mistakes that are still to be brought back.

import { stored } from "./storage.js";

const MOST_MISTAKES = 40;
const TO_CLEAR = 2; // right answers that it takes to clear a mistake
const ID = /^[a-z0-9-]{1,60}$/;

const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isMistake = ({ topic, id, words, owed }) =>
  ID.test(topic ?? "") && ID.test(id ?? "") && typeof words === "string" && isCount(owed);

const store = stored("quiz", 1, (saved) =>
  isCount(saved.right) && isCount(saved.answered) && saved.mistakes.every(isMistake) ? saved : undefined,
);

const empty = () => ({ answered: 0, right: 0, mistakes: [] });
let unsaved = null; // where the browser keeps nothing, progress lasts as long as the page

/** {answered, right, mistakes: [{topic, id, words, owed}]}, the latest mistake first. */
export const progress = () => unsaved ?? store.load() ?? empty();

export const isKept = () => unsaved === null && !["blocked", "newer"].includes(store.state());

/** `tested` are the ids of the mistakes that the puzzle invited; `slip` is the one made, as {id, words}. */
export function record({ topic, correct, tested, slip }) {
  const { answered, right, mistakes } = progress();
  const avoided = (each) => correct && each.topic === topic && tested.includes(each.id);
  const others = mistakes
    .filter((each) => !(each.topic === topic && each.id === slip?.id))
    .map((each) => (avoided(each) ? { ...each, owed: each.owed - 1 } : each))
    .filter((each) => each.owed > 0);
  const next = {
    answered: answered + 1,
    right: right + Number(correct),
    mistakes: [...(slip ? [{ topic, ...slip, owed: TO_CLEAR }] : []), ...others].slice(0, MOST_MISTAKES),
  };
  unsaved = store.save(next) ? null : next;
  dispatchEvent(new Event("quiz-progress"));
}

export function resetProgress() {
  unsaved = store.clear() ? null : empty();
  dispatchEvent(new Event("quiz-progress"));
}
