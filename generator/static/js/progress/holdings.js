// What some progress holds, as a short list: for what is about to be added, and what is about to be forgotten.

import { html } from "../ui.js";
import { counted, score } from "./format.js";
import { gone, owed } from "./mistakes.js";

const MOST_NAMED = 6;

/** A mark is a game's id, and then a digest if its rules were not the book's. */
function readyFor({ ready }, nameOf) {
  const marks = Object.keys(ready);
  const games = marks.map((mark) => mark.split(":")).filter(([id]) => nameOf(id));
  const names = [...new Set(games.map(([id, digest]) => nameOf(id) + (digest ? " by house rules" : "")))];
  const named = names.slice(0, MOST_NAMED).join(", ");
  const others = names.length > MOST_NAMED || games.length < marks.length;
  return marks.length && `${counted(marks.length, "ready mark")}${named && `: ${named}${others ? " and more" : ""}`}`;
}

export function Holdings({ of: progress, nameOf }) {
  const { answered, right } = score(progress);
  const lessons = Object.values(progress.lessons);
  const done = lessons.filter((each) => each.isDone).length;
  const some = (count, thing, what = "") => count && `${counted(count, thing)}${what}`;
  const lines = [
    answered && `A score of ${right} right out of ${answered}, and the levels that go with it`,
    some(done, "lesson", " done"),
    some(lessons.length - done, "lesson", " begun"),
    readyFor(progress, nameOf),
    some(owed(progress).length, "mistake", " still to come back"),
    some(gone(progress).length, "mistake", " gone"),
    some(Object.keys(progress.days).length, "result", " for the hand of the day"),
  ].filter(Boolean);
  return lines.length
    ? html`<ul class="quiz-holdings">${lines.map((line) => html`<li>${line}</li>`)}</ul>`
    : html`<p>There is nothing in it yet.</p>`;
}
