// The check that earns a ready mark: a few questions under one set of rules, with none wrong.

import { dealer } from "../quiz-dealer.js";
import { after } from "./format.js";
import { change, isKept, progress } from "./store.js";

const QUESTIONS = { game: 5, difference: 3 };

function verdict({ name, difference }, mark, wrong) {
  const notKept = isKept() ? "" : " This browser won't keep the mark once you leave.";
  if (!wrong)
    return `✓ ${difference ? "You have this rule." : `You are ready for ${name}. Pull up a chair.`}${notKept}`;
  if (progress().ready[mark]) return "Your mark stands, but look at what caught you.";
  return wrong === 1
    ? "Nearly there. Look at what caught you: it takes a round with none wrong."
    : "Not yet. Read the rules once more, before it costs you.";
}

/**
 * `about` is one of the dealer's topics, and `difference` an option for its questions to turn on. `onward` is
 * {more, moreLabel}, for once the `mark`, which may be a promise, is earned.
 */
export function startCheck(quiz, check) {
  const { about, difference, onward } = check;
  let mark;
  Promise.resolve(check.mark).then((known) => {
    mark = known;
  });
  const next = dealer({ topics: [about], isCheck: true, difference, kind: difference ? "who-wins" : undefined });
  // Earned with the last answer, since not everybody stays to ask how they did.
  const end = ({ detail: { right, count } }) => {
    if (quiz.round.next !== next || right < count || !mark) return;
    change(({ ready }) => {
      ready[mark] = { at: after(ready[mark]) };
    });
    Object.assign(quiz.round, onward);
  };
  quiz.addEventListener("quiz-end", end, { once: true });
  quiz.play({
    next,
    count: difference ? QUESTIONS.difference : QUESTIONS.game,
    verdict: (right, count) => verdict(check, mark, count - right),
    more: () => startCheck(quiz, check),
    moreLabel: "Try it again",
    focus: check.focus,
  });
}
