// What the core works out for a game under any options: examples, what usually wins, and a quiz.

import { url } from "../site.js";
import { html } from "../ui.js";
import { Markup, useCall } from "./parts.js";
import { Quiz } from "./quiz.js";

/** The checker's empty form under exactly these options. An invented game has a `name`. */
export function SettleLink({ game, options, name }) {
  const written = typeof game === "string" ? game : JSON.stringify(game);
  const called = new URLSearchParams({ v: 1, game: written, options: JSON.stringify(options), ...(name && { name }) });
  return html`<a class="button primary" href=${url(`table/#${String(called).replaceAll("+", "%20")}`)}>Settle a hand</a>`;
}

/** A part of the page that takes the core a while. */
export function Later({ title, answer, failing, children }) {
  const waiting = html`<p class="hint" role="status">${answer.error ? (failing ?? answer.error) : "Dealing…"}</p>`;
  return html`<h2>${title}</h2>${answer.result ? (children ?? html`<${Markup} from=${answer.result} />`) : waiting}`;
}

/** Each part is asked for only after the one before it has come, and the first only once `isDue`. */
export function Lessons({ game, options, name, isDue }) {
  const rules = { topic: game, options };
  const examples = useCall("quiz.examples", isDue && rules);
  const winners = useCall("invent.winners", !examples.stale && rules);
  return html`
    <${Later} title="Worked examples" answer=${examples}
      failing="These rules gave no hand with a clear winner to show. Fewer wild cards may help." />
    <${Later} title="What usually wins" answer=${winners} />
    ${winners.stale ? null : html`<${Quiz} title="Quiz" topics=${[{ ...rules, name }]} />`}`;
}
