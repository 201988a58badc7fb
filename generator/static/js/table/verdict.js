// The verdict as the core drew it, and after it the tables that would rule otherwise.

import { adoptOptions } from "../house.js";
import { call } from "../runtime.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { linkTo } from "./links.js";
import { useAnswer } from "./parts.js";

export const Refusal = ({ answer }) =>
  html`<p id="verdict" class="notice error" role="alert" data-verdict=${answer.json}>${answer.fault.message}</p>`;

/** `onAdopt(options)` judges the hand again. `adopted` is the change that it last made, if any. */
export function Verdict({ answer, game, adopted, onAdopt }) {
  const view = useRef();
  useLayoutEffect(() => {
    view.current.focus({ preventScroll: true });
    view.current.closest(".table-app").scrollIntoView();
  }, [answer.json]);
  const others = useAnswer(JSON.stringify(answer.request), () => call("table.others", { request: answer.request }));
  const other = (each) => html`
    <li>
      <p>${each.words}</p>
      <button type="button" class="button" onClick=${() => onAdopt(each)}>Play it that way</button>
    </li>`;
  return html`
    <div id="verdict" ref=${view} tabindex="-1" data-verdict=${answer.json}
      onClick=${({ target }) => target.closest(".uncalled button") && onAdopt(answer.freak)}
      dangerouslySetInnerHTML=${{ __html: answer.html }} />
    ${adopted && html`<${KeepRule} key=${JSON.stringify(adopted)} game=${game} change=${adopted} />`}
    <div aria-busy=${others.stale} class="table-others">
      ${!others.stale && others.value?.length > 0 && html`<h3>At another table</h3><ul>${others.value.map(other)}</ul>`}
    </div>
    <${Share} link=${linkTo(answer.request)} />`;
}

function KeepRule({ game, change }) {
  const [said, setSaid] = useState(null);
  const keep = () =>
    adoptOptions(game, change).then(
      (isKept) => setSaid(isKept ? "It is now a house rule for this game." : "This browser would not save it."),
      (error) => setSaid(error.message),
    );
  return html`
    <div class="notice good" role="status">
      <p>${said ?? "Judged that way. It holds until you choose another game."}</p>
      ${!said && html`<button type="button" class="button" onClick=${keep}>Make it a house rule</button>`}
    </div>`;
}

function Share({ link }) {
  const [state, setState] = useState(null);
  useEffect(() => setState(null), [link]);
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setState("Copied. Anyone who opens it sees this verdict.");
    } catch {
      setState("Copy this link:");
    }
  }
  return html`
    <div class="table-share no-print">
      <button type="button" class="button" onClick=${copy}>Copy a link to this hand</button>
      <p class="hint" role="status">${state}</p>
      ${
        state &&
        html`<input class="input" readonly aria-label="The link" value=${link} onFocus=${({ target }) => target.select()} />`
      }
    </div>`;
}
