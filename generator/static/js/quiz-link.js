// The link under a puzzle's answer. Following it would end the round, so with scripts it is copied instead.

import { button, element } from "./element.js";

export function offerLink(place) {
  const link = place.querySelector("a").href;
  const said = element("span", "hint");
  said.setAttribute("role", "status");
  const box = Object.assign(element("input", "input"), { readOnly: true, value: link, onfocus: () => box.select() });
  box.setAttribute("aria-label", "The link");

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      said.textContent = "Copied. Anyone who opens it is asked this puzzle.";
    } catch {
      said.textContent = "This browser won't copy it for you: copy it from the box.";
      place.append(box);
    }
    place.scrollIntoView({ block: "nearest" });
  }

  place.replaceChildren(button("button", copy, "Copy a link to this puzzle"), said);
}
