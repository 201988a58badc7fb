// A mistake comes back after a day, and then after a week. Avoided both times, it is gone; made again, it starts over.

import { after, GONE, mistakeKey } from "./format.js";

const WAITS = [1, 7]; // days, at each step
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const DAY_BEGINS = 4; // o'clock: a night's play runs past midnight, and ten minutes is no day's wait

function playingDay() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate(), now.getHours() - DAY_BEGINS);
  return new Date(day).toISOString().slice(0, 10);
}

/** None, once it is due. A date well ahead of today is from a clock that was wrong, and is not waited for. */
export function daysToWait({ on, step }) {
  const since = on ? (Date.parse(playingDay()) - Date.parse(on)) / DAY : Number.POSITIVE_INFINITY;
  return since < -1 ? 0 : Math.max(0, WAITS[step] - since);
}

export const whenDue = (mistake) =>
  ({ 0: "now", 1: "tomorrow", 7: "in a week" })[daysToWait(mistake)] ?? `in ${daysToWait(mistake)} days`;

const latestFirst = ({ mistakes }) => Object.values(mistakes).sort((a, b) => b.at - a.at);

/** Those still to come back, the soonest first. */
export const owed = (progress) =>
  latestFirst(progress)
    .filter((each) => each.step < GONE)
    .sort((a, b) => daysToWait(a) - daysToWait(b));

export const due = (progress) => owed(progress).filter((each) => !daysToWait(each));

export const gone = (progress) => latestFirst(progress).filter((each) => each.step === GONE && !each.isDropped);

/** One that is gone stays in the table, so that an older link can't bring it back. It needs its rules no longer. */
function put(progress, mistake, step) {
  const key = mistakeKey(mistake);
  const rules = step === GONE ? { name: mistake.rules?.name } : mistake.rules;
  progress.mistakes[key] = { ...mistake, rules, step, on: playingDay(), at: after(progress.mistakes[key]) };
  return progress.mistakes[key];
}

/** For one on which no puzzle can be dealt any more. */
export const drop = (progress, mistake) => put(progress, { ...mistake, isDropped: true }, GONE);

/**
 * Take note of an answer, and return the mistakes that it moved. `revises` is the key of one that the puzzle was dealt
 * for. A wrong answer that no misreading explains is a mistake too: it has no words, and its id is its puzzle's kind.
 */
export function note(progress, { topic, kind, level, rules, correct, tested, slip, revises }) {
  if (correct) {
    const keys = [revises, ...[...tested, kind].map((id) => mistakeKey({ topic, id, rules }))];
    const avoided = due(progress).filter((each) => keys.includes(mistakeKey(each)));
    return avoided.map((each) => put(progress, each, each.step + 1));
  }
  const revised = progress.mistakes[revises];
  const made = (slip || (kind && !revised)) && { topic, id: kind, ...slip, kind, level, rules };
  return [revised, made].filter(Boolean).map((each) => put(progress, each, 0));
}

/** What to tell the player of one that has just moved. */
export function news(mistake) {
  const what = mistake.words ? `your old mistake, ${mistake.words}` : "a kind of question that once caught you";
  return [
    "One like this will come back tomorrow.",
    `You got past ${what}. It will come back once more, in a week.`,
    `You got past ${what}, a second time. That mistake is gone.`,
  ][mistake.step];
}
