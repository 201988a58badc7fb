// The page hands/better/: two classes from the house's ladder, and then their ranks for as long as they are level.

import { button, element } from "../element.js";
import { houseRules } from "../house.js";
import { note, noted } from "../revisit.js";
import { call } from "../runtime.js";
import { answerOf, drawn } from "./answer.js";
import { capital, isCalled, loadComparisons, placeOf, reordering, weigh } from "./weigh.js";

const WHOSE = ["The first hand", "The second hand"];
const place = document.querySelector("#better");

let book;
let picks = []; // the first hand, the second, and then each again with one more rank
let showing = 0;

function change(to) {
  picks = to;
  note({ picks });
  show().then(() => {
    place.querySelector("[tabindex]")?.focus({ preventScroll: true });
    if (place.getBoundingClientRect().top < 0) place.scrollIntoView();
  });
}

const pick = (hand) => () => change([...picks, hand]);
const prompt = (words) => Object.assign(element("h2", "better-prompt", words), { tabIndex: -1 });
const undo = () => button("button", () => change(picks.slice(0, -1)), "Undo");

function classes() {
  const on = reordering(book);
  const isOurs = ({ needs }) => !needs || on.includes(needs) || isCalled(needs);
  const inOrder = [...book.classes].sort((a, b) => placeOf(book, a, on) - placeOf(book, b, on));
  const grid = (some) =>
    element(
      "div",
      "better-classes",
      ...some.map((hand) => {
        const cards = Object.assign(element("span", "", drawn(hand.pictures[0])), { ariaHidden: "true" });
        const made = button("", pick(hand), element("b", "", hand.label), cards);
        made.classList.toggle("chosen", hand.label === picks[0]?.label);
        return made;
      }),
    );
  const freaks = inOrder.filter((hand) => hand.uncalled && !isOurs(hand));
  const others = element("details", "", element("summary", "", "A freak hand that isn’t on your ladder"), grid(freaks));
  return [grid(inOrder.filter(isOurs)), ...(freaks.length ? [others] : [])];
}

/** What to ask of two hands that are level so far. Null if nothing more can tell them apart. */
const questionAfter = ({ id, key }) =>
  (!key.length && book.questions[id]) ||
  call("compare.question", { hand: id, known: key, options: houseRules().options });

async function screen() {
  const [pairs, isSecond] = [picks.slice(0, picks.length - (picks.length % 2)), picks.length % 2];
  const head = (words, soFar) =>
    element(
      "header",
      "",
      element("div", "", element("p", "kicker", soFar), prompt(words)),
      ...(picks.length ? [undo()] : []),
    );
  if (!pairs.length)
    return [head(WHOSE[isSecond], isSecond ? `${capital(picks[0].said)} against…` : "Tap two"), ...classes()];

  const hands = pairs.slice(-2);
  const { needsRanks } = weigh(book, hands);
  const question = needsRanks && (await questionAfter(hands[0]));
  if (!question) {
    const answer = Object.assign(answerOf(weigh(book, hands, true)), { tabIndex: -1 });
    return [
      answer,
      element(
        "p",
        "buttons",
        button("button primary", () => change([]), "Compare two more"),
        undo(),
      ),
    ];
  }
  const answers = question.answers.map((hand) => {
    const made = button("button", pick(hand), hand.label);
    made.classList.toggle("chosen", isSecond === 1 && hand.label === picks.at(-1).label);
    return made;
  });
  const level = hands[0].key.length > 1 ? "Still level" : `Both have ${hands[0].said}`;
  return [head(`${WHOSE[isSecond]}: ${question.what}?`, level), element("div", "better-ranks", ...answers)];
}

async function show() {
  const turn = ++showing;
  place.inert = true; // until the next question is there, a tap would answer the last one again
  const parts = await screen().catch((error) => [element("p", "notice error", error.message), undo()]);
  if (turn !== showing) return;
  place.replaceChildren(...parts);
  place.inert = false;
}

try {
  book = await loadComparisons();
  // An answer in a search box links here for the ranks.
  const linked = book.classes.find(
    ({ id, key }) => id === new URLSearchParams(location.search).get("both") && !key.length,
  );
  picks = noted.picks ?? (linked ? [linked, linked] : []);
  show();
} catch {
  place.replaceChildren(element("p", "notice error", "This page could not load. Check your signal and reload it."));
}
