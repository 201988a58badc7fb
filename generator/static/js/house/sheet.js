// The page that goes to the printer. It is laid out unseen at its size on paper, so that it can be made to fit.

import { html, useLayoutEffect, useState } from "../ui.js";
import { Confirm, Problem } from "./parts.js";

const LARGEST_POINTS = 15;
const EASY_POINTS = 10.5;
const SMALLEST_POINTS = 9;
const QR_SQUARE_MM = 0.5; // what a phone reads from a home printer's page
const SMALLEST_QR_MM = 30;

const removeSheet = () => document.querySelector(".sheet-holder")?.remove();
const loadFonts = () => Promise.allSettled([...document.fonts].map((font) => font.load()));

/** What printing gives from now on: one page, and the names of what that leaves off. */
async function setOnePage(markup, qr) {
  const sheet = layOut(markup, qr);
  await loadFonts(); // the measuring needs the real ones
  return fit(sheet);
}

/** The same, but if one page would leave anything off, the sheet runs on to more. */
async function setWhole(markup, qr) {
  const leftOff = await setOnePage(markup, qr);
  if (leftOff.length) layOut(markup, qr).classList.add("long");
  return leftOff;
}

/** Make this what the browser's own menu prints. */
export function useSheet(markup, qr) {
  // Not after the paint: by then a tap may have laid out another sheet, which this would replace.
  useLayoutEffect(() => {
    setWhole(markup, qr);
    return removeSheet;
  }, [markup, qr]);
}

/** It asks before leaving anything off. */
export function PrintButton({ markup, qr, children }) {
  const [leftOff, setLeftOff] = useState([]);
  const printIfItFits = async () => {
    const lost = await setWhole(markup, qr.result);
    setLeftOff(lost);
    if (!lost.length) window.print();
  };
  const printOnePage = async () => {
    setLeftOff([]);
    await setOnePage(markup, qr.result);
    window.print();
  };
  return html`
    <button type="button" class="button" disabled=${qr.stale} onClick=${printIfItFits}>${children}</button>
    ${
      leftOff.length > 0 &&
      html`<${Confirm} title="It won't all fit on one page" no="Cancel" yes="Print it all"
        onYes=${() => window.print()} onClose=${() => setLeftOff([])}>
        <p>One page would leave off:</p>
        <ul>${leftOff.map((words) => html`<li>${words}</li>`)}</ul>
        <button type="button" class="button" onClick=${printOnePage}>Print just one page</button>
      <//>`
    }`;
}

/** For sheets that run to as many pages as they need, and that the core is asked to `make` only now. */
export function PrintPages({ make, qr, children }) {
  const [state, setState] = useState({});
  const print = async () => {
    setState({ isBusy: true });
    try {
      layOut(await make(), qr.result).classList.add("long");
      await loadFonts();
      setState({});
      window.print();
    } catch ({ message }) {
      setState({ problem: message });
    }
  };
  return html`
    <button type="button" class="button" disabled=${qr.stale || state.isBusy} onClick=${print}>
      ${state.isBusy ? "Laying it out…" : children}
    </button>
    <${Problem}>${state.problem}<//>`;
}

function layOut(markup, qr) {
  removeSheet();
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "sheet-holder";
  holder.innerHTML = `<div class="sheet">${markup}</div>`;
  addCode(holder.querySelector(".sheet-qr"), qr);
  return holder.firstChild;
}

function addCode(place, qr) {
  if (!qr || !place) return place?.parentElement.remove();
  place.innerHTML = qr;
  const squares = place.firstChild.viewBox.baseVal.width;
  place.style.width = `${Math.max(SMALLEST_QR_MM, squares * QR_SQUARE_MM)}mm`;
}

function fit(page) {
  const overflows = () => page.scrollHeight > page.clientHeight;
  const shrinksToFit = (smallest) => {
    for (let points = LARGEST_POINTS; points >= smallest; points -= 0.5) {
      page.style.fontSize = `${points}pt`;
      if (!overflows()) return true;
    }
    return false;
  };
  if (shrinksToFit(EASY_POINTS)) return [];
  page.querySelector(".if-room")?.remove(); // its words take its place
  if (shrinksToFit(SMALLEST_POINTS)) return [];

  page.classList.add("crowded");
  const definitions = page.querySelector(".sheet-what") ? ["what each hand is, in words"] : [];
  const spare = [...page.querySelectorAll(".spare")];
  const cut = new Set();
  while (overflows() && spare.length) {
    cut.add(spare.at(-1).closest(".sheet-part"));
    spare.pop().remove();
    page.querySelector(".sheet-more").hidden = false;
  }
  const named = (part) =>
    `${part.querySelector(".spare") ? "the end of " : ""}“${part.querySelector(".sheet-heading").textContent}”`;
  return [...definitions, ...[...cut].reverse().map(named), ...(overflows() ? ["the foot of the page"] : [])];
}
