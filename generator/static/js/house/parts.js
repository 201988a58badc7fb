// Small pieces that the house's pages share.

import { call } from "../runtime.js";
import { fetchJson } from "../site.js";
import { html, render, useEffect, useRef, useState } from "../ui.js";

export const NOT_KEPT = "This browser won't keep it. Copy the link, which holds everything.";

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A copy with this entry changed, or left out if it says nothing. */
export function withEntry(object, key, value) {
  const { [key]: _, ...others } = object ?? {};
  return value === undefined ? others : { ...object, [key]: value };
}

/** HTML that the core made, and in which it has escaped all typed text. */
export const Markup = ({ from, as = "div", ...rest }) =>
  html`<${as} ...${rest} dangerouslySetInnerHTML=${{ __html: from }} />`;

export const Problem = ({ children }) => html`<p class="notice error" role="alert">${children || null}</p>`;

export const Cautions = ({ said }) =>
  html`<div role="status">${said?.map((words) => html`<p class="notice">${words}</p>`)}</div>`;

/** The core's latest answer, as {result} or {error}. While a newer one is awaited, it is `stale`. No `args`, no call. */
export function useCall(name, args, pause = 0) {
  const asked = JSON.stringify(args || null);
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let wanted = Boolean(args);
    const hear = (heard) => wanted && setAnswer({ ...heard, asked });
    const ask = () =>
      call(name, args).then(
        (result) => hear({ result }),
        (error) => hear({ error: error.message }),
      );
    const timer = wanted && setTimeout(ask, pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [name, asked]);
  return { ...answer, stale: answer.asked !== asked };
}

// An anchor, such as that of "skip to the page", holds no rules.
const isAnchor = (hash) => /^#[\w-]+$/.test(hash);

/** The part of the address that holds rules. It stays in the address bar, so that a reload or a copy keeps them. */
export function useHash() {
  const [hash, setHash] = useState(isAnchor(location.hash) ? "" : location.hash);
  useEffect(() => {
    const follow = ({ oldURL }) =>
      isAnchor(location.hash) ? history.replaceState(null, "", oldURL) : setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash;
}

/** The label of a field whose text can't be read, if there is one. What is saved is then not what it shows. */
export function useUnreadable() {
  const [label, setLabel] = useState();
  useEffect(() => {
    const place = document.getElementById("house-app");
    const look = () => setLabel(place.querySelector("[aria-invalid=true]")?.labels[0].firstChild.textContent.trim());
    const watcher = new MutationObserver(look);
    watcher.observe(place, { subtree: true, childList: true, attributeFilter: ["aria-invalid"] });
    return () => watcher.disconnect();
  }, []);
  return label;
}

/** A section that is drawn only once it has been opened. */
export function Fold({ title, note, open = false, children }) {
  const [isOpen, setOpen] = useState(open);
  return html`
    <details open=${isOpen} onToggle=${(event) => setOpen(event.currentTarget.open)}>
      <summary>${title} ${note ? html`<span class="badge">${note}</span>` : null}</summary>
      ${isOpen && children}
    </details>`;
}

/** A question that must be answered before something is lost. */
export function Confirm({ title, yes, no, onYes, onClose, children }) {
  const dialog = useRef();
  useEffect(() => dialog.current.showModal(), []);
  const agree = () => {
    onYes();
    dialog.current.close();
  };
  return html`
    <dialog ref=${dialog} onClose=${onClose} aria-labelledby="house-question">
      <h3 id="house-question">${title}</h3>
      ${children}
      <div class="buttons">
        <button type="button" class="button" autofocus onClick=${() => dialog.current.close()}>${no}</button>
        <button type="button" class="button primary" onClick=${agree}>${yes}</button>
      </div>
    </dialog>`;
}

/** Draw an editor into #house-app once its choices have loaded, with `more` files of them by name. */
export async function startWithChoices(Editor, more = {}) {
  const place = document.getElementById("house-app");
  try {
    const named = Object.entries(more).map(async ([name, path]) => ({ [name]: await fetchJson(path) }));
    const choices = Object.assign(...(await Promise.all([fetchJson("house/choices.json"), ...named])));
    render(html`<${Editor} choices=${choices} />`, place);
  } catch {
    render(html`<${Problem}>This page could not load. Check your signal and reload it: nothing is lost.<//>`, place);
  }
}

export function turnTo(address) {
  location.assign(address);
  scrollTo(0, 0);
}

/** While there is a name, the page goes by it. */
export function useTitle(name) {
  useEffect(() => {
    if (!name) return;
    const heading = document.querySelector("h1");
    const before = [heading.textContent, document.title];
    heading.textContent = name;
    document.title = `${name} - ${before[1]}`;
    return () => {
      [heading.textContent, document.title] = before;
    };
  }, [name]);
}
