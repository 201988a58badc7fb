// What the controls for made answers are built from.

export function labelled(part, words) {
  part.setAttribute("aria-label", words);
  return part;
}

/** "A", "A and B", "A, B and C". */
export const listed = (words) => [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(" and ");

/** The players' places on a felt, in the order of the seats. */
export const seatsOn = (felt) => [...felt.querySelectorAll(".seat:not(.middle)")];

export const nameOf = (seat) => seat.querySelector(".seat-name").textContent;
