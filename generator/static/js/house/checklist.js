// "Our night" as a checklist: how far the visitor has come, and one check under that house's rules.

import "../quiz.js";
import { startCheck } from "../progress/check.js";
import { isKept } from "../progress/store.js";
import { hasMark } from "../ready-mark.js";
import { html, useEffect, useRef, useState } from "../ui.js";
import { Problem, useCall, useTitle } from "./parts.js";

/** `checks` are {id, name, mark}. The page's own lists have a button for each. */
export function Standing({ checks, link }) {
  const [, redraw] = useState();
  useEffect(() => {
    addEventListener("quiz-progress", redraw);
    return () => removeEventListener("quiz-progress", redraw);
  }, []);
  const left = checks.filter(({ mark }) => !hasMark(mark));
  const passed = checks.length - left.length;
  if (!checks.length) return null;
  return html`
    <div class="panel house-standing no-print">
      <p class="kicker">Ready to sit down?</p>
      <p class="ui">
        ${left.length ? html`<b>${passed} of ${checks.length}</b> checks passed. Each is a few questions, by these rules.` : html`<b>✓ Every check passed.</b> Pull up a chair.`}
        ${!isKept() && " This browser won't keep your marks once you leave."}
      </p>
      <progress max=${checks.length} value=${passed} aria-label="Checks passed" />
      ${left.length > 0 && html`<a class="button primary" href="${link}&check=${left[0].id}">${passed ? "Next" : "First"}: ${left[0].name}</a>`}
    </div>`;
}

/** Its properties are those of `startCheck`. */
export function CheckQuiz(check) {
  const quiz = useRef();
  useEffect(() => startCheck(quiz.current, check), []);
  return html`<poker-quiz ref=${quiz} />`;
}

function Questions({ check, link }) {
  useTitle(check.difference ? "A rule of the house" : `Ready for ${check.name}?`);
  const onward = { more: () => location.assign(link), moreLabel: "Back to the checklist" };
  return html`
    <p class="lede house-written">
      ${check.difference ? `${check.name}, at ` : "As it is played at "}<a href=${link}>${check.house}</a>.
    </p>
    <${CheckQuiz} ...${check} onward=${onward} focus=${false} />`;
}

export function Check({ link, id }) {
  const { result, error } = useCall("night.check", { link, id });
  if (result) return html`<${Questions} check=${result} link=${link} />`;
  return error ? html`<${Problem}>${error}<//>` : html`<runtime-status></runtime-status>`;
}
