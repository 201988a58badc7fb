// The one page that goes to the printer. It is laid out unseen at its size on paper, so that it can be made to fit.

import { useEffect } from "../ui.js";

const LARGEST_POINTS = 15;
const EASY_POINTS = 10.5;
const SMALLEST_POINTS = 9;
const QR_SQUARE_MM = 0.5; // what a phone reads from a home printer's page
const SMALLEST_QR_MM = 30;

let sheet;

/** Make this the page that printing gives, by a button or the browser's own menu. Without `markup`, there is none. */
export async function setSheet(markup, qr) {
  sheet?.parentElement.remove();
  sheet = undefined;
  if (!markup) return;
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "sheet-holder";
  holder.innerHTML = `<div class="sheet">${markup}</div>`;
  sheet = holder.firstChild;
  addCode(qr);
  await Promise.allSettled([...document.fonts].map((font) => font.load())); // the measuring needs the real ones
  fit(holder.firstChild);
}

export function useSheet(markup, qr) {
  useEffect(() => {
    setSheet(markup, qr);
    return () => setSheet(null);
  }, [markup, qr]);
}

function addCode(qr) {
  const place = sheet.querySelector(".sheet-qr");
  if (!qr) return place.parentElement.remove();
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
  if (shrinksToFit(EASY_POINTS)) return;
  page.querySelector(".if-room")?.remove();
  if (shrinksToFit(SMALLEST_POINTS)) return;
  page.classList.add("crowded");
  const spare = [...page.querySelectorAll(".spare")];
  while (overflows() && spare.length) {
    spare.pop().remove();
    page.querySelector(".sheet-more").hidden = false;
  }
}
