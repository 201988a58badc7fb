// The shape of a player's progress: what may stand in it, how two are made one, and how version 1 is read.
// It is a few tables, and each says how to join two entries. Joining the same again changes nothing.

import { isObject } from "../storage.js";

export const VERSION = 2;
export const ALL_TOPICS = "*";
export const MOST_POINTS = 9;
export const GONE = 2; // a mistake's last step

const ID = /^[a-z0-9-]{1,80}$/;
const DAY = /^\d{4}-\d\d-\d\d$/;

const isCount = (value, most = Number.MAX_SAFE_INTEGER) => Number.isInteger(value) && value >= 0 && value <= most;
const isText = (value, most) => typeof value === "string" && value.length <= most;
const isId = (value) => typeof value === "string" && ID.test(value);
const isDay = (value) => typeof value === "string" && DAY.test(value) && !Number.isNaN(Date.parse(value));
const optional = (value, test) => value === undefined || test(value);

const isRules = (rules) =>
  isObject(rules) &&
  optional(rules.recipe, isObject) &&
  optional(rules.options, isObject) &&
  optional(rules.name, (name) => isText(name, 200));

/** One mistake is one misreading on one topic. A game of somebody's own is a topic to itself. */
export const mistakeKey = ({ topic, id, rules }) => [topic, id, rules?.name].filter(Boolean).join("/");

const later = (mine, theirs) => (theirs.at > mine.at ? theirs : mine);

/** The time of a change to an entry: after its last one, even if the clock has been set back since. */
export const after = (entry) => Math.max(Date.now(), (entry?.at ?? 0) + 1);

const TABLES = {
  // Each browser counts for itself, so that no answer is ever counted twice.
  scores: {
    holds: (browser, { answered, right }) => isId(browser) && isCount(answered, 1e9) && isCount(right, answered),
    join: (mine, theirs) => (theirs.answered > mine.answered ? theirs : mine),
  },
  form: {
    holds: (topic, { points, at }) =>
      (isId(topic) || topic === ALL_TOPICS) && isCount(points, MOST_POINTS) && isCount(at),
    join: later,
  },
  mistakes: {
    holds: (key, each) =>
      [each.topic, each.id].every(isId) &&
      optional(each.words, (words) => isText(words, 1000)) &&
      optional(each.kind, isId) &&
      optional(each.level, (level) => [1, 2, 3].includes(level)) &&
      optional(each.rules, isRules) &&
      optional(each.on, isDay) &&
      isCount(each.step, GONE) &&
      isCount(each.at) &&
      key === mistakeKey(each),
    join: later,
  },
  lessons: {
    holds: (id, { screen, isDone, at }) =>
      isId(id) && isCount(screen, 1000) && typeof isDone === "boolean" && isCount(at),
    join: (mine, theirs) => ({
      screen: Math.max(mine.screen, theirs.screen),
      isDone: mine.isDone || theirs.isDone,
      at: later(mine, theirs).at,
    }),
  },
  ready: {
    holds: (mark, { at }) => mark.split(":").every(isId) && isCount(at),
    join: later,
  },
  days: {
    holds: (date, result) => isDay(date) && JSON.stringify(result).length <= 2000,
    join: (mine) => mine,
  },
};

// With no prototype, since the keys come from links and files.
const table = (entries) => Object.assign(Object.create(null), Object.fromEntries(entries));
const tables = (entriesOf) =>
  Object.fromEntries(Object.entries(TABLES).map(([name, its]) => [name, table(entriesOf(name, its))]));

export const empty = () => tables(() => []);
export const isEmpty = (progress) => Object.keys(TABLES).every((name) => !Object.keys(progress[name]).length);

/** The entries that are sound. One that is not costs none of the others. */
export const sound = (data) =>
  tables((name, { holds }) =>
    Object.entries(data[name] ?? {}).filter(([key, entry]) => isObject(entry) && holds(key, entry)),
  );

/** Whether `sound` would leave nothing out. */
export function isWhole(data) {
  if (!isObject(data)) return false;
  const kept = sound(data);
  return Object.entries(data).every(
    ([name, its]) =>
      Object.hasOwn(TABLES, name) && isObject(its) && Object.keys(its).length === Object.keys(kept[name]).length,
  );
}

export const merged = (mine, theirs) =>
  tables((name, { join }) => [
    ...Object.entries(mine[name]),
    ...Object.entries(theirs[name]).map(([key, entry]) => [
      key,
      mine[name][key] ? join(mine[name][key], entry) : entry,
    ]),
  ]);

export function score({ scores }) {
  const total = (field) => Object.values(scores).reduce((sum, each) => sum + each[field], 0);
  return { answered: total("answered"), right: total("right") };
}

const ENOUGH_TO_GO_BY = 10;

/** It had no dates, so its mistakes are due at once. One that was owed a single right answer still is. */
export function fromVersion1({ answered, right, mistakes }) {
  if (!isCount(answered) || !isCount(right)) return undefined;
  const points = Math.max(0, Math.round(MOST_POINTS * ((2 * right) / answered - 1))); // none, for half right
  const brought = mistakes.map(({ topic, id, words, owed }, place) => ({
    topic,
    id,
    words,
    step: owed === 1 ? 1 : 0,
    at: mistakes.length - place,
  }));
  return sound({
    scores: { [`first-${right}-of-${answered}`]: { answered, right } }, // the same name each time that it is read
    form: answered >= ENOUGH_TO_GO_BY ? { [ALL_TOPICS]: { points, at: 0 } } : {},
    mistakes: Object.fromEntries(brought.map((each) => [mistakeKey(each), each])),
  });
}

export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
