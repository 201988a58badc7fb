// <poker-quiz>: shows puzzles one at a time, marks each answer and keeps the score. The core writes the puzzles.

import { making } from "./answers/making.js";
import { picking } from "./answers/picking.js";
import { button, element } from "./element.js";
import { houseRules } from "./house.js";
import { dealer, gameRules, gameTopic, handTopic } from "./quiz-dealer.js";
import { offerLink } from "./quiz-link.js";
import { record } from "./quiz-progress.js";

const FRAME = `<div class="quiz-head"><span class="quiz-place"></span><span class="quiz-marks" aria-hidden="true"></span></div>
  <runtime-status></runtime-status><p class="quiz-dealing hint">Dealing…</p>
  <div class="quiz-stage"></div><p class="spoken" role="status"></p>
  <div class="quiz-foot"></div>`;
const MOST_MARKS = 10;

const praise = (right, count) =>
  right === count
    ? "Not one wrong."
    : right * 5 >= count * 4
      ? "Well played."
      : "These are the ones that catch people.";

class PokerQuiz extends HTMLElement {
  connectedCallback() {
    if (this.stage) return;
    const builtIn = [...this.querySelectorAll(".puzzle")];
    this.mixture = [...new Set(builtIn.map((puzzle) => puzzle.dataset.topic))];
    this.innerHTML = FRAME;
    this.stage = this.querySelector(".quiz-stage");
    this.foot = this.querySelector(".quiz-foot");
    this.addEventListener("keydown", (event) => this.shortcut(event));
    if (!builtIn.length) return;
    if (this.hasAttribute("single")) return void this.ask(() => builtIn[0], { focus: false });
    this.play({ next: () => builtIn.shift(), count: builtIn.length, more: () => this.dealMore(), focus: false });
    this.mentionHouse();
  }

  /** What "More puzzles" draws on: the page's topic or its puzzles' games, unless the page's script has said otherwise. */
  dealMore = () => {
    if (!this.matches("[game], [hand]")) return this.play({ next: dealer({ topics: this.mixture.map(gameTopic) }) });
    const topic = this.hasAttribute("game")
      ? gameTopic(this.getAttribute("game"))
      : handTopic(this.getAttribute("hand"));
    this.play({ next: dealer({ topics: [topic], titled: false }) });
  };

  async mentionHouse() {
    const { round } = this;
    const { differences } = this.hasAttribute("game") ? await gameRules(this.getAttribute("game")) : houseRules();
    if (!differences.length || round !== this.round) return;
    const switchOver = button("button", () => this.dealMore(), "Use our house rules");
    this.prepend(element("div", "notice quiz-house", element("p", "", "These puzzles go by the book."), switchOver));
  }

  /**
   * Start a round. `next()` gives or promises a puzzle, as an element or HTML. With no `count` it never ends; with one,
   * it ends on the score, `verdict(right, count)` and a button that calls `more`.
   */
  play({ next, count = Number.POSITIVE_INFINITY, verdict = praise, more, moreLabel = "More puzzles", focus = true }) {
    this.removeAttribute("single");
    return this.begin({ next, count, verdict, more, moreLabel }, focus);
  }

  /** One puzzle, with no score and nothing to follow. Given a `quiz-answer`'s `answer`, it is shown as already marked. */
  ask(next, { focus = true, answer } = {}) {
    this.setAttribute("single", "");
    return this.begin({ next, count: 1, answer }, focus);
  }

  begin(round, focus) {
    this.querySelector(".quiz-house")?.remove();
    this.round = { ...round, marks: [], slips: new Map() };
    this.stage.replaceChildren();
    this.showScore(0);
    return this.advance(focus);
  }

  async advance(focus = true) {
    const round = this.round;
    this.foot.replaceChildren();
    if (round.marks.length === round.count) return this.finish();
    this.setWaiting(true);
    if (focus) this.lookAt(); // a wait or a failure is told at the top, which may be screens away
    let shown;
    try {
      const puzzle = round.next();
      shown = puzzle instanceof Element ? puzzle : document.createRange().createContextualFragment(await puzzle);
    } catch (error) {
      const notice = element("p", "notice error", error.message);
      notice.setAttribute("role", "alert");
      const again = button("button primary", () => this.advance(), "Deal a new puzzle");
      shown = element("div", "", notice, again);
    }
    if (round !== this.round) return; // another round began meanwhile
    this.setWaiting(false);
    this.stage.replaceChildren(shown);
    this.showScore(round.marks.length + 1);
    this.offer(this.stage.querySelector(".puzzle"));
    if (focus) this.lookAt(this.stage.querySelector(".puzzle-question"));
  }

  /** A way of answering has `keys`, which the digits press, and `mark(answer)`, which says whether it is right. */
  offer(puzzle) {
    const way = puzzle?.querySelector(".puzzle-making") ? making : picking;
    this.way = puzzle && way(puzzle, (answer) => this.answer(puzzle, answer));
    if (puzzle && this.round.answer != null) this.mark(puzzle, String(this.round.answer));
  }

