// Progress packed to travel: as a file of JSON, or deflated into a link. The stream's checksum catches a damaged link.

import { url } from "../site.js";
import { isObject } from "../storage.js";
import { isWhole, sound } from "./format.js";

const VERSION = 1;
const LARGEST = 4_000_000; // bytes, packed or unpacked

const NEWER = "This progress is from a newer edition of the book. Reload the page with a signal, and try again.";
const DAMAGED = "Part of this link is missing or damaged. Copy it again, whole, or use the file.";
const NO_PROGRESS = "This is not a file of progress from this book, or it has been cut short or changed.";

export const asFile = (progress) => `${JSON.stringify({ v: VERSION, progress: sound(progress) }, null, 1)}\n`;

export async function asLink(progress) {
  const packed = new Blob([JSON.stringify(sound(progress))]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return url(`quiz/#v=${VERSION}&progress=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`);
}

async function inflated(data) {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, to) {
      size += chunk.length;
      size > LARGEST ? to.error() : to.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
  ).text();
}

/** All of it, or an error for the player: nothing is taken from a parcel that is partly bad. */
async function opened(version, read, complaint) {
  if (version > VERSION) throw new Error(NEWER);
  try {
    const tables = version === VERSION && (await read());
    if (isWhole(tables)) return sound(tables);
  } catch {
    // Why it can't be read is no help to a player.
  }
  throw new Error(complaint);
}

/** Words and punctuation around the link are ignored. */
export async function fromLink(text) {
  const [, version, data] = text.match(/(?:v=(\d+)&(?:amp;)?)?progress=([\w-]*)/) ?? [];
  if (data === undefined) throw new Error("This is not a link to somebody's progress. Copy it again, whole.");
  return opened(Number(version), async () => JSON.parse(await inflated(data)), DAMAGED);
}

// Unlike `file.text()`, a FileReader knows UTF-16 by its first bytes.
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error("This file could not be read. Choose it again."));
    reader.readAsText(file);
  });

/** A file may hold a link in place of the JSON. */
export async function fromFile(file) {
  const text = await textOf(file.slice(0, LARGEST));
  let parcel;
  try {
    parcel = JSON.parse(text);
  } catch {
    if (text.includes("progress=")) return fromLink(text);
  }
  if (!isObject(parcel) || !("progress" in parcel)) throw new Error(NO_PROGRESS);
  return opened(parcel.v, () => parcel.progress, NO_PROGRESS);
}
