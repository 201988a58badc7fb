// On every page: offer a new edition, once a kept book has all of it, or once this page's own has left the host.

import { root } from "./site.js";

/** This book's service worker, and not that of another site above it on the same host. */
export async function keeper() {
  const found = await navigator.serviceWorker?.getRegistration(root).catch(() => undefined);
  return found?.scope === root.href ? found : undefined;
}

function offer(open) {
  document.querySelector("#new-edition")?.remove();
  const notice = Object.assign(document.createElement("p"), { id: "new-edition", className: "notice no-print" });
  notice.setAttribute("role", "status");
  notice.innerHTML = `A new edition of this book is ready. <button type="button" class="button">Open it</button>`;
  notice.lastChild.onclick = open;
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
  const takeOver = () => registration.waiting?.postMessage("take-over");
  const check = () => registration.waiting && registration.active && offer(takeOver);
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();
}

addEventListener("outdated", () => {
  // The runtime makes its own offer, where the reader is waiting for it.
  if (!document.querySelector("runtime-status [role=alert]")) offer(() => location.reload());
});
if (navigator.serviceWorker) watch();
