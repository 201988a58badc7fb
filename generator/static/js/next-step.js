// <next-step> offers the one thing to do next. The course's lessons are its `data-lessons`, as [[id, title]], or
// else the page's [data-lesson] links, which it marks as done or begun.

import { element } from "./element.js";
import { nextStep } from "./progress/steps.js";
import { progress } from "./progress/store.js";
import { url } from "./site.js";

const WORDS = { done: "Done", begun: "Begun" };

function markLesson(link, state) {
  const standing = state && (state.isDone ? "done" : "begun");
  link.querySelector(".lesson-mark")?.remove();
  if (standing) link.append(element("span", `badge lesson-mark ${standing}`, WORDS[standing]));
}

const titleOf = (link) => link.querySelector(".tile-title").textContent;

class NextStep extends HTMLElement {
  connectedCallback() {
    this.show();
    addEventListener("quiz-progress", () => this.show());
  }

  show() {
    const mine = progress();
    const links = [...document.querySelectorAll("[data-lesson]")];
    const lessons = JSON.parse(this.dataset.lessons ?? null) ?? links.map((a) => [a.dataset.lesson, titleOf(a)]);
    for (const link of links) markLesson(link, mine.lessons[link.dataset.lesson]);
    const { kicker, title, line, address } = nextStep(mine, lessons, { courseFirst: links.length > 0 });
    const step = this.querySelector("a") ?? this.appendChild(element("a", "tile")); // it may have the focus
    step.href = url(address);
    step.replaceChildren(
      element("span", "kicker", kicker),
      " ",
      element("span", "tile-title", title),
      " ",
      element("span", "", line),
    );
  }
}

customElements.define("next-step", NextStep);
