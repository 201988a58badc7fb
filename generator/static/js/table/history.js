// The browser's history: Back closes what lies over the hand, and a linked hand's changes are kept with its entry.

import { useLayoutEffect, useRef } from "../ui.js";

const layers = []; // each has an entry of its own, whose `depth` counts it
let isLeaving = false;
let latest = null; // what was remembered over a layer, and so is missing from the entries beneath

const depth = () => history.state?.depth ?? 0;

history.scrollRestoration = "manual"; // or closing a layer would scroll to where it was opened

function write(move, state, address) {
  try {
    history[move](state, "", address);
  } catch {
    // Safari limits how often a page may do this; the next change tries again.
  }
}

/** Keep `state` with this page of the history, so that it outlives a reload. */
export function remember(state, address) {
  write("replaceState", { ...state, depth: depth() }, address);
  latest = depth() ? { state, address: location.href } : null;
}

function keepInStep() {
  if (isLeaving) return;
  if (layers.length > depth()) write("pushState", { ...history.state, depth: depth() + 1 });
  else if (layers.length < depth()) {
    isLeaving = true;
    history.go(layers.length - depth());
  }
}

addEventListener("popstate", () => {
  if (latest?.address === location.href) remember(latest.state);
  if (!isLeaving) for (const layer of layers.splice(depth())) layer.current();
  isLeaving = false;
  keepInStep();
});
// A reload closes every layer, and keeps what was done in it.
if (depth()) remember(history.state);
keepInStep();

/** While the component is shown, the browser's Back calls `onBack`, which is to take it away. */
export function useBack(onBack) {
  const layer = useRef();
  layer.current = onBack;
  useLayoutEffect(() => {
    if (!onBack) return;
    layers.push(layer);
    keepInStep();
    return () => {
      if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
      keepInStep();
    };
  }, []);
}
