// The switches of hands/. The build wrote every rung and every order; this only shows, hides and moves them.

import { houseRules } from "./house.js";
import { answersOf, fill, note, noted } from "./revisit.js";

const ladder = document.querySelector("#ladder");
const form = document.querySelector("#switches");
const panel = form.closest("details");
const orders = JSON.parse(ladder.dataset.orders);
const rungs = new Map([...ladder.children].map((rung) => [rung.dataset.rung, rung]));
const boxes = (name) => [...form.elements[name]];
const chosen = (name) =>
  boxes(name)
    .filter((box) => box.checked)
    .map((box) => box.value);
const showing = () => [...ladder.children].filter((rung) => !rung.hidden);

/** Returns the rungs that have just appeared. */
function arrange() {
  const on = [...chosen("freak"), ...chosen("order")];
  const before = showing();
  for (const rung of rungs.values()) rung.hidden = "needs" in rung.dataset && !on.includes(rung.dataset.needs);
  ladder.append(...orders[chosen("order").join(" ")].map((name) => rungs.get(name)));
  const arrived = showing().filter((rung) => !before.includes(rung));
  for (const rung of rungs.values()) rung.classList.toggle("arrived", arrived.includes(rung));
  return arrived;
}

function announce(arrived) {
  const all = showing();
  const at = arrived.length === 1 ? all.indexOf(arrived[0]) : -1;
  const name = (place) => all[place].dataset.rung.toLowerCase();
  document.querySelector("#slotted").textContent =
    at < 0
      ? `The ladder has ${all.length} rungs.`
      : `${arrived[0].dataset.rung} slots in ${at ? `below ${name(at - 1)}` : "at the top"}, above ${name(at + 1)}.`;
}

function tick(name, ids) {
  for (const box of boxes(name)) box.checked = ids.includes(box.value);
}

const { options } = houseRules();
tick("freak", options.freaks ?? []);
tick(
  "order",
  Object.keys(options).filter((id) => options[id] === true),
);
const housesOwn = Object.keys(options).length ? String(answersOf(form)) : null;

// Until the reader moves a switch, the ladder follows the house, which may have changed by their return.
let { answers } = noted;
const remember = () => note({ answers, isOpen: panel.open });

function show() {
  document.querySelector("#house-ladder").hidden = String(answersOf(form)) !== housesOwn;
  return arrange();
}

function change() {
  announce(show());
  answers = answersOf(form);
  remember();
}

form.addEventListener("change", change);
form.addEventListener("click", ({ target }) => {
  if (!("freaks" in target.dataset)) return;
  tick("freak", target.dataset.freaks ? [...chosen("freak"), ...target.dataset.freaks.split(" ")] : []);
  change();
});
panel.addEventListener("toggle", remember);

// Beside the ladder there is room for the switches; above it there isn't.
panel.open = noted.isOpen ?? getComputedStyle(form.closest(".ladder-page")).display === "grid";

// A freak's own page links here to show it in its place.
const linked = boxes("freak").find((box) => box.value === new URLSearchParams(location.search).get("with"));
if (linked) linked.checked = true;
if (answers) fill(form, answers);
show();
const isReturn = "isOpen" in noted;
if (linked && !isReturn) ladder.querySelector(`[data-needs="${linked.value}"]`).scrollIntoView({ block: "center" });
remember();
