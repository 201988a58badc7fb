// A short quiz on these topics, as part of a page that Preact draws.

import { mountQuiz } from "../quiz.js";
import { html, useEffect, useRef } from "../ui.js";

export function Quiz({ title, topics }) {
  const place = useRef();
  useEffect(() => {
    mountQuiz(place.current, { topics });
  }, []);
  return html`<h2>${title}</h2><div ref=${place} />`;
}
