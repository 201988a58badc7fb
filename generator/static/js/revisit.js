// What a reader set on a page, noted in its entry of the browser's history, so that Back and a reload find it again.

/** What was last noted here, or nothing on a fresh visit. */
export const noted = history.state ?? {};

let latest = history.state;

export function note(state, address) {
  latest = state;
  try {
    history.replaceState(state, "", address);
  } catch {
    // Safari limits how often a page may do this; the next change tries again.
  }
}

export const answersOf = (form) => [...new FormData(form)];

export function fill(form, answers) {
  for (const field of form.querySelectorAll("input, select")) {
    const values = answers.filter(([name]) => name === field.name).map(([, value]) => value);
    if (["checkbox", "radio"].includes(field.type)) field.checked = values.includes(field.value);
    else field.value = values[0] ?? "";
  }
}

// A link within the page starts an entry of its own.
addEventListener("hashchange", () => note(latest));
