// <deal-walk game="razz">: steps through the deal inside it, and deals another on request, under any `options`.

import { element } from "./element.js";
import { call, warmUp } from "./runtime.js";

/** Give a walkthrough its controls, and show its first step. */
function enliven(walk) {
  const felt = walk.querySelector(".felt");
  const steps = [...walk.querySelectorAll(".walk-steps > li")];
  const last = steps.length - 1;
  const slider = element("input", "");
  Object.assign(slider, { type: "range", min: 0, max: last, value: 0, ariaLabel: "Step of the deal" });
  const back = element("button", "button", "Back");
  const next = element("button", "button primary", "Next ›");
  const line = Object.assign(element("p", "walk-line no-print"), { ariaLive: "polite" });

  const show = (at) => {
    const parts = [];
    for (const step of steps.slice(0, at + 1)) {
      for (const part of step.querySelectorAll("template")) parts[part.dataset.part] = part;
    }
    felt.replaceChildren(...parts.map((part) => part.content.cloneNode(true)));
    const count = element("span", "walk-count", `${at + 1} of ${last + 1}`);
    line.replaceChildren(count, " ", ...steps[at].querySelector("p").cloneNode(true).childNodes);
    slider.value = at;
    back.disabled = at === 0;
    next.disabled = at === last;
    // A button that has just been disabled would drop the keyboard's place.
    if ([back, next].some((button) => button.disabled && button === document.activeElement)) slider.focus();
  };
  back.onclick = () => show(slider.valueAsNumber - 1);
  next.onclick = () => show(slider.valueAsNumber + 1);
  slider.oninput = () => show(slider.valueAsNumber);

  felt.after(element("div", "walk-controls no-print", back, slider, next), line);
  walk.classList.add("live");
  show(1); // an empty table is no picture to arrive at
}

customElements.define(
  "deal-walk",
  class extends HTMLElement {
    connectedCallback() {
      enliven(this.querySelector(".walk"));
      const button = this.querySelector("[data-deal]");
      const problem = this.querySelector(".notice");
      button.onclick = async () => {
        if (button.ariaBusy === "true") return;
        button.ariaBusy = "true";
        problem.textContent = "";
        warmUp("games");
        try {
          const seed = Math.floor(Math.random() * 1e9);
          const rules = { game: this.getAttribute("game"), options: JSON.parse(this.getAttribute("options")) };
          this.querySelector(".walk").outerHTML = await call("games.deal", { ...rules, seed });
          enliven(this.querySelector(".walk"));
          this.scrollIntoView({ block: "nearest" });
        } catch (error) {
          problem.textContent = error.message;
        }
        button.ariaBusy = "false";
      };
    }
  },
);
