// Addresses that hold under any sub-path.

export const root = new URL("../../", import.meta.url);

/** The full address of a path from the site's root, such as "games/lowball/" or "~/games/lowball/". */
export const url = (path) => new URL(path.replace(/^~\//, ""), root).href;

/** Parse JSON from the build or the core, pointing the `~/` addresses of any HTML in it at the site's root. */
export const parseRooted = (json) =>
  JSON.parse(json.replace(/(<[a-z][^<>]* (?:href|src|action)=\\")~\//g, (_, at) => at + root.href));

/** Load a JSON file of the site. */
export async function fetchJson(path) {
  const response = await fetch(url(path));
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return parseRooted(await response.text());
}
