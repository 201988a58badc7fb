// On every page of a book kept on a phone: offer a new edition once it has arrived whole.

import { root } from "./site.js";

/** This book's service worker, and not that of another site above it on the same host. */
export async function keeper() {
  const found = await navigator.serviceWorker?.getRegistration(root).catch(() => undefined);
  return found?.scope === root.href ? found : undefined;
}

function offer(registration) {
  if (!registration.waiting || !registration.active || document.querySelector("#new-edition")) return;
  const notice = Object.assign(document.createElement("p"), { id: "new-edition", className: "notice no-print" });
  notice.setAttribute("role", "status");
  notice.innerHTML = `A new edition of this book is ready. <button type="button" class="button">Open it</button>`;
  notice.lastChild.onclick = () => registration.waiting?.postMessage("take-over");
  document.querySelector("article").prepend(notice);
}

async function watch() {
  // Every open page reloads when an edition takes over, so that none goes on with another edition's core.
  let controller = navigator.serviceWorker.controller;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = navigator.serviceWorker.controller;
  });
  const registration = await keeper();
  if (!registration) return;
  const follow = () => registration.installing?.addEventListener("statechange", () => offer(registration));
  registration.addEventListener("updatefound", follow);
  follow();
  offer(registration);
}

if (navigator.serviceWorker) watch();
