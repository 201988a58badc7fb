// Days, written as "2026-12-25", and the link to a day's hand.

import { url } from "../site.js";

const VERSION = "1";
const HOUR = 3_600_000;
const EARLIEST_ZONE = 14 * HOUR; // ahead of Greenwich: a day begins there first

const dayAt = (time) => new Date(time).toISOString().slice(0, 10);
const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && dayAt(text) === text;

/** By the visitor's own clock. */
export const today = () => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

export const dayBefore = (day) => dayAt(Date.parse(day) - 24 * HOUR);

/** `parts` are as for `toLocaleDateString`. */
export const spell = (day, parts) => new Date(day).toLocaleDateString("en-US", { ...parts, timeZone: "UTC" });

export function dayName(day) {
  const year = day.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return spell(day, { weekday: "long", month: "long", day: "numeric", year });
}

/** The `mark` of the hand lets another edition, whose hand for that day may differ, say so. */
export const linkTo = (day, mark) => url(`today/#v=${VERSION}&day=${day}${mark ? `&hand=${mark}` : ""}`);

/** One of `{}` for no link, `{day, mark}` and `{refusal}`. */
export function readLink(hash) {
  if (!hash.includes("=")) return {};
  // A link at the end of a sentence may have taken the punctuation with it.
  const fields = new URLSearchParams(hash.slice(1).replace(/(%[0-9a-f]{2}|[^a-z0-9])+$/i, ""));
  const [version, day] = [fields.get("v"), fields.get("day")];
  if (Number(version) > Number(VERSION)) {
    return { refusal: "This link is from a newer edition of the book: reload the page and try again." };
  }
  if (version !== VERSION || !isDay(day)) {
    return { refusal: "Part of this link is missing or damaged, so it names no day. Ask for it to be sent again." };
  }
  if (day > dayAt(Date.now() + EARLIEST_ZONE)) {
    return { refusal: `No peeking: this link is for ${dayName(day)}, which by your clock has not begun anywhere yet.` };
  }
  return { day, mark: fields.get("hand") ?? "" };
}
