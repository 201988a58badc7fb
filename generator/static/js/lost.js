// The page that wasn't found: its address makes a good search.

import { answerAsTyped } from "./quick-answer.js";
import { root } from "./site.js";

const lastPart = location.pathname.slice(root.pathname.length).split("/").filter(Boolean).at(-1) ?? "";
const box = document.querySelector("#lost input");
box.value = lastPart.replace(/\.html$/, "").replace(/(%\w\w|[-_+])+/g, " ");
answerAsTyped(box);
