// Preact and htm in one import: html`<p onClick=${tap}>${name}</p>` needs no build step.

import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

export * from "./vendor/hooks.js";
export * from "./vendor/preact.js";
export const html = htm.bind(h);
