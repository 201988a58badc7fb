// <house-note game="razz"></house-note> says where the visitor's house differs from the book, or stays empty.

import { houseRules, savedHouse } from "./house.js";

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

customElements.define(
  "house-note",
  class extends HTMLElement {
    connectedCallback() {
      const { differences } = houseRules(this.getAttribute("game") ?? undefined);
      if (!differences.length) return;
      const { title, link } = savedHouse();
      this.replaceChildren(
        element(
          "div",
          { className: "callout house-note" },
          element("p", {}, element("a", { href: link }, title), ": at your table you play"),
          element("ul", {}, ...differences.map((words) => element("li", {}, words))),
        ),
      );
    }
  },
);
