// The screen that follows an idea. The core deals its puzzles; those built into the page stand in while it loads.

import "../quiz.js";
import { call } from "../runtime.js";

const PATIENCE_MS = 5000; // before the only built-in puzzle is used, which is the same on every visit
const A_MOMENT_MS = 200;

const anyOf = (list) => Math.floor(Math.random() * list.length);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `prepare` deals ahead, while the idea is read; `open` asks, unless it has already. */
export function exerciseOn(screen) {
  const exercises = JSON.parse(screen.dataset.exercises);
  const builtIn = [...screen.querySelectorAll("template")].map((each) => each.innerHTML);
  const patience = builtIn.length > 1 ? A_MOMENT_MS : PATIENCE_MS;
  const [another, onward] = [".lesson-dock button", ".lesson-on"].map((each) => screen.querySelector(each));
  const quiz = document.createElement("poker-quiz");
  let [turn, ahead] = [anyOf(exercises), null];

  function prepare() {
    ahead ??= call("course.deal", {
      exercise: exercises[turn++ % exercises.length],
      seed: Math.floor(Math.random() * 1e9),
    });
    ahead.catch(() => {}); // it is reported when its turn comes
  }

  async function next() {
    prepare();
    const dealt = ahead;
    const inTime = builtIn.length ? Promise.race([dealt, pause(patience)]).catch(() => null) : dealt;
    ahead = null;
    return (await inTime) ?? builtIn.splice(anyOf(builtIn), 1)[0];
  }

  /** `correct` is undefined until there is an answer. */
  function offer(correct) {
    another.hidden = correct === undefined;
    another.classList.toggle("primary", correct === false);
    onward.classList.toggle("primary", correct === true);
    onward.classList.toggle("quiet", another.hidden);
    onward.textContent = another.hidden ? "Skip" : correct ? "Next" : "Go on";
    screen.querySelector(".lesson-dock .primary")?.focus({ preventScroll: true });
  }

  function ask() {
    offer();
    quiz.ask(next, { focus: false });
  }

  function open() {
    if (quiz.isConnected) return;
    screen.querySelector(".lesson-dock").before(quiz);
    ask();
  }

  another.addEventListener("click", () => {
    ask();
    screen.querySelector("h3").focus({ preventScroll: true });
    screen.parentElement.scrollIntoView();
  });
  quiz.addEventListener("quiz-answer", ({ detail }) => {
    offer(detail.correct);
    if (!detail.correct) prepare();
  });
  return { prepare, open };
}
