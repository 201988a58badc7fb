// The search page, over the index that the theme's search plugin writes.

import { element } from "./element.js";
import { searcher, wordsOf } from "./matching.js";
import { note } from "./revisit.js";
import { fetchJson } from "./site.js";

const SHOWN = 12;
const SHOWN_FROM_THE_MANUAL = 3;
const EXCERPT = 170;
const form = document.querySelector("#search");
const status = document.querySelector("#search-status");
const list = document.querySelector("#search-results");

/** The text of some HTML, or of just those elements of it. */
function textOf(html, selector = "body") {
  const parts = new DOMParser().parseFromString(html.replaceAll("<", " <"), "text/html").querySelectorAll(selector);
  return [...parts]
    .map((part) => part.textContent)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
}

/** The index has an entry for each section; a reader wants pages. */
function pagesOf(entries) {
  const pages = new Map();
  for (const { location, title, text, tags = [] } of entries) {
    const [address] = location.split("#");
    const section = { location, title: textOf(title), text: textOf(text), html: text };
    const page = pages.get(address);
    // What stands above a page's heading is only the trail that leads to it, so the heading's section takes its place.
    const isTop = !page || (page.sections.length === 1 && page.title === section.title);
    const top = { ...section, location: address };
    if (isTop) pages.set(address, { ...top, tags: page?.tags ?? tags, sections: [top] });
    else page.sections.push(section);
  }
  return [...pages.values()];
}

const fieldsOf = (page) => [
  [page.title, 14],
  [page.tags.join(". "), 6],
  [page.text, 4],
  [
    page.sections
      .slice(1)
      .map((section) => section.title)
      .join(". "),
    1.5,
  ],
  [page.sections.map((section) => section.text).join(" "), 0.3],
];

/** The manual is searched apart and listed last: it is not for players, and it quotes misspellings on purpose. */
function finder(pages) {
  const isManual = (page) => page.location.startsWith("manual/");
  const inBook = searcher(
    pages.filter((page) => !isManual(page)),
    fieldsOf,
  );
  const inManual = searcher(pages.filter(isManual), fieldsOf);
  return (query) => [...inBook(query).slice(0, SHOWN), ...inManual(query).slice(0, SHOWN_FROM_THE_MANUAL)];
}

/** The page's top, unless one section has more of the words. */
function bestSection(page, words) {
  const count = (text) => new Set(wordsOf(text).filter((word) => words.includes(word))).size;
  const score = (section) => 2 * count(section.title) + count(section.text);
  return count(page.title) >= words.length
    ? page
    : page.sections.reduce((best, next) => (score(next) > score(best) ? next : best));
}

function result(page, words) {
  const { location, title, html } = bestSection(page, words);
  const text = textOf(html, "p:not(li p), li") || textOf(page.html, "p"); // the labels of pictures make no sense alone
  const chapter = [page.location.split("/")[0], title !== page.title && title].filter(Boolean).join(" · ");
  const excerpt = text.length > EXCERPT ? `${text.slice(0, text.lastIndexOf(" ", EXCERPT))} …` : text;
  const link = element(
    "a",
    "tile",
    element("span", "kicker", chapter),
    element("span", "tile-title", page.title),
    excerpt,
  );
  link.href = `../${location}`;
  return element("li", "", link);
}

function show(find) {
  const query = form.q.value.trim();
  const found = find(query);
  list.replaceChildren(...found.map((page) => result(page, wordsOf(query))));
  if (found.length) status.textContent = found.length === 1 ? "One page." : `The ${found.length} likeliest pages.`;
  else status.textContent = query ? "Nothing found. Try other words." : "Type a name, or whatever you remember.";
  note(null, query ? `#q=${encodeURIComponent(query)}` : location.pathname);
}

const asked = (part) => new URLSearchParams(part.slice(1)).get("q");

form.q.value ||= asked(location.hash) ?? asked(location.search) ?? "";
form.addEventListener("submit", (event) => {
  event.preventDefault();
  form.q.blur(); // puts a phone's keyboard away
});
status.textContent = "Opening the index…";
try {
  const { docs } = await fetchJson(list);
  const find = finder(pagesOf(docs));
  form.addEventListener("input", () => show(find));
  // "Back to the top" would leave an address without the words.
  addEventListener("hashchange", () => {
    form.q.value = asked(location.hash) ?? form.q.value;
    show(find);
  });
  show(find);
} catch {
  status.textContent = "The index could not be loaded. Check your signal and reload the page.";
}
