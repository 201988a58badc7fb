// What the browser remembers for a visitor. Nothing here throws, whatever state the storage is in.

import { root } from "./site.js";

/**
 * One remembered value, kept as {"v": version, "data": ...}. Two rulebooks on one host don't share it.
 * `accept(data, version)` returns the data checked, and brought up to date if older; it may throw or return undefined.
 * `area` is a function, since naming a storage that is blocked throws.
 */
export function stored(
  name,
  version,
  accept = (data, found) => (found === version ? data : undefined),
  area = () => localStorage,
) {
  const key = `pokerrules:${root.pathname}:${name}`;

  function read() {
    let text;
    try {
      text = area().getItem(key);
    } catch {
      return { state: "blocked" };
    }
    if (text === null) return { state: "empty" };
    try {
      const { v, data } = JSON.parse(text);
      if (Number.isInteger(v) && v > version) return { state: "newer" };
      const value = Number.isInteger(v) ? accept(data, v) : undefined;
      return value === undefined || value === null ? { state: "corrupt" } : { state: "ok", value };
    } catch {
      return { state: "corrupt" };
    }
  }

  function attempt(change) {
    try {
      change();
      return true;
    } catch {
      return false;
    }
  }

  return {
    key,
    /** "ok", "empty", "corrupt", "blocked", or "newer" if a later edition of the site saved it. */
    state: () => read().state,
    load: (fallback = null) => read().value ?? fallback,
    /**
     * False if it was not saved: storage is blocked or full, or holds newer data, which only `clear` removes.
     * `v` is for data that an older version can hold.
     */
    save: (data, v = version) =>
      read().state !== "newer" && attempt(() => area().setItem(key, JSON.stringify({ v, data }))),
    clear: () => attempt(() => area().removeItem(key)),
  };
}

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
