// The search page.

import "./quick-answer.js";
import { bookSearcher } from "./book-search.js";
import { element } from "./element.js";
import { note } from "./revisit.js";
import { fetchJson, root } from "./site.js";

const EXCERPT = 170;
const [form, status, list, often, answer] = [
  "#search",
  "#search-status",
  "#search-results",
  "#often",
  "quick-answer",
].map((selector) => document.querySelector(selector));

/** The text of some HTML, or of just those elements of it. */
function textOf(html, selector = "body") {
  const parts = new DOMParser().parseFromString(html.replaceAll("<", " <"), "text/html").querySelectorAll(selector);
  return [...parts]
    .map((part) => part.textContent)
    .join(" ")
    .replace(/\s+/g, " ")
    .trim();
}

function result({ page, section }) {
  const text = textOf(section.html, "p:not(li p), li") || textOf(page.html, "p"); // the labels of pictures make no sense alone
  const [chapter] = page.location.split("/");
  const [title, heading] = [textOf(page.title), textOf(section.title)];
  // A rule goes by its own heading; a game or a hand, by its name.
  const [above, named] = chapter === "rules" && heading !== title ? [title, heading] : [heading, title];
  const trail = above === named ? chapter : `${chapter} · ${above}`;
  const excerpt = text.length > EXCERPT ? `${text.slice(0, text.lastIndexOf(" ", EXCERPT))} …` : text;
  const link = element("a", "tile", element("span", "kicker", trail), element("span", "tile-title", named), excerpt);
  link.href = `../${section.location}`;
  return element("li", "", link);
}

function outcome({ results, isMiss }) {
  if (!results.length) return "Nothing found. Try other words.";
  if (isMiss) return "No page has all of that. These have some of it.";
  return results.length === 1 ? "One page." : `The ${results.length} likeliest pages.`;
}

const locationOf = (link) => link.href.slice(root.href.length);
let find = null;

function show() {
  const query = form.q.value.trim();
  answer.setAttribute("words", query);
  often.hidden = query !== "";
  note(null, query ? `#q=${encodeURIComponent(query)}` : location.pathname);
  if (!find) return;
  const hands = [...answer.querySelectorAll(".seat-name a")].map(locationOf);
  const found = find(query, hands.length ? [...hands, "hands/", "hands/better/"] : []);
  list.replaceChildren(...found.results.map(result));
  status.textContent = query ? outcome(found) : "";
}

const asked = (part) => new URLSearchParams(part.slice(1)).get("q");

form.q.value ||= asked(location.hash) ?? asked(location.search) ?? "";
form.addEventListener("input", show);
answer.addEventListener("answered", show);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  form.q.blur(); // puts a phone's keyboard away
});
// "Back to the top" would leave an address without the words.
addEventListener("hashchange", () => {
  form.q.value = asked(location.hash) ?? form.q.value;
  show();
});
status.textContent = "Opening the index…";
show();
try {
  const signposts = [...often.querySelectorAll("a")].map((link) => ({
    location: locationOf(link),
    said: [link.textContent, ...link.dataset.said.split(", ")],
  }));
  find = bookSearcher((await fetchJson(list)).docs, signposts);
  show();
} catch {
  status.textContent = "The index could not be loaded. Check your signal and reload the page.";
}
