// A tap that comes twice must not press whatever the first one moved under the finger.

import { element } from "../element.js";

const WAIT = 400; // ms
const FINGER = 64; // px across

function cover({ left, top, width, height }) {
  const shield = element("div", "table-shield");
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  shield.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
  // Nothing outside an open dialog can lie over it.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  setTimeout(() => shield.remove(), WAIT);
}

/** For when the pad is about to go, and no tap sent it. */
export function coverPad() {
  const pad = document.querySelector(".pad");
  if (pad) cover(pad.getBoundingClientRect());
}

/** The pad's keys and Undo are meant to be tapped in quick succession, so long as they stay where they were. */
export function guardTaps(app) {
  function guard({ target, detail, clientX: x, clientY: y }) {
    const control = detail > 0 && target.closest("button, summary");
    if (!control) return;
    const [pad, words] = [control.closest(".pad"), control.textContent];
    const padPlace = pad?.getBoundingClientRect();
    requestAnimationFrame(() => {
      const stays = control.textContent === words && control.contains(document.elementFromPoint(x, y));
      if (pad && !pad.isConnected) cover(padPlace);
      else if (pad ? control.isConnected && !stays : !(stays && control.matches("[data-repeats]"))) {
        cover({ left: x - FINGER / 2, top: y - FINGER / 2, width: FINGER, height: FINGER });
      }
    });
  }
  app.addEventListener("click", guard, { capture: true });
}
