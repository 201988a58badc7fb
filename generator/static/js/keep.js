// "Keep this on my phone": installs the service worker, shows how it goes, and removes it again.

import { keeper } from "./edition.js";
import { root, url } from "./site.js";
import { html, render, useEffect, useState } from "./ui.js";

const TROUBLES = {
  QuotaExceededError: "There isn't room on this phone. Free some space and try again.",
  DataError: "Part of the book arrived changed, perhaps because a new edition is going up. Try again in a few minutes.",
  SecurityError: "This browser won't let the book be kept. A private window, or blocked cookies, may be why.",
};
const NO_SIGNAL = "The download stopped. Check your signal and try again: it carries on where it left off.";

const reached = (worker) =>
  new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", check);
    check();
  });

function Keep() {
  const [state, setState] = useState("checking");
  const [progress, setProgress] = useState(0);
  const [trouble, setTrouble] = useState(null);

  async function follow(registration) {
    const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
    if (!worker) return setState("not kept");
    setState("keeping");
    setState((await reached(worker)) ? "kept" : "failed");
  }

  async function keep() {
    setTrouble(null);
    setState("keeping");
    navigator.storage?.persist?.().catch(() => {}); // asks the browser not to clear it when space is short
    try {
      await follow(await navigator.serviceWorker.register(url("keeper.js")));
    } catch (error) {
      setTrouble(error.name);
      setState("failed");
    }
  }

  async function remove() {
    await (await keeper())?.unregister();
    await caches.delete(`pokerrules:${root}`);
    location.reload(); // the worker serves a page until it is left
  }

  useEffect(() => {
    navigator.serviceWorker.onmessage = ({ data: { keeping } }) => {
      if (keeping?.trouble) setTrouble(keeping.trouble);
      else if (keeping) setProgress(keeping.progress);
    };
    keeper().then(follow);
  }, []);

  const [mood, message] = {
    keeping: ["", "Fetching the book…"],
    kept: ["good", "The book is on this phone. It works with no signal."],
    failed: ["error", TROUBLES[trouble] ?? NO_SIGNAL],
  }[state] ?? ["", null];

  return html`
    <p class="notice ${mood}" role="status">${message}</p>
    ${state === "keeping" && html`<progress max="1" value=${progress} aria-label="Fetching the book" />`}
    ${["not kept", "failed"].includes(state) && html`<button class="button primary block" onClick=${keep}>Keep this on my phone</button>`}
    ${state === "kept" && html`<button class="button" onClick=${remove}>Remove it from this phone</button>`}
  `;
}

// Without a service worker, the page's own words say what is needed.
if (navigator.serviceWorker) {
  const place = document.querySelector("#keep");
  place.replaceChildren();
  render(html`<${Keep} />`, place);
}
