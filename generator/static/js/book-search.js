// Searches the whole book, over the index that the theme's search plugin writes.

import { searcher } from "./matching.js";
import { wordsOf } from "./wording.js";

const SHOWN = 12;
const SHOWN_FROM_THE_MANUAL = 3;

const withoutMarkup = (html) =>
  html.replace(/<[^>]*>|&#?\w+;/g, (mark) => (/^&(#x27|#39|rsquo)/.test(mark) ? "" : " "));

/** The index has an entry for each section; a reader wants pages. */
function pagesOf(entries) {
  const pages = new Map();
  for (const { location, title, text, tags = [] } of entries) {
    const [address] = location.split("#");
    const section = { location, title, html: text, text: withoutMarkup(text) };
    const page = pages.get(address);
    // What stands above a page's heading is only the trail that leads to it, so the heading's section takes its place.
    const isTop = !page || (page.sections.length === 1 && page.title === section.title);
    const top = { ...section, location: address };
    if (isTop) pages.set(address, { ...top, tags: page?.tags ?? tags, sections: [top] });
    else page.sections.push(section);
  }
  return pages;
}

const textsOf = (sections, part) => withoutMarkup(sections.map((section) => section[part]).join(". "));

/** Badugi is first a game; and a rule comes before the lesson that teaches it. */
const titleWeight = ({ location }) => (location.startsWith("games/") ? 15 : /^learn\/./.test(location) ? 5 : 14);

/** A place is a whole page, or one section of it. */
const fieldsOf = ({ page, section, said = [] }) => [
  [section ? [] : [withoutMarkup(page.title)], titleWeight(page)],
  [said, 12],
  [section ? [] : page.tags, 6],
  [section ? [withoutMarkup(section.title)] : [], 5],
  [(section ?? page).text, section ? 1.5 : 4],
  [section ? "" : textsOf(page.sections.slice(1), "title"), 1.5],
  [section ? "" : textsOf(page.sections, "text"), 0.3],
];

/** The page's top, unless one section has more of the words. */
function bestSection(page, words) {
  const count = (text) => new Set(wordsOf(text).filter((word) => words.includes(word))).size;
  // "Baseball variations" names a page and one of its headings.
  const isNamed = (section) => count(page.title) > 0 && count(`${page.title} ${section.title}`) >= words.length;
  const score = (section) =>
    isNamed(section) ? Number.POSITIVE_INFINITY : 2 * count(section.title) + count(section.text);
  return count([page.title, ...(page.location.startsWith("rules/") ? [] : page.tags)].join(" ")) >= words.length
    ? page
    : page.sections.reduce((best, next) => (score(next) > score(best) ? next : best));
}

/**
 * A function from a query to `{results, isMiss}`. Each result is a `page` and the `section` of it to open; in a miss,
 * they have only some of the words. Each of `signposts` is a `location`, and what is `said` by those who want it.
 * If the query has been answered, the pages at `about` are all that is listed.
 */
export function bookSearcher(entries, signposts) {
  const pages = pagesOf(entries);
  const pointedTo = signposts.flatMap(({ location, said }) => {
    const page = pages.get(location.split("#")[0]);
    return page ? { page, section: page.sections.find((each) => each.location === location) ?? page, said } : [];
  });
  const under = (folder) => [...pages.values()].filter((page) => page.location.startsWith(folder));
  const rules = under("rules/").flatMap((page) => page.sections.slice(1).map((section) => ({ page, section })));
  // Every game repeats the common words, so the games come last.
  const inOrder = [
    ...under("rules/"),
    ...under("").filter((page) => !page.location.startsWith("games/")),
    ...under("games/"),
  ];
  const places = [...pointedTo, ...[...new Set(inOrder)].map((page) => ({ page })), ...rules];
  // The manual is searched apart and listed last: it is not for players, and it quotes misspellings on purpose.
  const [inBook, inManual] = [false, true].map((isManual) =>
    searcher(
      places.filter(({ page }) => page.location.startsWith("manual/") === isManual),
      fieldsOf,
    ),
  );
  return (query, about = []) => {
    const answered = [...new Set(about)].flatMap((location) => pages.get(location) ?? []);
    if (answered.length) return { results: answered.map((page) => ({ page, section: page })), isMiss: false };
    const [{ found, near }, manual] = [inBook(query), inManual(query).found.slice(0, SHOWN_FROM_THE_MANUAL)];
    const once = (found.length ? found : near).filter(
      ({ page }, at, all) => all.findIndex((each) => each.page === page) === at,
    );
    const results = [...once.slice(0, SHOWN), ...manual].map(({ page, section }) => ({
      page,
      section: section ?? bestSection(page, wordsOf(query)),
    }));
    return { results, isMiss: !found.length && !manual.length };
  };
}
