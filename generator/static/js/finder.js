// Filters and searches the tiles of games/. Everything it knows about a game comes from the page and words.json.

import "./quick-answer.js";
import "./ready-mark.js";
import { element } from "./element.js";
import { savedHouse } from "./house.js";
import { searcher } from "./matching.js";
import { playedLately } from "./our-games.js";
import { answersOf, fill, note, noted } from "./revisit.js";
import { fetchJson, url } from "./site.js";
import { wishesIn } from "./wishes.js";
import { runTogether } from "./wording.js";

const MOST_FOUND = 8;
const MOST_NEAR = 3;

const finder = document.querySelector(".finder");
const [form, picked, found, count, clear, filters, book, answer] = [
  "form",
  ".finder-pick",
  ".finder-found",
  ".finder-count",
  "[type=reset]",
  "[data-filters]",
  ".finder-book",
  "quick-answer",
].map((selector) => finder.querySelector(selector));
const narrowing = form.querySelector("details");
const nameOf = (tile) => tile.querySelector(".tile-title").textContent;

/** With no `facts`, as for a game in words only, it passes no filter but "our games". */
function ownTile({ name, summary, link, facts }) {
  const { seats, wild, split, ...graded } = facts ?? {};
  const said = [seats && `Up to ${seats[""]} players`, wild && "Wild cards", split && "Split pot"].filter(Boolean);
  const more = said.flatMap((words) => [" ", element("span", "badge", words)]);
  const badges = element("span", "finder-badges", element("span", "badge wild", "Our own"), ...more);
  const tile = element("a", "tile", element("span", "tile-title", name), element("span", "", summary), badges);
  const mark = element("ready-mark", "");
  mark.setAttribute("game", `own:${name}`);
  if (facts) tile.append(mark);
  const item = element("li", "", Object.assign(tile, { href: link }));
  const filters = facts && { seats: JSON.stringify(seats), wild: wild ? "yes" : "no", split: split ? "yes" : "no" };
  Object.assign(item.dataset, { game: `own:${name}`, ours: "yes", ...filters, ...graded });
  return item;
}

const house = savedHouse();
const inBook = [...finder.querySelectorAll("[data-game]")].sort((a, b) => a.dataset.place - b.dataset.place);
const tiles = [...[...(house?.ownGames ?? []), ...(house?.wordGames ?? [])].map(ownTile), ...inBook];
for (const tile of inBook) if (house?.ourGames.includes(tile.dataset.game)) tile.dataset.ours = "yes";
const hasOurs = tiles.some((tile) => tile.dataset.ours);

let search;
let names;
let showing = [];
let lastPicked = null;
let wordsAskedFor = false;

/** Until the full words arrive, or if they never do, a tile's own text is searched. */
function index(words = {}) {
  const fieldsOf = (tile) => {
    const { aliases = [], summary = tile.textContent, call = "", rules = "" } = words[tile.dataset.game] ?? {};
    return [
      [[nameOf(tile)], 12],
      [aliases, 11],
      [summary, 4],
      [call, 2],
      [rules, 1],
    ];
  };
  search = searcher(tiles, fieldsOf, { completesNames: true });
  names = new Set(
    tiles.flatMap((tile) => [nameOf(tile), ...(words[tile.dataset.game]?.aliases ?? [])].map(runTogether)),
  );
}

async function loadWords() {
  if (wordsAskedFor) return;
  wordsAskedFor = true;
  const words = await fetchJson(finder).catch(() => null);
  wordsAskedFor = words !== null;
  if (!words) return;
  index(words);
  if (form.elements.words.value) update();
  finder.dataset.ready = "";
}

function suits(tile, { players, kind = "", ...others }) {
  const seats = JSON.parse(tile.dataset.seats ?? "{}")[kind] ?? 0;
  const isSeated = (!players && !kind) || seats >= (Number(players) || 1);
  return isSeated && Object.entries(others).every(([name, value]) => tile.dataset[name] === value);
}

/** The filters and the typed wishes together, and the words that are left. A search by words takes in the whole book. */
function asked() {
  const { words: typed, ours, ...set } = Object.fromEntries(answersOf(form).filter(([, value]) => value));
  const { wanted, words } = !typed || names.has(runTogether(typed)) ? { words: typed ?? "" } : wishesIn(typed);
  return { wanted: { ...set, ...(ours && !words.trim() && { ours }), ...wanted }, words: words.trim(), set };
}

function inWords({ players, ours, ...chosen }) {
  const said = Object.entries(chosen).map(
    ([name, v]) => form.querySelector(`[name=${name}][value="${v}"]`).dataset.said,
  );
  return [...said, ...(players ? [`for ${players} players`] : [])].join(", ");
}

