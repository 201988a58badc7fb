// A watched deal's chart: a strip for each player, whose height is their chance at each step.

import { element } from "./element.js";
import { call } from "./runtime.js";

/**
 * The core works out a step at a time, for as long as the chart is on the page. `rules` is the game and its options.
 * `show(at)` marks a step in the chart and on the felt, and `goTo(at)` asks for one.
 */
export function chanceChart(walk, rules, goTo) {
  const steps = [...walk.querySelectorAll(".walk-steps > li")];
  const seats = () => [...walk.querySelectorAll(".felt > .seat:not(.middle) .seat-name")];
  const points = [];
  let current = 0;

  const rows = seats().map((seat) => ({
    name: seat.textContent,
    strip: element("span", "walk-strip", ...steps.map(() => element("i", ""))),
    figure: element("td", ""),
  }));
  const row = ({ name, strip, figure }) =>
    element("tr", "", Object.assign(element("th", "", name), { scope: "row" }), element("td", "", strip), figure);
  const caption = element("caption", "", "Working out the chances…");
  const table = element("table", "chart", caption, element("tbody", "", ...rows.map(row)));
  const chart = Object.assign(element("div", "walk-chances no-print", table), { ariaBusy: "true" });
  for (const { strip } of rows) {
    for (const [at, column] of [...strip.children].entries()) column.onclick = () => goTo(at);
  }

  function show(at) {
    current = at;
    for (const [seat, name] of seats().entries()) {
      const words = points[at]?.words[seat] ?? "";
      rows[seat].figure.textContent = words;
      for (const [step, column] of [...rows[seat].strip.children].entries()) {
        column.className = step === at ? "now" : step > at ? "later" : "";
      }
      name.parentNode.querySelector(".walk-chance")?.remove();
      name.after(element("span", "walk-chance", words));
    }
  }

  function sumUp() {
    const margin = Math.ceil(100 * Math.max(...points.map((point) => point?.margin ?? 0)));
    const within = margin ? `, to within ${margin} points` : "";
    caption.textContent = `Each player's chance at every step, going by all the cards shown${within}.`;
    const turn = turningPoint(points);
    if (turn) {
      const button = element("button", "button", `See the biggest swing: step ${turn + 1}`);
      chart.append(Object.assign(button, { type: "button", onclick: () => goTo(turn, true) }));
    }
    chart.ariaBusy = "false";
  }

  async function workOut() {
    for (const [at, step] of steps.entries()) {
      const line = step.dataset.cards;
      points[at] = line ? await call("chances.step", { ...rules, line }) : points[at - 1];
      if (!chart.isConnected) return;
      for (const [seat, { strip }] of rows.entries()) {
        strip.children[at].style.setProperty("--chance", `${100 * (points[at]?.chances[seat] ?? 0)}%`);
      }
      if (at === current) show(at);
    }
    sumUp();
  }

  function remove() {
    chart.remove();
    for (const figure of walk.querySelectorAll(".walk-chance")) figure.remove();
  }

  walk.append(chart);
  workOut().catch((error) => chart.replaceChildren(element("p", "notice error", error.message)));
  return { show, remove };
}

/** The step at which somebody gained the most, between the first cards and those that settle it. */
function turningPoint(points) {
  const gains = points.map((point, at) => {
    const before = at > 1 && point?.isOpen && points[at - 1];
    return before ? Math.max(...point.chances.map((chance, seat) => chance - before.chances[seat])) : 0;
  });
  return gains.indexOf(Math.max(...gains));
}
