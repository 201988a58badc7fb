// The page that wasn't found: its address makes a good search.

import { root } from "./site.js";

const lastPart = location.pathname.slice(root.pathname.length).split("/").filter(Boolean).at(-1) ?? "";
document.querySelector("#lost input").value = lastPart.replace(/\.html$/, "").replace(/(%\w\w|[-_+])+/g, " ");
