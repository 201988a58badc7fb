// Asks the browser not to clear what this site has saved, and says so where it won't promise.

import { html, useEffect, useState } from "./ui.js";

// Every browser on an iPhone is Safari inside. An icon on the home screen is spared its weekly clearing.
const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
export const clearsWeekly = isSafari && !isInstalled;

let answer;
const isPromised = () => (answer ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false));

/** Whether the browser has refused. It is asked only once there is something to keep, since Firefox asks the visitor. */
export function useAtRisk(hasSaved = true) {
  const [isRefused, setRefused] = useState(false);
  useEffect(() => {
    if (hasSaved) isPromised().then((yes) => setRefused(!yes));
  }, [hasSaved]);
  return hasSaved && isRefused;
}

/** `what` has just been saved, and the children say how to make sure of it. */
export function AtRisk({ what, children }) {
  if (!useAtRisk()) return null;
  return clearsWeekly
    ? html`<p class="notice at-risk"><b>Safari erases ${what} after a week without a visit.</b> ${children}</p>`
    : html`<p class="hint at-risk">This browser may erase ${what} when it is short of space. ${children}</p>`;
}
