// The rules core, running in a worker. `call` asks it something; <runtime-status> shows how its loading goes.

import { parseRooted } from "./site.js";

const STALLED_MS = 45_000;

/** The core's refusal of bad input: `message` is for the player, and `players` and `cards` are those at fault. */
export class PokerError extends Error {
  constructor({ code, message, players, cards }) {
    super(message);
    Object.assign(this, { name: "PokerError", code, players, cards });
  }
}

const waiting = new Map();
const watchers = new Set();
const warmModules = new Set();
let status = { state: "idle", progress: 0 };
let worker = null;
let stallTimer;
let lastId = 0;
let isOutdated = false;

/**
 * Run a function of pokerrules/browser/, as in `await call("table.settle", { request })`.
 * While the runtime is loading, or has failed and awaits a retry, the promise just waits.
 */
export function call(name, args = {}) {
  return new Promise((resolve, reject) => {
    const message = { id: ++lastId, name, args: JSON.stringify(args) };
    waiting.set(message.id, { message, resolve, reject });
    if (worker) worker.postMessage(message);
    else start();
  });
}

/** Start loading now, and import these modules of pokerrules/browser/, so that the first call needn't wait. */
export function warmUp(...modules) {
  for (const module of modules) {
    warmModules.add(module);
    worker?.postMessage({ warm: module });
  }
  if (!worker) start();
}

/** Hear `{state, progress}` now and as it changes: idle, loading, ready, failed, outdated. Returns the way to stop. */
export function watchRuntime(watcher) {
  watchers.add(watcher);
  watcher(status);
  return () => watchers.delete(watcher);
}

function start() {
  report("loading");
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch (error) {
    fail(error);
    return;
  }
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message);
  };
  for (const module of warmModules) worker.postMessage({ warm: module });
  for (const { message } of waiting.values()) worker.postMessage(message);
}

function receive(data) {
  if (data.id) answer(data);
  else if (data.state === "failed") fail(data.reason);
  else report(data.state, data.progress);
}

function answer({ id, reply, crash }) {
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if (crash) {
    console.error(crash);
    reject(new Error("Something went wrong in the rules engine. Reload the page and try again."));
    return;
  }
  const { result, error } = parseRooted(reply);
  if (error) reject(new PokerError(error));
  else resolve(result);
}

function fail(reason) {
  console.warn("The runtime failed:", reason);
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = null;
  // A failure is never silent, even on a page that left no place for it.
  if (!document.querySelector("runtime-status")) {
    (document.querySelector("article") ?? document.body).prepend(document.createElement("runtime-status"));
  }
  report(isOutdated ? "outdated" : "failed");
  catchUp();
}

function report(state, progress = 0) {
  clearTimeout(stallTimer);
  if (state === "loading") stallTimer = setTimeout(fail, STALLED_MS, "the download stalled");
  status = { state, progress };
  for (const watcher of watchers) watcher(status);
}

addEventListener("online", () => status.state === "failed" && start());
addEventListener("outdated", () => {
  isOutdated = true;
  if (status.state === "failed") report("outdated");
});

const VIEWS = {
  loading: `<p role="status">Getting the rules ready…</p><progress max="1" aria-label="Loading the rules"></progress>`,
  failed: `<p role="alert">The rules engine could not load. Check your signal: nothing on this page is lost.</p>
    <button type="button" class="button">Try again</button>`,
  outdated: `<p role="alert">A new edition of this book is out, and the rules can't load until you open it.</p>
    <button type="button" class="button">Open it</button>`,
};

customElements.define(
  "runtime-status",
  class extends HTMLElement {
    connectedCallback() {
      this.unwatch = watchRuntime(({ state, progress }) => {
        if (this.dataset.state !== state) {
          this.dataset.state = state;
          this.innerHTML = VIEWS[state] ?? "";
          this.querySelector("button")?.addEventListener("click", () => (isOutdated ? location.reload() : warmUp()));
        }
        this.querySelector("progress")?.setAttribute("value", progress);
      });
    }

    disconnectedCallback() {
      this.unwatch();
    }
  },
);
