// "Keep this on my phone": installs the service worker, shows how it goes, and removes it again.

import { keeper } from "./edition.js";
import { AtRisk, clearsWeekly } from "./lasting.js";
import { root, url } from "./site.js";
import { html, render, useEffect, useRef, useState } from "./ui.js";

const CACHE = `pokerrules:${root}`;
const STALLED_MS = 30_000;

const NOTICES = {
  keeping: ["", "Fetching the book…"],
  kept: ["good", "The book is on this phone. It works with no signal."],
  gone: ["error", "This phone has cleared some or all of the book, so it needs a signal again. Keep it once more."],
  stopped: ["", "Stopped. Keep it again when you like: it carries on where it left off."],
  failed: ["error", "The download stopped. Check your signal and try again: it carries on where it left off."],
};
const TROUBLES = {
  QuotaExceededError: "There isn't room on this phone. Free some space and try again.",
  DataError: "Part of the book arrived changed, perhaps because a new edition is going up. Try again in a few minutes.",
  SecurityError: "This browser won't let the book be kept. A private window, or blocked cookies, may be why.",
};

const reached = (worker) =>
  new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", check);
    check();
  });

/** A browser may clear the files and leave the worker, so go by the list that the worker put among them. */
async function isWhole() {
  try {
    const needed = await (await caches.match(`${root}?contents`, { cacheName: CACHE })).json();
    const stored = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
    return needed.every((key) => stored.has(key));
  } catch {
    return false;
  }
}

async function outcome(worker) {
  // A worker that served this page is ready, though WebKit may call it "activating" for as long as the page is open.
  if (worker !== navigator.serviceWorker.controller && !(await reached(worker))) return "failed";
  return (await isWhole()) ? "kept" : "gone";
}

const halt = (registration) => registration?.installing?.postMessage("stop");

/** Only a new worker fetches files. The browser makes one for a new address, once the one before has ended. */
async function startWorker() {
  halt(await keeper());
  const { installing } = await navigator.serviceWorker.register(url(`keeper.js?${Date.now()}`));
  installing.addEventListener("statechange", () => {
    if (installing.state === "installed") installing.postMessage("take-over");
  });
  return installing;
}

async function remove() {
  const registration = await keeper();
  halt(registration);
  await registration?.unregister();
  await caches.delete(CACHE);
  location.reload(); // the worker serves a page until it is left
}

function Keep() {
  const [state, setState] = useState("checking");
  const [progress, setProgress] = useState(0);
  const [trouble, setTrouble] = useState(null);
  const attempt = useRef({});

  async function follow(worker) {
    const { current } = attempt;
    const found = await outcome(worker);
    if (!current.isStopped) setState(found);
  }

  async function check() {
    const registration = await keeper();
    const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
    if (!registration?.active) setState(worker ? "keeping" : "not kept");
    if (worker) follow(worker);
  }

  async function keep() {
    const current = {};
    attempt.current = current;
    setTrouble(null);
    setState("keeping");
    try {
      const worker = await startWorker();
      if (current.isStopped) worker.postMessage("stop");
      else await follow(worker);
    } catch (error) {
      if (current.isStopped) return;
      setTrouble(error.name);
      setState("failed");
    }
  }

  function stop(why) {
    attempt.current.isStopped = true;
    setState(why);
    keeper().then(halt);
  }

  useEffect(() => {
    navigator.serviceWorker.onmessage = ({ data: { keeping } }) => {
      if (keeping?.trouble) setTrouble(keeping.trouble);
      else if (keeping) setProgress(keeping.progress);
    };
    check();
  }, []);

  useEffect(() => {
    if (state !== "keeping") return;
    const timer = setTimeout(stop, STALLED_MS, "failed");
    return () => clearTimeout(timer);
  }, [state, progress]);

  // A phone may keep this page open for longer than it keeps the book.
  useEffect(() => {
    document.onvisibilitychange = state === "kept" ? check : null;
  }, [state]);

  const [mood, message] = NOTICES[state] ?? ["", null];
  const isPartial = ["gone", "stopped", "failed"].includes(state);
  return html`
    <p class="notice ${mood}" role="status">${(state === "failed" && TROUBLES[trouble]) || message}</p>
    ${
      state === "keeping" &&
      html`<progress max="1" value=${progress} aria-label="Fetching the book" />
        <p class="buttons"><button class="button" onClick=${() => stop("stopped")}>Stop</button></p>`
    }
    ${(state === "not kept" || isPartial) && html`<button class="button primary block" onClick=${keep}>Keep this on my phone</button>`}
    ${isPartial && html`<button class="button quiet block" onClick=${remove}>Clear away what was fetched</button>`}
    ${state === "kept" && html`<${AtRisk} what="the book">${clearsWeekly ? "To stop that, give it an icon, as below." : "Look here before a game."}<//>`}
    ${state === "kept" && html`<button class="button" onClick=${remove}>Remove it from this phone</button>`}
  `;
}

// Without a service worker, the page's own words say what is needed.
if (navigator.serviceWorker) {
  const place = document.querySelector("#keep");
  place.replaceChildren();
  render(html`<${Keep} />`, place);
}
