// Filters and searches the tiles of games/. Everything it knows about a game comes from the page and words.json.

import { searcher } from "./matching.js";
import { answersOf, fill, note, noted } from "./revisit.js";
import { fetchJson } from "./site.js";

const MOST_FOUND = 8;

const finder = document.querySelector(".finder");
const [form, picked, found, count, clear, filters] = [
  "form",
  ".finder-pick",
  ".finder-found",
  ".finder-count",
  "[type=reset]",
  "[data-filters]",
].map((selector) => finder.querySelector(selector));
const narrowing = form.querySelector("details");
const families = [...finder.querySelectorAll(".finder-family")];
const tiles = [...finder.querySelectorAll("[data-game]")];

// Until the full words arrive, or if they never do, a tile's own text is searched.
let search = searcher(tiles, (tile) => [
  [tile.querySelector(".tile-title").textContent, 12],
  [tile.textContent, 2],
]);
let showing = tiles;
let lastPicked = null;
let wordsAskedFor = false;

async function loadWords() {
  if (wordsAskedFor) return;
  wordsAskedFor = true;
  const words = await fetchJson(finder).catch(() => null);
  wordsAskedFor = words !== null;
  if (!words) return;
  search = searcher(tiles, (tile) => words[tile.dataset.game]);
  finder.dataset.ready = "";
  if (form.elements.words.value) update();
}

function suits(tile, { players, kind, ...others }) {
  const seats = JSON.parse(tile.dataset.seats)[kind] ?? 0;
  return seats >= (Number(players) || 1) && Object.entries(others).every(([name, v]) => !v || tile.dataset[name] === v);
}

function update() {
  const { words, ...wanted } = Object.fromEntries(new FormData(form));
  const searching = words.trim() !== "";
  if (searching) loadWords();
  showing = (searching ? search(words) : tiles).filter((tile) => suits(tile, wanted));
  if (searching) showing = showing.slice(0, MOST_FOUND);

  found.replaceChildren(...(searching ? showing.map((tile) => tile.cloneNode(true)) : []));
  for (const copy of found.children) copy.hidden = false;
  found.hidden = !searching;
  for (const tile of tiles) tile.hidden = searching || !showing.includes(tile);
  for (const family of families) family.hidden = !family.querySelector("[data-game]:not([hidden])");

  const narrowed = Object.values(wanted).filter(Boolean).length;
  filters.textContent = `${narrowed} set`;
  filters.hidden = !narrowed;
  clear.hidden = !searching && !narrowed;
  finder.querySelector(".finder-families").hidden = !clear.hidden;
  form.elements.pick.disabled = !showing.length;
  const games = `${showing.length} ${showing.length === 1 ? "game" : "games"}${searching ? ", likeliest first" : ""}`;
  count.textContent = showing.length ? games : `No game fits. Try ${narrowed ? "fewer filters" : "other words"}.`;
}

function remember() {
  note({ answers: answersOf(form), isOpen: narrowing.open, picked: !picked.hidden && lastPicked.dataset.game });
}

function change() {
  picked.hidden = true;
  update();
  remember();
}

function showPicked(tile) {
  lastPicked = tile;
  const kicker = Object.assign(document.createElement("p"), { className: "kicker", textContent: "Next, we play" });
  picked.hidden = false;
  picked.replaceChildren(kicker, tile.firstElementChild.cloneNode(true));
}

function pick() {
  const others = showing.length > 1 ? showing.filter((tile) => tile !== lastPicked) : showing;
  showPicked(others[Math.floor(Math.random() * others.length)]);
  remember();
  picked.scrollIntoView({ block: "nearest" });
}

form.addEventListener("input", change);
form.addEventListener("focusin", loadWords);
form.addEventListener("reset", () => setTimeout(change));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  found.querySelector("a")?.focus(); // also puts a phone's keyboard away
});
form.elements.pick.addEventListener("click", pick);
narrowing.addEventListener("toggle", remember);

if (noted.answers) fill(form, noted.answers);
narrowing.open = noted.isOpen ?? matchMedia("(min-width: 44rem)").matches;
const pickedBefore = tiles.find((tile) => tile.dataset.game === noted.picked);
if (pickedBefore) showPicked(pickedBefore);
update();
