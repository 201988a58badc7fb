// Sharing out a pot: chips go from the middle to the players, and back, until none is left.

import { button, element } from "../element.js";
import { labelled, listed, nameOf, seatsOn } from "./parts.js";

const money = (cents) => (cents < 100 ? `${cents}¢` : `$${(cents / 100).toFixed(2)}`);
const amount = (cents) => (Number(cents) ? money(cents) : "nothing");

export function chips(felt, { pot, steps }, changed) {
  const names = seatsOn(felt).map(nameOf);
  const [chip] = steps;
  let given;
  const left = () => given.reduce((rest, cents) => rest - cents, pot);
  const piles = names.map(() => element("div", "making-pile"));
  const status = element("span", "spoken");
  status.setAttribute("role", "status");

  function line(name, at) {
    const mover = (words, spoken, howMuch) =>
      labelled(
        button("button", () => give(at, howMuch()), words),
        `${words}: ${spoken} ${name}`,
      );
    const less = mover(`−${money(chip)}`, "take from", () => -chip);
    const more = steps.map((cents) => mover(`+${money(cents)}`, "give to", () => cents));
    return element("div", "making-share", piles[at], less, ...more, mover("Rest", "give to", left));
  }

  /** As much of it as there is. */
  function give(to, cents) {
    show(given.with(to, Math.max(0, given[to] + Math.min(cents, left()))));
    status.textContent = `${names[to]} gets ${amount(given[to])}.`;
    changed();
  }

  function show(answer) {
    given = names.map((_, at) => Number(answer[at] ?? 0));
    for (const [at, cents] of given.entries()) {
      const discs = Array.from({ length: cents / chip }, () => element("i", ""));
      const words = element("span", "", `${names[at]} `, element("b", "", money(cents)));
      piles[at].replaceChildren(words, element("span", "pile-chips", ...discs));
    }
  }

  function startOver() {
    show([]);
    status.textContent = "";
    changed();
  }

  const state = () => ({ words: left() ? `${money(left())} to give` : "All given out", isWhole: !left() });

  function amiss(mine, right) {
    const off = names.flatMap((name, at) => {
      const over = mine[at] - right[at];
      return over ? [`${name} ${money(Math.abs(over))} too ${over > 0 ? "much" : "little"}`] : [];
    });
    return `You gave ${listed(off)}.`;
  }

  function picture(one, other) {
    const line = (cents, at) => element("li", cents === other[at] ? "" : "differs", `${names[at]} ${amount(cents)}`);
    return element("ul", "", ...one.map(line));
  }

  show([]);
  const panel = element("div", "making-shares", ...names.map(line), status);
  const extra = button("button quiet", startOver, "Start over");
  return { keys: [], panel, extra, made: () => given.map(String), show, state, amiss, picture };
}
