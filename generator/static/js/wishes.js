// What a player wants of a game, read from their words: "something cheap for seven, no wild cards".

import { NUMBERS, spelt } from "./wording.js";

const MANY = `${NUMBERS.slice(2).join("|")}|\\d+`;
const wish = (pattern, filter, value) => ({ pattern: new RegExp(`\\b(?:${pattern})\\b`, "g"), filter, value });

// Each names a filter of the finder, and its value. These mean the same whatever stands beside them.
const FIRM = [
  wish(`(?:for )?(${MANY}) (?:players?|people|guys|of us|handed)`, "players"),
  wish(`(?<!pay )for (${MANY})(?! (?:cards?|of|or|to|stud|draw|cents|high|low)\\b)`, "players"),
  wish("heads up", "players", "2"),
  wish("(?:no|non|not|nothing|nothing is|without|without any) wilds?(?: ?cards?)?", "wild", "no"),
  wish("(?:no|not|without) (?:split(?: pots?)?|high low)|one win|win takes? all", "split", "no"),
  wish("cheap(?:er|est)?|inexpensive|low (?:stakes|cost)|not (?:too )?expensive", "cost", "1"),
  wish("expensive|pricey|high stakes|big pots?", "cost", "3"),
  wish("eas(?:y|ier|iest)|simple(?:st)?|beginners?|kids|not (?:too )?(?:hard|complicated)", "difficulty", "1"),
  wish("tricky|hard(?:est)?|complicated|difficult", "difficulty", "3"),
  wish("our games?|house games?", "ours", "yes"),
];
// Beside other words, these are part of a name or a description.
const LOOSE = [
  wish("stud", "kind", "stud"),
  wish("draw", "kind", "draw"),
  wish("(?:table|community|shared) cards?", "kind", "table"),
  wish("wilds?(?: ?cards?)?", "wild", "yes"),
  wish("split(?: pots?)?|^high low(?: games?)?$", "split", "yes"),
];
const PADDING =
  /\b(?:an?|and|are|but|can|for|fun|games?|good|i|is|learn|lots|of|one|play|poker|some|something|that|the|to|very|want|we|with)\b/g;

function take(wishes, text, wanted) {
  return wishes.reduce(
    (left, { pattern, filter, value }) =>
      left.replace(pattern, (_, count) => {
        wanted[filter] = value ?? String(NUMBERS.includes(count) ? NUMBERS.indexOf(count) : count);
        return "";
      }),
    text,
  );
}

/** `{wanted, words}`: values for the finder's filters, and whatever is left to search for. */
export function wishesIn(query) {
  const [firm, loose] = [{}, {}];
  const left = take(FIRM, spelt(query).join(" "), firm);
  const isAllWishes = !take(LOOSE, left, loose).replace(PADDING, "").trim();
  if (isAllWishes && Object.keys({ ...firm, ...loose }).length) return { wanted: { ...loose, ...firm }, words: "" };
  return { wanted: firm, words: Object.keys(firm).length ? left.replace(/\bgames?\b/g, "") : query };
}
