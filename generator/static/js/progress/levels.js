// The level that suits a player. Each topic has points, which right answers add to and wrong ones take from.

import { ALL_TOPICS, after, MOST_POINTS } from "./format.js";

const LEVEL_STARTS = [0, 3, 7];
const WRONG = 2; // so a level holds at two right in three
const MOST_FROM_LEVEL_1 = 5;

const levelOf = (points) => LEVEL_STARTS.findLastIndex((start) => points >= start) + 1;

/** A new topic starts a little under the player's form on all topics. */
const pointsOn = ({ form }, topic) => form[topic]?.points ?? Math.max(0, (form[ALL_TOPICS]?.points ?? 0) - WRONG);

export const levelOn = (progress, topic) => levelOf(pointsOn(progress, topic));

/** Easy questions don't lead to the hardest, and one that was above the player's level is not held against them. */
function moved(points, correct, level) {
  if (!correct) return level > levelOf(points) ? points : Math.max(0, points - WRONG);
  return Math.max(points, Math.min(points + 1, level === 1 ? MOST_FROM_LEVEL_1 : MOST_POINTS));
}

export function follow(progress, { topic, level, correct }) {
  for (const each of [topic, ALL_TOPICS]) {
    progress.form[each] = { points: moved(pointsOn(progress, each), correct, level), at: after(progress.form[each]) };
  }
}
