// Finds things from half-remembered or misspelt words.

const FILLER = new Set(
  "a an and are as at be by for how i in is it its of on or that the to what when where which with".split(" "),
);
const NUMBERS = {
  1: "one",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  10: "ten",
};
// People remember a rule in their own words.
const SAME_AS = new Map([
  ["after", "next"],
  ["following", "next"],
  ["smallest", "lowest"],
]);
const THROAT_CLEARING = /\b(the|that) (one|game) (where|with|that|when|in which)\b/i;
const NAME_BONUS = 0.6;
const LONGEST_QUERY = 200;

const stem = (word) => word.replace(/(?<=.{3})(ing|ed|(?<!s)s)$/, "").replace(/(?<=.{3})e$/, "");

export function wordsOf(text) {
  const plain = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "");
  return (plain.match(/[a-z]+|\d+/g) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => stem(SAME_AS.get(word) ?? NUMBERS[word] ?? word));
}

/** The number of slips (a letter wrong, missing, added or swapped) between two words. */
function slips(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = swapped ? rows[i - 2][j - 2] + 1 : rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]);
      rows[i][j] = Math.min(changed, rows[i - 1][j] + 1, rows[i][j - 1] + 1);
    }
  }
  return rows[a.length][b.length];
}

function likeness(typed, word, isKnown) {
  if (typed === word) return 1;
  if (typed.length > 2 && word.startsWith(typed)) return isKnown ? 0.2 : 0.7;
  const allowed = isKnown || typed.length < 4 ? 0 : typed.length < 7 ? 1 : 2;
  return allowed && Math.abs(typed.length - word.length) <= allowed && slips(typed, word) <= allowed ? 0.6 : 0;
}

/** Each word, and each two neighbours run together, so that "crisscross" finds "criss cross". */
const withPairs = (words) => [...words, ...words.slice(1).map((word, at) => words[at] + word)];

/**
 * Index `items`, and return a function from a query to the items that match it, best first.
 * `fieldsOf(item)` gives `[text, weight]` pairs, its name first.
 * Scoring is BM25: rare words and short fields count for most.
 */
export function searcher(items, fieldsOf) {
  const fields = items.map((item) => fieldsOf(item).map(([text, weight]) => [wordsOf(text), weight]));
  const usualLength = (at) => fields.reduce((sum, own) => sum + own[at][0].length, 0) / fields.length || 1;
  const usual = fields[0]?.map((_, at) => usualLength(at));
  const index = new Map();
  fields.forEach((own, item) => {
    own.forEach(([words, weight], at) => {
      const worth = weight / (0.4 + (0.6 * words.length) / usual[at]);
      for (const word of withPairs(words)) {
        if (!index.has(word)) index.set(word, new Map());
        index.get(word).set(item, (index.get(word).get(item) ?? 0) + worth);
      }
    });
  });

  const scoresFor = (typed, exactly) => {
    const scores = new Map();
    for (const word of exactly ? [typed] : index.keys()) {
      const like = index.has(word) && likeness(typed, word, index.has(typed));
      if (!like) continue;
      const rarity = Math.log(1 + items.length / index.get(word).size);
      for (const [item, worth] of index.get(word)) {
        scores.set(item, Math.max(scores.get(item) ?? 0, (like * rarity * worth) / (worth + 3)));
      }
    }
    return scores;
  };

  return (query) => {
    const words = wordsOf(query.slice(0, LONGEST_QUERY).replace(THROAT_CLEARING, ""));
    const totals = new Map();
    withPairs(words).forEach((typed, at) => {
      const isPair = at >= words.length;
      for (const [item, score] of scoresFor(typed, isPair)) {
        totals.set(item, (totals.get(item) ?? 0) + (isPair ? score / 3 : score));
      }
    });
    for (const [item, total] of totals) {
      // The more of its own name the query says, the likelier an item is: "baseball" is not Blind Baseball.
      const [name] = fields[item][0];
      const said = name.filter((word) => words.includes(word)).length / (name.length || 1);
      totals.set(item, total * (1 + NAME_BONUS * said * said));
    }
    return [...totals].sort((a, b) => b[1] - a[1]).map(([item]) => items[item]);
  };
}
