// <ready-mark game="razz"> says "Ready" once the check on that game has been passed under the visitor's house rules,
// and until then says `otherwise`, if anything. A house's own game is "own:" and its name. For any other rules, give
// the `mark` that the core has for them.

import { houseMarks, houseStore, houseWorkedOut } from "./house.js";
import { announce, progress } from "./progress/store.js";

let isCatchingUp = false;
let known = null; // read once for all of a page's marks
const read = () => (known ??= { ready: progress().ready, markOf: houseMarks() });

export const hasMark = (mark) => Boolean(read().ready[mark]);

/** Whether the player is ready for a game, as their own house plays it. */
export function isReadyFor(game) {
  const mark = read().markOf(game);
  if (!mark && !isCatchingUp && Object.keys(read().ready).length) {
    isCatchingUp = true;
    houseWorkedOut().then(announce);
  }
  return Boolean(mark) && hasMark(mark);
}

class ReadyMark extends HTMLElement {
  connectedCallback() {
    const isReady = this.hasAttribute("mark")
      ? hasMark(this.getAttribute("mark"))
      : isReadyFor(this.getAttribute("game"));
    this.toggleAttribute("earned", isReady);
    this.textContent = isReady ? "Ready" : (this.getAttribute("otherwise") ?? "");
  }

  static observedAttributes = ["game", "mark"];

  attributeChangedCallback(_, before) {
    if (before !== null) this.connectedCallback();
  }
}

addEventListener("quiz-progress", () => {
  known = null;
  for (const each of document.querySelectorAll("ready-mark")) each.connectedCallback();
});
addEventListener("storage", ({ key }) => key === houseStore.key && announce());
customElements.define("ready-mark", ReadyMark);
