// An answer that is made on the felt, and may be changed until it is checked. The core has written every right answer
// into the puzzle (see views/making.py), so this only compares.
//
// A control is given the felt, its settings and a function to call at each change. An answer is a list of words. It has:
//   keys                 the buttons that the digits press
//   panel, extra         any part of its own under the felt, and any button beside "Check"
//   made(), show(answer) the answer as it stands, and a way to lay one out
//   state()              {words, isWhole}: how far the answer has come
//   amiss(mine, right)   a sentence on how the two differ
//   picture(one, other)  one answer, pointing out where it differs from the other

import { button, element } from "../element.js";
import { cards } from "./cards.js";
import { chips } from "./chips.js";
import { order } from "./order.js";

const CONTROLS = { cards, order, chips };
const wordsOf = (answer) => answer.split(" ").filter(Boolean);

/** The right answer with the most words in common, and of those the one that starts alike for longest. */
function nearest(rights, mine) {
  const inCommon = (right) => right.filter((word) => mine.includes(word)).length;
  const firstSlip = (right) => right.findIndex((word, at) => word !== mine[at]);
  return rights.toSorted((one, other) => inCommon(other) - inCommon(one) || firstSlip(other) - firstSlip(one))[0];
}

export function making(puzzle, give) {
  const template = puzzle.querySelector(".puzzle-making");
  const [settings, rights] = [JSON.parse(template.dataset.settings), template.dataset.right.split("|")];
  const [felt, result] = [".felt", ".puzzle-result"].map((part) => puzzle.querySelector(part));
  const control = CONTROLS[settings.control](felt, settings, update);
  const how = element("p", "making-how no-print", settings.how);
  const status = element("p", "making-state");
  status.setAttribute("role", "status");
  const check = button("button primary", commit, "Check");
  const bar = element("div", "making-bar no-print", status, control.extra ?? "", check);

  function update() {
    const { words, isWhole } = control.state();
    status.replaceChildren(element("span", "", words));
    check.setAttribute("aria-disabled", !isWhole);
  }

  /** Too soon, it only says again what is wanting. */
  function commit() {
    if (control.state().isWhole) return give(control.made().join(" "));
    update();
    status.firstChild.className = "wanting";
  }

  function compare(mine) {
    const right = nearest(rights.map(wordsOf), mine);
    const side = (title, ...answers) => element("div", "", element("p", "kicker", title), control.picture(...answers));
    const title = rights.length > 1 ? "One right answer" : "Right answer";
    result.replaceChildren(control.amiss(mine, right));
    const sides = element("div", "making-sides", side("Yours", mine, right), side(title, right, mine));
    sides.classList.toggle("red-and-black", felt.classList.contains("red-and-black"));
    result.after(sides);
  }

  function mark(answer) {
    const correct = rights.includes(answer);
    if (answer !== control.made().join(" ")) control.show(wordsOf(answer));
    for (const each of felt.querySelectorAll("button")) each.disabled = true;
    for (const part of [how, control.panel, bar]) part?.remove();
    if (!correct) compare(wordsOf(answer));
    else if (rights.length > 1) result.replaceChildren("More than one answer is right, and yours is one.");
    return correct;
  }

  const choices = puzzle.querySelector(".puzzle-choices");
  choices.classList.add("print-only");
  for (const slip of puzzle.querySelectorAll(".puzzle-slip")) slip.remove();
  result.after(template.content);
  (control.panel ? choices : felt).before(how, control.panel ?? "");
  choices.before(bar);
  update();
  return { keys: control.keys, mark };
}
