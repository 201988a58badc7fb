// <deal-walk game="razz">: steps through the deal inside it, charts its chances, and deals another, under any `options`.

import { element } from "./element.js";
import { call, warmUp } from "./runtime.js";
import { chanceChart } from "./walk-chances.js";

/** Give a walkthrough its controls, and show its first step. It returns the way to show or hide its chances. */
function enliven(walk, rules) {
  const felt = walk.querySelector(".felt");
  const steps = [...walk.querySelectorAll(".walk-steps > li")];
  const last = steps.length - 1;
  const slider = element("input", "");
  Object.assign(slider, { type: "range", min: 0, max: last, value: 0, ariaLabel: "Step of the deal" });
  const back = element("button", "button", "Back");
  const next = element("button", "button primary", "Next ›");
  const line = Object.assign(element("p", "walk-line no-print"), { ariaLive: "polite" });
  let chart = null;

  const show = (at) => {
    const parts = [];
    for (const step of steps.slice(0, at + 1)) {
      for (const part of step.querySelectorAll("template")) parts[part.dataset.part] = part;
    }
    felt.replaceChildren(...parts.map((part) => part.content.cloneNode(true)));
    const count = element("span", "walk-count", `${at + 1} of ${last + 1}`);
    line.replaceChildren(count, " ", ...steps[at].querySelector("p").cloneNode(true).childNodes);
    slider.value = at;
    chart?.show(at);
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

  const goTo = (at, isFar) => {
    show(at);
    if (isFar) felt.scrollIntoView({ block: "nearest" });
  };
  return (isWanted) => {
    chart?.remove();
    chart = isWanted ? chanceChart(walk, rules, goTo) : null;
    chart?.show(slider.valueAsNumber);
  };
}

customElements.define(
  "deal-walk",
  class extends HTMLElement {
    connectedCallback() {
      const rules = { game: this.getAttribute("game"), options: JSON.parse(this.getAttribute("options")) };
      let showChances = enliven(this.querySelector(".walk"), rules);
      const button = this.querySelector("[data-deal]");
      const problem = this.querySelector(".notice");
      const toggle = Object.assign(element("button", "button", "Show the chances"), { type: "button" });
      let hasChances = false;
      toggle.onclick = () => {
        hasChances = !hasChances;
        toggle.textContent = hasChances ? "Hide the chances" : "Show the chances";
        showChances(hasChances);
        this.querySelector(".walk-chances")?.scrollIntoView({ block: "nearest" });
      };
      if (this.querySelector("[data-cards]")) button.before(toggle, " ");
      button.onclick = async () => {
        if (button.ariaBusy === "true") return;
        button.ariaBusy = "true";
        problem.textContent = "";
        warmUp("games");
        try {
          const seed = Math.floor(Math.random() * 1e9);
          this.querySelector(".walk").outerHTML = await call("games.deal", { ...rules, seed });
          showChances = enliven(this.querySelector(".walk"), rules);
          showChances(hasChances);
          this.scrollIntoView({ block: "nearest" });
        } catch (error) {
          problem.textContent = error.message;
        }
        button.ariaBusy = "false";
      };
    }
  },
);
