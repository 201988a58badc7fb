// The page today/: the hand of the visitor's own day or of the day in a link, and one go at it.

import "../quiz.js";
import { button, element } from "../element.js";
import { dayState, isKept, recordDay } from "../quiz-progress.js";
import { call } from "../runtime.js";
import { dayName, readLink, spell, today } from "./days.js";
import { resultView } from "./result.js";

const CLOCK_MS = 20_000; // a timer set for midnight would run late on a phone that has slept
const quiz = document.querySelector("poker-quiz");
const [heading, notes, theCall, result] = ["day", "notes", "call", "result"].map((name) =>
  document.querySelector(`#today-${name}`),
);

/** What is on the page: a `refusal` or a `day`, its `hand` once dealt, and the `go` that was had at it. */
let shown;

async function open() {
  const link = readLink(location.hash);
  const mine = { link, refusal: link.refusal, day: link.day ?? today(), openedOn: today() };
  shown = mine;
  quiz.hidden = Boolean(mine.refusal);
  theCall.replaceChildren();
  result.replaceChildren();
  showDate();
  if (mine.refusal) return showNotes();
  const dealing = call("today.hand", { day: mine.day });
  quiz.ask(() => dealing.then(({ html }) => html), { focus: false });
  showNotes();
  mine.hand = await dealing.catch(() => null); // the quiz tells of a failure
  if (mine !== shown || !mine.hand) return;
  theCall.innerHTML = mine.hand.call;
  refresh();
}

/** A go may have been had before a reload, or in another tab; and midnight may have passed. */
function refresh() {
  const { day, hand, go } = shown;
  const had = dayState(day);
  if (hand && !go && had?.mark === hand.mark) {
    quiz.ask(() => hand.html, { focus: false, answer: String(had.answer) });
    showResult(had);
  }
  showNotes();
}

function showResult(go) {
  shown.go = go;
  result.replaceChildren(...resultView({ day: shown.day, ...shown.hand, correct: go.correct === true }));
}

function showDate() {
  const { day, refusal } = shown;
  heading.textContent = refusal ? "A new one every day" : dayName(day);
  const [month, date] = refusal ? ["", "?"] : [spell(day, { month: "short" }), spell(day, { day: "numeric" })];
  document.querySelector(".today-date").replaceChildren(element("small", "", month), element("b", "", date));
}

function whyNotToday() {
  const { refusal, day, openedOn } = shown;
  if (refusal || day === today()) return refusal;
  if (day > today()) return "This is tomorrow's hand, from a place where it is tomorrow already.";
  return day === openedOn ? "Midnight has passed, and there is a new hand." : "This is an earlier day's hand.";
}

function caveats() {
  const { link, day, hand, go } = shown;
  const isAnother = hand && !hand.mark.startsWith(link.mark ?? "");
  return [
    isAnother && "This is not the hand that the link's sender had: their edition of the book dealt another.",
    hand && !go && dayState(day) && "You had your go in another edition of the book. This one deals a different hand.",
    go && !isKept() && "This browser won't remember your go once you leave the page.",
  ].filter(Boolean);
}

function showNotes() {
  const [why, others] = [whyNotToday(), caveats()];
  const said = [why, ...others].join();
  if (said === notes.dataset.said) return; // or a screen reader would say it again
  notes.dataset.said = said;
  notes.replaceChildren(...others.map((words) => element("p", "notice", words)));
  if (!why) return;
  const offer = button("button", openToday, "Today's hand");
  notes.prepend(element("div", `notice today-offer${shown.refusal ? " error" : ""}`, element("p", "", why), offer));
}

function openToday() {
  if (location.hash) history.pushState(null, "", location.pathname + location.search);
  openAtTheTop();
}

function openAtTheTop() {
  open();
  document.querySelector("#leaf").focus({ preventScroll: true });
  scrollTo(0, 0);
}

quiz.addEventListener("quiz-answer", ({ detail: { correct, answer } }) => {
  showResult({ correct, answer, mark: shown.hand.mark });
  recordDay(shown.day, shown.go);
});
// A link within the page, such as "Back to the top", names no day and leaves the hand alone.
addEventListener("hashchange", () => document.getElementById(location.hash.slice(1)) || openAtTheTop());
addEventListener("quiz-progress", refresh);
setInterval(refresh, CLOCK_MS);
open();
