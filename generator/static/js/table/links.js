// The checker's links, as docs/manual/links.md gives them. A request or a recipe is passed on as text,
// for the core to read.

import { url } from "../site.js";
import { isInBook } from "./games.js";
import { book } from "./parts.js";

const VERSION = "1";
const FIELDS = { request: ["v", "request"], game: ["v", "game", "options", "name"] };
const AS_DOLLARS = /:\s*(?!0\.00)\d+\.\d\d\s*[,}]/; // JSON.parse would make one cent of 1.00
const LONGEST_OPTIONS = 10_000;

/** A link in a message may take in the punctuation that follows it. */
const trimmed = (text) => text?.match(/^.*[\p{L}\p{N}}]/su)?.[0] ?? text;

export const linkTo = (request) => url(`table/#v=${VERSION}&request=${encodeURIComponent(JSON.stringify(request))}`);

/** The page of a game that somebody invented. */
export const linkToInvented = (name, { game, options }) =>
  url(`house/invent/#v=1&game=${encodeURIComponent(JSON.stringify({ name, deal: game, options }))}`);

/** A refusal of the page's own, in the shape that the core gives one. */
export function refusal(code, message) {
  const fault = { code, message };
  return { json: JSON.stringify({ error: fault }), fault };
}

const broken = (message, code = "bad-request") => ({ refused: refusal(code, message) });
const damaged = (what) => broken(`This link is damaged: ${what}. Ask for it to be sent again.`);

/** One of `{}` for no link, `{request}`, `{chosen}` for an empty form (perhaps of a `recipe`), and `{refused}`. */
export function readLink(hash) {
  if (!hash.includes("=")) return {};
  const fields = new URLSearchParams(hash.slice(1));
  const version = trimmed(fields.get("v"));
  if (/^[2-9]$|^[1-9]\d+$/.test(version)) return broken("This link was made by a newer edition of this site.");
  if (version !== VERSION) return damaged("it doesn't say which version it is");
  const kind = Object.keys(FIELDS).find((each) => fields.has(each));
  if (!kind) return damaged("it holds no hand and no game");
  const names = [...fields.keys()];
  if (names.some((name, at) => !FIELDS[kind].includes(name) || names.indexOf(name) < at)) {
    return damaged("it has a part that doesn't belong");
  }
  return kind === "request" ? { request: fields.get("request") } : readGame(fields);
}

function readGame(fields) {
  const [game, text, name] = [trimmed(fields.get("game")), trimmed(fields.get("options")), fields.get("name")];
  const recipe = fields.get("game").trimStart().startsWith("{") && fields.get("game");
  if (!recipe && !isInBook(game)) return broken("This link names a game that is not in this book.", "unknown-game");
  if (text?.length > LONGEST_OPTIONS || [...(name ?? "")].length > book.limits.name) {
    return broken("This link is too long to be a game.", "limit");
  }
  if (AS_DOLLARS.test(text)) return broken("This link gives a price in dollars, where it takes cents.", "bad-option");
  let options = null;
  try {
    if (text !== null) options = JSON.parse(text);
    if (text !== null && options.constructor !== Object) throw new TypeError("not an object");
  } catch {
    return damaged("its rules can't be read");
  }
  return { recipe, chosen: { game, options, title: name || null } };
}
