// Words as every search compares them: without case, accents, endings or the slips of a thumb.

const FILLER = new Set(
  `a an and are as at be by can do does for going happens how i if in is it its me my of on or our s that the there to we what whats
  when where which with you your`.split(/\s+/),
);
export const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
// People remember a rule in their own words. Each word here stands for the first of its line.
const ALIKE = [
  "next after following",
  "lowest smallest",
  "omaha plo",
  "holdem nlhe nlh lhe",
  "deck pack",
  "against vs versus",
  "tie tied ties chop",
  "run ran running",
  "deal dealt",
  "bet betting",
  "win won winner winning",
  "high hi",
  "low lo",
  "straight strait",
  "color colour colours",
  "neighbor neighbour neighbours",
  "center centre",
  "everybody everyone",
  "two deuce",
  "twos deuces",
  "threes treys",
  "throw toss discard",
  "sixes 6s",
];
const SAME_AS = new Map(ALIKE.map((line) => line.split(" ")).flatMap(([usual, ...all]) => all.map((w) => [w, usual])));

/** Every word as it was spelt, but for numbers, which are spelt out: "3s" is "threes". */
export function spelt(text) {
  const plain = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/\bo\/?8\b/g, "omaha 8")
    .replace(/\ball[ -]in\b(?! (a|one|the)\b)/g, "allin"); // two words that mean nothing apart
  return (plain.match(/[a-z]+|\d+(?:s\b)?/g) ?? []).map(
    (word) => SAME_AS.get(word) ?? word.replace(/\d+/, (digits) => NUMBERS[digits] ?? digits),
  );
}

const stem = (word) => word.replace(/(?<=.{3})(ing|ed|(?<!s)s)$/, "").replace(/(?<=.{3})e$/, "");

/** The words that tell one text from another. */
export const wordsOf = (text) =>
  spelt(text)
    .filter((word) => !FILLER.has(word))
    .map(stem);

/** A whole name, however it is spaced: "hold em" is "Hold'em". */
export const runTogether = (text) => stem(spelt(text.replace(/^\s*(the|an?) /i, "")).join(""));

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

export function isSlipFor(typed, word) {
  const allowed = typed.length < 4 ? 0 : typed.length < 7 ? 1 : 2;
  return allowed > 0 && Math.abs(typed.length - word.length) <= allowed && slips(typed, word) <= allowed;
}
