// Tapping cards where they lie: a `count` of them, or else all that are `sought`, such as "wild".

import { button, element } from "../element.js";
import { labelled, listed, seatsOn } from "./parts.js";

const MOST_NAMED = 2; // cards to swap: more are quicker seen than read
const isOn = (toggle) => toggle.getAttribute("aria-pressed") === "true";
const turn = (toggle, on) => toggle.setAttribute("aria-pressed", on);

/** Those of `some` that `others` lacks. Two jokers are alike, so they are counted. */
function beyond(some, others) {
  const left = [...others];
  return some.filter((card) => !left.includes(card) || !left.splice(left.indexOf(card), 1));
}

export function cards(felt, { seat, table, count, sought, names }, changed) {
  const own = [...seatsOn(felt)[seat].querySelectorAll(".card")];
  const keys = [...felt.querySelectorAll(".card")]
    .filter((card) => own.includes(card) || (card.closest(".middle") && table.includes(card.dataset.card)))
    .map(tappable);
  // Where any number may be right, choosing none must be said, and not just left undone.
  const none = count ? null : button("chip", chooseNone, "None");
  if (none) turn(none, false);

  function tappable(card) {
    const toggle = button(card.className, () => tap(toggle), ...card.childNodes);
    toggle.dataset.card = card.dataset.card;
    turn(labelled(toggle, card.getAttribute("aria-label") + (own.includes(card) ? "" : ", on the table")), false);
    card.replaceWith(toggle);
    return toggle;
  }

  function tap(toggle) {
    turn(toggle, !isOn(toggle));
    if (none) turn(none, false);
    changed();
  }

  function chooseNone() {
    show([]);
    turn(none, !isOn(none));
    changed();
  }

  function show(answer) {
    let left = answer;
    for (const toggle of keys) {
      turn(toggle, left.includes(toggle.dataset.card));
      left = beyond(left, [toggle.dataset.card]);
    }
  }

  const made = () =>
    keys
      .filter(isOn)
      .map((toggle) => toggle.dataset.card)
      .sort();

  function state() {
    const { length } = made();
    if (count) {
      const words = length > count ? `${length} chosen: put ${length - count} back` : `${length} of ${count} chosen`;
      return { words, isWhole: length === count };
    }
    const isWhole = length > 0 || isOn(none);
    return { words: isWhole ? `${length || "None"} chosen` : "Tap cards, or “None”", isWhole };
  }

  const inOrder = Object.keys(names);
  const fromTheTop = (some) => some.toSorted((one, other) => inOrder.indexOf(one) - inOrder.indexOf(other));

  function amiss(mine, right) {
    const [missed, extra] = [beyond(right, mine), beyond(mine, right)];
    const named = (some) => listed(fromTheTop(some).map((card) => names[card]));
    if (count && extra.length > MOST_NAMED) {
      return extra.length === count ? "None of those cards play." : `${extra.length} of those cards don't play.`;
    }
    if (count) return `Play ${named(missed)} in place of ${named(extra)}.`;
    const are = (some, so) => some.length && `${named(some)} ${some.length > 1 ? "are" : "is"} ${so}.`;
    const sentences = [are(missed, sought), are(extra, `not ${sought}`)].filter(Boolean);
    return sentences.map((words) => words[0].toUpperCase() + words.slice(1)).join(" ");
  }

  function picture(one, other) {
    let odd = beyond(one, other);
    const row = fromTheTop(one).map((card) => {
      const isOdd = odd.includes(card);
      const shown = labelled(element("span", `card${isOdd ? " lit" : ""}`), names[card] + (isOdd ? ", differs" : ""));
      shown.setAttribute("role", "img");
      shown.dataset.card = card;
      odd = beyond(odd, [card]);
      return shown;
    });
    return row.length ? element("span", "cards small", ...row) : element("p", "", "None");
  }

  return { keys, extra: none, made, show, state, amiss, picture };
}
