// A lesson, one screen at a time. Each screen has an anchor, so its links, Back and a reload are the browser's own.

import { element } from "../element.js";
import { finishLesson, lessonState, reachScreen } from "../quiz-progress.js";
import { warmUp } from "../runtime.js";
import { exerciseOn } from "./exercise.js";

const head = document.querySelector(".lesson-head");
const lesson = head.parentElement;
const { id } = head.dataset;
const screens = [...lesson.querySelectorAll(".screen")];
const headings = screens.map((screen) => screen.querySelector("h2, h3"));
const anchors = screens.map((screen, at) => `#${screen.id || headings[at].id}`); // search lists a heading that has one
const exercises = screens.map((screen) => screen.matches(".exercise") && exerciseOn(screen));
const last = screens.length - 1;
const meter = element("span", "lesson-meter");

/** The screen that the address names, or -1. */
const addressed = () => (location.hash ? anchors.indexOf(location.hash) : 0);

function show(at) {
  screens.forEach((screen, place) => void screen.classList.toggle("current", place === at));
  meter.style.setProperty("--done", `${(100 * at) / last}%`);
  meter.setAttribute("aria-label", `Screen ${at + 1} of ${screens.length}`);
  if (exercises[at]) exercises[at].open();
  if (exercises[at + 1]) exercises[at + 1].prepare();
  if (at === last) finishLesson(id);
  else reachScreen(id, at);
  lesson.scrollIntoView(); // a phone needs all its height
}

function turnTo(at) {
  show(at);
  headings[at].focus({ preventScroll: true });
}

/** A lesson that is done begins again. */
function resume() {
  const { screen, isDone } = lessonState(id);
  const at = isDone || screen >= last ? 0 : screen;
  if (at) history.replaceState(null, "", anchors[at]);
  return at;
}

for (const heading of headings) heading.tabIndex = -1;
meter.setAttribute("role", "img");
head.append(meter);
head.querySelector("[aria-haspopup]")?.addEventListener("click", () => lesson.querySelector("dialog").showModal());
lesson.classList.add("lesson");
history.scrollRestoration = "manual";
addEventListener("hashchange", () => addressed() < 0 || turnTo(addressed()));
warmUp("course");
show(location.hash && addressed() >= 0 ? addressed() : resume());
