// A folded section opens when a link leads to it and for printing, and Back finds it as it was left.

import { note, noted } from "./revisit.js";

const folds = [...document.querySelectorAll("details.fold")];
const opened = () => folds.map((fold) => fold.open);
const show = (states) => {
  for (const [at, fold] of folds.entries()) fold.open = Boolean(states[at]);
};

function unfold(hash) {
  const target = document.getElementById(hash.slice(1));
  const fold = target?.matches("h2.fold") ? target.nextElementSibling : target?.closest("details.fold");
  if (!fold || fold.open) return;
  fold.open = true;
  target.scrollIntoView(); // the page may have been too short to bring it to the top
}

const all = document.querySelector(".unfold button");
const label = () => {
  all.textContent = opened().every(Boolean) ? "Fold it all away" : "Unfold it all";
};
all.onclick = () => show(opened().every(Boolean) ? [] : folds);

document.documentElement.classList.add("unfolds");
if (noted.open) show(noted.open);
else unfold(location.hash);
label();

for (const fold of folds) {
  fold.addEventListener("toggle", () => {
    label();
    note({ open: opened() });
  });
}
addEventListener("hashchange", () => unfold(location.hash));
// A link to where the address already points changes nothing else.
addEventListener("click", ({ target }) => unfold(target.closest("a[href^='#']")?.hash ?? ""));
addEventListener("beforeprint", () => {
  const before = opened();
  show(folds);
  addEventListener("afterprint", () => show(before), { once: true });
});
