// Putting hands in order by tapping them, the best first. A second tap takes a hand out again.

import { button, element } from "../element.js";
import { labelled, nameOf, seatsOn } from "./parts.js";

const PLACES = ["1st", "2nd", "3rd"];

export function order(felt, _settings, changed) {
  const seats = seatsOn(felt);
  const names = seats.map(nameOf);
  let placed = [];
  const keys = seats.map((seat, at) => {
    const place = button("making-place", () => tap(String(at)));
    seat.querySelector(".seat-head").append(place);
    return place;
  });

  function tap(seat) {
    show(placed.includes(seat) ? placed.filter((each) => each !== seat) : [...placed, seat]);
    changed();
  }

  function show(answer) {
    placed = answer;
    for (const [at, key] of keys.entries()) {
      key.textContent = PLACES[placed.indexOf(String(at))] ?? "";
      labelled(key, `${names[at]}'s hand ${key.textContent}`.trim());
      key.setAttribute("aria-pressed", Boolean(key.textContent));
    }
  }

  function state() {
    const isWhole = placed.length === seats.length;
    const words = [...placed.map((at) => names[at]), ...(isWhole ? [] : ["…"])].join(", then ");
    return { words: placed.length ? words : "None placed yet", isWhole };
  }

  function amiss(mine, right) {
    const at = mine.findIndex((seat, place) => seat !== right[place]);
    return `${names[right[at]]}'s hand is better than ${names[mine[at]]}'s.`;
  }

  function picture(one, other) {
    const line = (seat, at) => element("li", seat === other[at] ? "" : "differs", names[seat]);
    return element("ol", "", ...one.map(line));
  }

  show([]);
  return { keys, made: () => placed, show, state, amiss, picture };
}
