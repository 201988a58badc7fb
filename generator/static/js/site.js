// Addresses that hold under any sub-path.

// The build moves assets/ and the scripts' data to assets/<hash>/.
const edition = new URL("../", import.meta.url);
export const root = new URL("../../", edition);

/** The full address of a path from the site's root, such as "games/lowball/" or "~/games/lowball/". */
export const url = (path) => new URL(path.replace(/^~\//, ""), root).href;

/** Parse JSON from the build or the core, pointing the `~/` addresses of any HTML in it at the site's root. */
export const parseRooted = (json) =>
  JSON.parse(json.replace(/(<[a-z][^<>]* (?:href|src|action)=\\")~\//g, (_, at) => at + root.href));

/** Load this edition's JSON file by its path from the site's root, or the one that an element's `data-src` names. */
export async function fetchJson(source) {
  const address = source.dataset ? new URL(source.dataset.src, location.href) : new URL(source, edition);
  const response = await fetch(address);
  if (response.ok) return parseRooted(await response.text());
  catchUp();
  throw new Error(`${address} could not be loaded (${response.status}).`);
}
