// Finds things from half-remembered or misspelt words, and knows when it has not.

import { isSlipFor, runTogether, wordsOf } from "./wording.js";

const THROAT_CLEARING =
  /\b(the|that) (one|game) (where|with|that|when|in which)\b|\b(how (do (you|i|we)|to) play|rules (of|for|to))(?= \S)|(?<=\S) rules\W*$|\b(no|pot|fixed)[ -]limit(?= \S)/gi;
const LONGEST_QUERY = 200;
const LONGEST_NAME = 3; // in words: so short a query is probably a name, and must be matched whole
const ENOUGH_OF_A_DESCRIPTION = 0.4;
const TOO_LITTLE = 0.3; // even to be near
const NAME_BONUS = 1;
const HEAD_START = 0.2; // of the first item over the last

const sum = (list, value) => list.reduce((total, each, at) => total + value(each, at), 0);
const pairsOf = (words) => words.slice(1).map((word, at) => words[at] + word);

function fieldOf([text, weight]) {
  const parts = [text].flat().map(wordsOf);
  const isNames = Array.isArray(text);
  return { weight, parts, isNames, wholes: isNames ? text.map(runTogether) : [] };
}

/** For each word, and each two neighbors run together, its worth to each item. Short fields count for most. */
function indexOf(fields) {
  const lengthOf = ({ parts }) => sum(parts, (part) => part.length) / (parts.length || 1);
  const usual = fields[0]?.map((_, at) => Math.max(2, sum(fields, (own) => lengthOf(own[at])) / fields.length));
  const index = new Map();
  fields.forEach((own, item) => {
    own.forEach((field, at) => {
      const worth = field.weight / (0.4 + (0.6 * lengthOf(field)) / usual[at]);
      const words = field.parts.flatMap((part) => (field.weight < 1 ? part : [...part, ...pairsOf(part)]));
      for (const word of field.isNames ? new Set(words) : words) {
        if (!index.has(word)) index.set(word, new Map());
        index.get(word).set(item, (index.get(word).get(item) ?? 0) + worth);
      }
    });
  });
  return index;
}

/**
 * Index `items`, and return a function from a query to `{found, near, isNoName}`: the items that fit it, and those
 * that share only some of its words, each best first; and whether it looks like a name that no item has.
 * `fieldsOf(item)` gives `[text, weight]` pairs. A text that is a list holds names, and a query that says one whole
 * puts its item on top. Otherwise scoring is BM25, in which rare words count for most. Earlier items are likelier.
 * With `completesNames`, the start of a name counts as most of it.
 */
export function searcher(items, fieldsOf, { completesNames = false } = {}) {
  const fields = items.map((item) => fieldsOf(item).map(fieldOf));
  const index = indexOf(fields);
  const names = fields.map((own) => own.flatMap(({ isNames, parts }) => (isNames ? parts : [])));
  const inNames = new Set(names.flat().flatMap((name) => [...name, ...pairsOf(name)]));
  const vocabulary = [...new Set([...inNames, ...fields.flat().flatMap(({ parts }) => parts.flat())])];
  const rarity = (word) => Math.log(1 + items.length / (index.get(word)?.size ?? 1));

  /** Two words of which one means nothing alone are one word: "hold em". */
  function joined(words) {
    const whole = [];
    for (const word of words) {
      const last = whole.at(-1);
      const isOne = inNames.has(last + word) && !(inNames.has(last) && inNames.has(word));
      whole.push(isOne ? whole.pop() + word : word);
    }
    return whole;
  }

  /** What a typed word may be meant for, and how likely each is. */
  function readings(typed) {
    const isKnown = index.has(typed);
    const likeness = (word) => {
      if (typed.length > 2 && word.startsWith(typed)) return isKnown ? 0.2 : 0.7;
      return !isKnown && isSlipFor(typed, word) ? 0.6 : 0;
    };
    const others = vocabulary.map((word) => [word, likeness(word)]).filter(([, like]) => like);
    return new Map(isKnown ? [...others, [typed, 1]] : others);
  }

  function scoresFor(meant) {
    const scores = new Map();
    for (const [word, like] of meant) {
      for (const [item, worth] of index.get(word) ?? []) {
        scores.set(item, Math.max(scores.get(item) ?? 0, (like * rarity(word) * worth) / (worth + 3)));
      }
    }
    return scores;
  }

  return (query) => {
    const asked = query.slice(0, LONGEST_QUERY);
    const plain = asked.replace(THROAT_CLEARING, "");
    const wholes = [asked, plain].map(runTogether).filter(Boolean);
    const words = joined(wordsOf(plain));
    const isShort = words.length <= LONGEST_NAME;
    const meant = words.map(readings);
    const singles = meant.map(scoresFor);
    const pairs = pairsOf(words).map((pair) => scoresFor([[pair, 1]]));
    const isMisspelt = words.some((word) => !index.has(word));
    const howWhole = (name) => {
      if (wholes.includes(name)) return 1;
      if (completesNames && wholes.some((typed) => name.startsWith(typed))) return 0.5;
      return isMisspelt && wholes.some((typed) => isSlipFor(typed, name)) ? 0.1 : 0;
    };
    const isTyped = (word) => meant.some((each) => each.get(word) > 0.5);

    const ranked = items.flatMap((_, item) => {
      const named = Math.max(...fields[item].map((field) => field.weight * Math.max(0, ...field.wholes.map(howWhole))));
      const score = sum(singles, (each) => each.get(item) ?? 0) + sum(pairs, (each) => each.get(item) ?? 0) / 3;
      if (!named && !score) return [];
      // The more of one of its names the query says, the likelier an item is: "baseball" is not Blind Baseball.
      const said = names[item].map((name) => [name.filter(isTyped).length, name.length]);
      const ofAName = Math.max(0, ...said.map(([n, all]) => n && (n / all) ** 2 * Math.min(1, n / words.length + 0.5)));
      const saysAName = named > 0 || said.some(([n, all]) => n === all && all > 1);
      const fit = saysAName ? 1 : sum(words, (word, at) => singles[at].has(item) * rarity(word)) / sum(words, rarity);
      const likelihood = (0.5 + fit) * (1 + NAME_BONUS * ofAName) * (1 - (HEAD_START * item) / items.length);
      const isName = saysAName || meant.every((each) => names[item].flat().some((word) => each.has(word)));
      const fits = fit >= (isShort ? 1 : ENOUGH_OF_A_DESCRIPTION);
      if (fit < TOO_LITTLE) return [];
      return { item, named, isName, fits, score: named ? 0 : score * likelihood };
    });
    ranked.sort((a, b) => b.named - a.named || b.score - a.score);
    const those = (fits) => ranked.filter((each) => each.fits === fits).map(({ item }) => items[item]);
    return { found: those(true), near: those(false), isNoName: isShort && !ranked.some((each) => each.isName) };
  };
}
