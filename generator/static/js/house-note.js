// <house-note game="razz"></house-note> says where the visitor's house differs from the book, or stays empty.

import { element } from "./element.js";
import { houseCatchingUp, houseRules, savedHouse } from "./house.js";

const link = (href, words) => Object.assign(element("a", "", words), { href });

customElements.define(
  "house-note",
  class extends HTMLElement {
    async connectedCallback() {
      const game = this.getAttribute("game");
      const catchingUp = houseCatchingUp(game);
      if (catchingUp) {
        this.replaceChildren(element("p", "notice", "Working out what your house rules change in this game…"));
        await catchingUp;
        this.replaceChildren();
      }
      const { differences } = houseRules(game);
      if (!differences.length) return;
      const house = savedHouse();
      this.replaceChildren(
        element(
          "div",
          "callout house-note",
          element("p", "", "This page goes by the book. At ", link(house.link, house.title), " you play:"),
          element("ul", "", ...differences.map((words) => element("li", "", words))),
          element("p", "", link(`${house.link}&play=${game}`, "Read it as you play it")),
        ),
      );
    }
  },
);