  setWaiting(waiting) {
    this.classList.toggle("waiting", waiting);
    this.stage.setAttribute("aria-busy", waiting);
  }

  lookAt(target) {
    target?.focus({ preventScroll: true });
    this.scrollIntoView({ block: "start" });
  }

  showScore(place) {
    const { marks, count } = this.round;
    const level = this.stage.querySelector(".puzzle")?.dataset.level;
    const of = Number.isFinite(count) ? ` of ${count}` : "";
    this.querySelector(".quiz-place").textContent = level ? `Question ${place}${of} · Level ${level}` : "";
    const toCome = Array(Number.isFinite(count) ? count - marks.length : 0).fill("");
    const looks = [...marks.map((correct) => (correct ? "right" : "wrong")), ...toCome].slice(-MOST_MARKS);
    this.querySelector(".quiz-marks").replaceChildren(...looks.map((look) => element("i", look)));
  }

  shortcut({ key, ctrlKey, metaKey, altKey }) {
    if (!/^[1-9]$/.test(key) || ctrlKey || metaKey || altKey || this.stage.querySelector(".answered")) return;
    this.way?.keys[key - 1]?.focus();
    this.way?.keys[key - 1]?.click();
  }

  /** Show what an answer was worth. */
  mark(puzzle, answer) {
    puzzle.classList.add("answered");
    const correct = this.way.mark(answer);
    const slips = [...puzzle.querySelectorAll(".puzzle-slip")];
    for (const slip of slips) slip.hidden = !slip.dataset.choice.split("|").includes(answer);
    const result = puzzle.querySelector(".puzzle-result");
    result.classList.add("notice", correct ? "good" : "error");
    result.prepend(element("strong", "", correct ? "Right. " : "Not quite. "));
    puzzle.querySelector(".puzzle-answer").open = true;
    offerLink(puzzle.querySelector(".puzzle-link"));
    return { correct, slips, result };
  }

  answer(puzzle, answer) {
    if (puzzle.classList.contains("answered") || this.classList.contains("waiting")) return;
    const { correct, slips, result } = this.mark(puzzle, answer);
    const { marks, count } = this.round;
    const made = slips.find((slip) => !slip.hidden);
    const slip = made && { id: made.dataset.mistake, words: made.querySelector("b").textContent };
    if (slip) this.round.slips.set(slip.id, { ...slip, href: made.querySelector("a").href });
    const { topic, kind, level } = puzzle.dataset;
    const news = record({ ...puzzle.dataset, correct, slip, tested: slips.map((each) => each.dataset.mistake) });
    result.append(...news.map((words) => element("small", "quiz-news", ` ${words}`)));
    marks.push(correct);
    this.showScore(marks.length);
    this.announce(result, made, puzzle.querySelector(".verdict-why"));
    this.send("quiz-answer", { correct, topic, kind, level: Number(level), answer });
    if (marks.length === count) this.send("quiz-end", { right: marks.filter(Boolean).length, count });
  }

  send(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }

  announce(result, slip, why) {
    const spoken = [result, slip, why].flatMap((part) => (part?.matches("p") ? [part] : [...(part?.children ?? [])]));
    this.querySelector("[role=status].spoken").textContent = spoken.map((part) => part.textContent).join(" ");
    if (!this.hasAttribute("single")) {
      const last = this.round.marks.length === this.round.count;
      const next = button("button primary block", () => this.advance(), last ? "How did I do?" : "Next puzzle");
      this.foot.replaceChildren(next);
      next.focus({ preventScroll: true });
    } else Object.assign(result, { tabIndex: -1 }).focus({ preventScroll: true });
    for (const part of [slip ?? why, result]) part.scrollIntoView({ block: "nearest" });
  }

  finish() {
    const { marks, count, verdict, more, moreLabel, slips } = this.round;
    const right = marks.filter(Boolean).length;
    const score = Object.assign(element("p", "quiz-total", `${right} out of ${count}`), { tabIndex: -1 });
    const card = element("div", "quiz-score", score, element("p", "", verdict(right, count)));
    if (slips.size) {
      const links = [...slips.values()].map(({ words, href }) => Object.assign(element("a", "", words), { href }));
      card.append(
        element("p", "kicker", "Watch out for"),
        element("ul", "", ...links.map((a) => element("li", "", a))),
      );
    }
    card.append(button("button primary", more, moreLabel));
    this.stage.replaceChildren(card);
    this.showScore(count);
    this.lookAt(score);
  }
}

customElements.define("poker-quiz", PokerQuiz);

/** Put a quiz of new puzzles in `parent`. Each of `topics` is {topic, options, name}, with options as in a request. */
export function mountQuiz(parent, { topics, count = 5 }) {
  const quiz = document.createElement("poker-quiz");
  parent.replaceChildren(quiz);
  const next = dealer({ topics });
  const round = (focus) => quiz.play({ next, count, focus, more: () => round(true) });
  round(false);
  return quiz;
}
