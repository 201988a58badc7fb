// Small pieces that the checker's screens share.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { useBack } from "./history.js";

/** The page's own data, written by the build: games, their forms, and the cards' names. */
export const book = JSON.parse(document.getElementById("table-data").textContent);

export const cardName = (card) => book.cards[card].name;
export const cardSign = (card) => book.cards[card].sign;
export const rankSign = (rank) => cardSign(`${rank}s`).slice(0, -1);

export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** One of a few: `choices` are `[value, words]`. */
export const Segments = ({ label, choices, value, onChoose }) => html`
  <div class="segmented" role="group" aria-label=${label}>
    ${choices.map(
      ([each, words]) =>
        html`<button type="button" aria-pressed=${each === value} onClick=${() => onChoose(each)}>${words}</button>`,
    )}
  </div>`;

export function Dialog({ title, onClose, children }) {
  const dialog = useRef();
  useLayoutEffect(() => dialog.current.showModal(), []);
  useBack(onClose);
  return html`
    <dialog class="table-dialog" ref=${dialog} aria-label=${title} onClose=${onClose}>
      <header>
        <h2>${title}</h2>
        <button type="button" class="button" onClick=${onClose}>Close</button>
      </header>
      ${children}
    </dialog>`;
}

/** The bar under the thumb. The page is told its height, so that nothing ends up behind it. */
export function Dock({ children }) {
  const dock = useRef();
  const measure = () => document.documentElement.style.setProperty("--dock", `${dock.current.offsetHeight}px`);
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(dock.current);
    return () => observer.disconnect();
  }, []);
  return html`<div class="table-dock no-print" ref=${dock}><div>${children}</div></div>`;
}

export function useMedia(query) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** The latest answer of `ask()`, asked again when `key` changes: `{value}` or `{error}`, and `stale` meanwhile. */
export function useAnswer(key, ask) {
  const [answer, setAnswer] = useState({});
  useLayoutEffect(() => {
    let wanted = true;
    Promise.resolve(ask()).then(
      (value) => wanted && setAnswer({ key, value }),
      (error) => wanted && setAnswer({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...answer, stale: answer.key !== key };
}
