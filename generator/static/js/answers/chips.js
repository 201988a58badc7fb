// Sharing out a pot: chips go from the middle to the players, and back, until none is left.

import { element } from "../element.js";
import { button, labelled, listed, nameOf, seatsOn } from "./parts.js";

const MOST_DRAWN = 24; // chips in one player's row

const money = (cents) => (cents < 100 ? `${cents}¢` : `$${(cents / 100).toFixed(2)}`);

export function chips(felt, { pot, steps }, changed) {
  const seats = seatsOn(felt);
  const names = seats.map(nameOf);
  const [chip] = steps;
  let given;
  const left = () => given.reduce((rest, cents) => rest - cents, pot);
  const stacks = seats.map((seat, at) => {
    const mover = (words, spoken, amount) => {
      const move = () => give(at, amount());
      return labelled(button("button", move, words), `${words}: ${spoken} ${names[at]}`);
    };
    const stack = element("div", "making-stack");
    const less = mover(`−${money(chip)}`, "take from", () => -chip);
    const more = steps.map((cents) => mover(`+${money(cents)}`, "give to", () => cents));
    seat.append(stack, element("div", "making-movers no-print", less, ...more, mover("Rest", "give to", left)));
    return stack;
  });
  const status = element("span", "spoken");
  status.setAttribute("role", "status");

  function give(to, cents) {
    show(given.with(to, Math.max(0, given[to] + Math.min(cents, left()))));
    status.textContent = `${names[to]} has ${money(given[to])}.`;
    changed();
  }

  function show(answer) {
    given = seats.map((_, at) => Number(answer[at] ?? 0));
    for (const [at, cents] of given.entries()) {
      const discs = Array.from({ length: Math.min(cents / chip, MOST_DRAWN) }, () => element("i", ""));
      stacks[at].replaceChildren(element("b", "", cents ? money(cents) : "Nothing"), element("span", "", ...discs));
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
    const line = (cents, at) =>
      element("li", cents === other[at] ? "" : "differs", `${names[at]} ${Number(cents) ? money(cents) : "nothing"}`);
    return element("ul", "", ...one.map(line));
  }

  show([]);
  const extra = [status, button("button quiet", startOver, "Start over")];
  return { keys: [], extra, made: () => given.map(String), show, state, amiss, picture };
}