/** `{fitting, near, said}`: the games that fit, or else the nearest, and a sentence that says which. */
function outcome({ wanted, words }) {
  const suiting = (some) => some.filter((tile) => suits(tile, wanted));
  const terms = inWords(wanted) && `: ${inWords(wanted)}`;
  const games = ({ length }) => `${length} ${wanted.ours ? "of our games" : length === 1 ? "game" : "games"}${terms}`;
  const none = { fitting: [], said: `${wanted.ours ? "None of our games" : "No game"} fits${terms}. Ask for less.` };
  if (!words) {
    const lately = playedLately();
    const place = ({ dataset }) =>
      wanted.ours && lately.includes(dataset.game) ? lately.indexOf(dataset.game) : lately.length;
    const fitting = suiting(tiles).sort((a, b) => place(a) - place(b));
    return fitting.length ? { fitting, said: `${games(fitting)}.` } : none;
  }
  const hits = search(words);
  const fitting = suiting(hits.found).slice(0, MOST_FOUND);
  const miss = `No game here ${hits.isNoName ? "goes by that name" : "fits those words"}.`;
  if (fitting.length && hits.isNoName) return { fitting, said: `${miss} These have the words in their rules:` };
  if (fitting.length) return { fitting, said: `${games(fitting)}${fitting.length > 1 ? ", likeliest first" : ""}.` };
  if (hits.found.length) return { ...none, near: hits.found, said: `${none.said} By the words alone:` };
  const near = suiting(hits.near);
  return { fitting, near, said: near.length ? `${miss} The nearest:` : miss };
}

function update() {
  const typed = form.elements.words.value.trim();
  if (typed) loadWords();
  answer.setAttribute("words", typed);
  const { wanted, words, set } = asked();
  const { fitting, near = [], said } = outcome({ wanted, words });
  const narrowed = Object.keys(set).length;
  showing = fitting;
  book.hidden = Boolean(typed || narrowed);
  clear.hidden = !book.hidden;
  found.hidden = !book.hidden && !wanted.ours;
  found.replaceChildren(
    ...(found.hidden ? [] : [...fitting, ...near.slice(0, MOST_NEAR)].map((tile) => tile.cloneNode(true))),
  );
  count.textContent = found.hidden ? "" : said;
  filters.textContent = `${narrowed} set`;
  filters.hidden = !narrowed;
  form.elements.ours.parentElement.hidden = !hasOurs || words !== "";
  form.elements.pick.disabled = !fitting.length;
}

function remember() {
  const opened = [...book.querySelectorAll(".family[open]")].map((family) => family.id);
  note({ answers: answersOf(form), isOpen: narrowing.open, opened, picked: !picked.hidden && lastPicked.dataset.game });
}

function change() {
  picked.hidden = true;
  update();
  remember();
}

function showPicked(tile) {
  lastPicked = tile;
  picked.hidden = false;
  const { game } = tile.dataset;
  const trial = Object.assign(element("a", "button quiet", "Try a hand of it first"), {
    href: url(`play/#v=1&game=${game}`),
  });
  picked.replaceChildren(element("p", "kicker", "Next, we play"), tile.firstElementChild.cloneNode(true));
  if (inBook.some((each) => each.dataset.game === game)) picked.append(trial);
}

function pick() {
  const others = showing.length > 1 ? showing.filter((tile) => tile !== lastPicked) : showing;
  showPicked(others[Math.floor(Math.random() * others.length)]);
  remember();
  picked.scrollIntoView({ block: "nearest" });
}

function openLinked() {
  const family = document.getElementById(location.hash.slice(1));
  if (!family?.matches(".family")) return;
  family.open = true;
  requestAnimationFrame(() => family.scrollIntoView()); // once our games stand above it
}

addEventListener("hashchange", openLinked);
form.addEventListener("input", change);
form.addEventListener("focusin", loadWords);
form.addEventListener("reset", () => setTimeout(change));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  (found.querySelector("a") ?? clear).focus(); // also puts a phone's keyboard away
});
form.elements.pick.addEventListener("click", pick);
finder.addEventListener("toggle", remember, true);

index();
// A house that has only games of its own plays any of the book's as well.
form.elements.ours.defaultChecked = house?.ourGames.length > 0;
if (noted.answers) fill(form, noted.answers);
narrowing.open = noted.isOpen ?? matchMedia("(min-width: 44rem)").matches;
for (const family of book.querySelectorAll(".family")) family.open = noted.opened?.includes(family.id) ?? false;
openLinked();
const pickedBefore = tiles.find((tile) => tile.dataset.game === noted.picked);
if (pickedBefore) showPicked(pickedBefore);
update();
