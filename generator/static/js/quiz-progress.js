// What a page tells of a player's progress, and asks of it. Every change sends the event "quiz-progress".

import { after } from "./progress/format.js";
import { follow, levelOn } from "./progress/levels.js";
import { news, note } from "./progress/mistakes.js";
import { change, isKept, progress } from "./progress/store.js";

export { isKept };

/**
 * An answer, and sentences on what follows from it. `tested` are the ids of the mistakes that the puzzle invited, and
 * `slip` is the one made, as {id, words}. The rest is the puzzle's dataset, to which the dealer may have added.
 */
export function record({ topic, kind, level = 1, rules = "{}", revises, suited, correct, tested = [], slip }) {
  const answer = { topic, kind, level: Number(level), rules: JSON.parse(rules), revises, correct, tested, slip };
  const before = levelFor(topic);
  const moved = change((mine) => {
    const { answered = 0, right = 0 } = mine.scores[mine.browser] ?? {};
    mine.scores[mine.browser] = { answered: answered + 1, right: right + Number(correct) };
    follow(mine, answer);
    return note(mine, answer);
  });
  const now = levelFor(topic);
  const said = new Set(isKept() ? moved.map(news) : []); // what won't be kept won't come back
  if (suited && now !== before) {
    said.add(`These will soon go ${now > before ? "up" : "down"} to level ${now}, to suit how you are doing.`);
  }
  return [...said];
}

/** 1 to 3. */
export const levelFor = (topic) => levelOn(progress(), topic);

/** A lesson that has not been begun is at screen 0. */
export function lessonState(id) {
  const { screen = 0, isDone = false } = progress().lessons[id] ?? {};
  return { screen, isDone };
}

const changeLesson = (id, state) =>
  change(({ lessons }) => {
    lessons[id] = { screen: 0, isDone: false, ...lessons[id], ...state, at: after(lessons[id]) };
  });

export const reachScreen = (id, screen) => changeLesson(id, { screen });
export const finishLesson = (id) => changeLesson(id, { isDone: true });

/** What was recorded for a date such as "2026-12-25", or null. It may have come from a link or a file. */
export const dayState = (date) => progress().days[date] ?? null;

export const recordDay = (date, result) =>
  change(({ days }) => {
    days[date] = result;
  });
