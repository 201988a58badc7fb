// The service worker. The build puts EDITION above this: the hash and size of every file to keep, by path.
//
// A file is stored under its hash alone. So an update downloads only what changed and not what moved, an interrupted
// one resumes, and this edition is never touched by the next, which takes over only when it has all of its files.

const ROOT = registration.scope;
const CACHE = `pokerrules:${ROOT}`;
const CONTENTS = `${ROOT}?contents`; // what this edition stores, for the page that says whether it is all still here
const AT_ONCE = 6;
const REPORT_MS = 100;
const downloads = new AbortController();

const keyOf = (path) => `${ROOT}?${EDITION[path].hash}`;

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(settleIn()));
addEventListener("message", ({ data }) => {
  if (data === "take-over") skipWaiting();
  if (data === "stop") downloads.abort();
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  if (request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length) + (address.endsWith("/") ? "index.html" : "");
  if (Object.hasOwn(EDITION, path)) event.respondWith(kept(path, request));
  else if (Object.hasOwn(EDITION, `${path}/index.html`)) event.respondWith(Response.redirect(`${address}/${search}`));
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(notKept));
});

/** A file is missing only if the store has been cleared, and then the site must still open. */
async function kept(path, request) {
  return (await caches.match(keyOf(path), { cacheName: CACHE })) ?? fetch(request);
}

function notKept() {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>No signal</title>
    <h1>No signal</h1><p>That isn't kept on this phone. Sheets to print need a connection.</p>
    <p><a href="${ROOT}">Back to the book</a></p>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** A file of this edition, and of no other: the host may be halfway through publishing the next. */
async function download(path, onArrival) {
  const address = new URL(path.replace(/(^|\/)index\.html$/, "$1"), ROOT);
  const response = await fetch(address, { cache: "no-cache", signal: downloads.signal });
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    onArrival(chunk.value.length);
  }
  const content = await new Blob(chunks).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== EDITION[path].hash) throw new DOMException(`${path} is not of this edition`, "DataError");
  return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function tell(keeping) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage({ keeping });
}

async function keepEverything() {
  const cache = await caches.open(CACHE);
  const have = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(EDITION).filter((path) => !have.has(keyOf(path)));
  const sizeOf = (paths) => paths.reduce((sum, path) => sum + EDITION[path].size, 0);
  const total = sizeOf(Object.keys(EDITION));
  let done = total - sizeOf(missing);
  let reportedAt = 0;

  // By the byte, since the page takes silence for a stall, and the runtime is one large file.
  function onArrival(bytes) {
    done += bytes;
    if (Date.now() - reportedAt < REPORT_MS) return;
    reportedAt = Date.now();
    tell({ progress: done / total });
  }

  async function work() {
    for (let path = missing.pop(); path; path = missing.pop()) {
      await cache.put(keyOf(path), await download(path, onArrival));
    }
  }

  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    downloads.abort();
    await tell({ trouble: error.name });
    throw error;
  }
}

async function settleIn() {
  const cache = await caches.open(CACHE);
  const keys = Object.keys(EDITION).map(keyOf);
  await cache.put(CONTENTS, new Response(JSON.stringify(keys)));
  await Promise.all([clients.claim(), dropAllBut(cache, new Set([CONTENTS, ...keys]))]);
}

async function dropAllBut(cache, ours) {
  const others = (await cache.keys()).filter((request) => !ours.has(request.url));
  if (registration.installing || registration.waiting) return; // some are the next edition's, which tidies in its turn
  await Promise.all(others.map((request) => cache.delete(request)));
}
