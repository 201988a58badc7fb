// Sets two hands against each other. The build wrote every hand and every order of the ladder; this only looks them up.

import { houseRules } from "../house.js";
import { fetchJson } from "../site.js";

let loading = null;

export function loadComparisons() {
  loading ??= fetchJson("hands/better.json");
  loading.catch(() => {
    loading = null;
  });
  return loading;
}

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** The ids of the options that reorder the house's ladder. */
export const reordering = (book) => Object.keys(book.orderRules).filter((id) => houseRules().options[id] === true);

export const isCalled = (id) => houseRules().options.freaks?.includes(id) ?? false;

/** A hand's place from the top, under those options. */
export function placeOf(book, hand, on) {
  const order =
    book.orders[
      Object.keys(book.orderRules)
        .filter((id) => on.includes(id))
        .join(" ")
    ];
  return order.indexOf(hand.rungs.find((name) => order.includes(name)));
}

const classOf = (book, hand) => book.classes.find((each) => each.id === hand.id && !each.key.length);

/** A sentence for each freak among the hands. */
export function freakNotes(book, hands, winner) {
  const classes = hands.map((hand) => classOf(book, hand));
  const place = (hand) => placeOf(book, hand, reordering(book));
  return [...new Set(classes)].flatMap((freak, at) => {
    if (!freak?.uncalled) return [];
    const rule = `${capital(freak.said)} counts only if the dealer called it`;
    if (isCalled(freak.id)) return `${rule}, and your house always does.`;
    const other = classes[1 - at];
    const wouldLose = at === winner && other && !other.uncalled && place(other) < place(classOf(book, freak.uncalled));
    return `${rule}. If not, the hand shown is just ${freak.uncalled.said}${wouldLose ? ", and loses" : ""}.`;
  });
}

/** Where a rule of some tables, or the very top of the losing class, would turn the result round. */
function exceptions(book, winner, loser, on) {
  const losesUnder = (other, ids) => placeOf(book, other, ids) < placeOf(book, winner, ids);
  const toggled = (id) => (on.includes(id) ? on.filter((each) => each !== id) : [...on, id]);
  const tops = book.classes.filter((top) => top.id === loser.id && top.isTop && (loser.isTop || !loser.key.length));
  const top = tops.findLast((each) => losesUnder(each, on));
  const isHouseRule = losesUnder(loser, []);
  const rule =
    !isHouseRule && Object.keys(book.orderRules).find((id) => !on.includes(id) && losesUnder(loser, toggled(id)));
  return [
    top && `But ${top.said} would win.`,
    isHouseRule && "That is your house’s rule: the book has it the other way.",
    rule && `That holds unless the table agreed beforehand that ${book.orderRules[rule].toLowerCase()}`,
  ];
}

function decide(book, hands, isTied) {
  const on = reordering(book);
  const [first, second] = hands;
  const lead = placeOf(book, second, on) - placeOf(book, first, on);
  const wins = (margin, why) => {
    const [winner, loser] = margin > 0 ? hands : [second, first];
    const beats = winner.said === loser.said ? `The ${margin > 0 ? "first" : "second"} hand wins` : "";
    const headline = beats || `${capital(winner.said)} ${winner.beats} ${loser.said}`;
    return { winner: margin > 0 ? 0 : 1, headline, lines: why(winner, loser) };
  };
  if (first.id !== second.id) return wins(lead, (winner, loser) => exceptions(book, winner, loser, on));
  if (first.key.length && second.key.length && first.strength !== second.strength) {
    const why = (winner, loser) => [
      `It comes down to ${winner.lastRank[0]}: ${winner.lastRank[1]} against ${loser.lastRank[1]}.`,
    ];
    return wins(first.strength - second.strength, why);
  }
  if (lead || first.isTop !== second.isTop) return wins(lead || first.isTop - second.isTop, () => []);
  if (isTied || (first.isWhole && second.isWhole)) {
    const natural = houseRules().options["natural-beats-wild"];
    return {
      headline: "They tie",
      lines: ["Suits never break a tie.", natural && "At your house, though, fewer wild cards win."],
    };
  }
  const tieBreak = classOf(book, first).tieBreak;
  return { headline: "It depends on the ranks", lines: [`What decides: ${tieBreak.toLowerCase()}`], needsRanks: true };
}

/** `{hands, headline, lines, winner, needsRanks}`. `isTied`: the core has found no rank left to ask for. */
export function weigh(book, hands, isTied = false) {
  const outcome = decide(book, hands, isTied);
  const lines = [...freakNotes(book, hands, outcome.winner), ...outcome.lines];
  const described = hands.map((hand) => ({ ...hand, what: hands[0].id !== hands[1].id && classOf(book, hand).what }));
  return { ...outcome, hands: described, lines: lines.filter(Boolean) };
}
