// Draws the answer to "Which is better?": a headline, both hands on the felt, and what else should be said.

import { element } from "../element.js";
import { url } from "../site.js";
import { capital } from "./weigh.js";

const cardsIn = (picture) => picture.match(/data-card="\w+"/g) ?? [];

/** A row of cards that the core drew. */
export const drawn = (picture) => document.createRange().createContextualFragment(picture);

/** The picture of each hand, such that they have the fewest cards in common. */
function picturesOf([first, second]) {
  const shared = ([one, other]) => cardsIn(one).filter((card) => other.includes(card)).length;
  const pairs = first.pictures.flatMap((one) => second.pictures.map((other) => [one, other]));
  return pairs.reduce((best, next) => (shared(next) < shared(best) ? next : best));
}

export function answerOf({ hands, headline, lines, winner }) {
  const seats = picturesOf(hands).map((picture, at) => {
    const { id, said } = hands[at];
    const name = Object.assign(element("a", "", capital(said)), { href: url(`hands/${id}/`) });
    const head = element("div", "seat-head", element("span", "seat-name", name));
    if (at === winner) head.append(element("span", "badge", "Wins"));
    const what = hands[at].what ? [element("div", "seat-caption", hands[at].what)] : [];
    return element("div", at === winner ? "seat winner" : "seat", head, drawn(picture), ...what);
  });
  const said = lines.map((line) => element("p", "", line));
  return element("div", "felt better-answer", element("p", "better-headline", `${headline}.`), ...seats, ...said);
}
