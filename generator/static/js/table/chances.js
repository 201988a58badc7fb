// The chances of a hand that isn't over, against the cards entered and any number of unknown players.

import { call } from "../runtime.js";
import { html, useEffect, useState } from "../ui.js";
import { unreadAmount } from "./money.js";
import { Dialog } from "./parts.js";
import { hasCards } from "./sheet.js";

const SHORT_OF_CARDS = ["card-count", "unknown-card"];
const NO_CARDS = "Enter the cards that you can see first. The hand need not be over.";
const NO_POT = "Somebody is all in, so first say how much is in the pot.";

/** After a refusal for want of cards, it is offered as the way on. */
export const mayBeUnfinished = (refused) => SHORT_OF_CARDS.includes(refused?.fault.code);

export function ChancesDialog({ sheet, form, makeRequest, onClose }) {
  const [request, setRequest] = useState(null);
  const [added, setAdded] = useState(null);
  useEffect(() => {
    const problem = hasCards(sheet) ? unreadAmount(sheet, form) : NO_CARDS;
    if (problem) setRequest({ problem });
    else makeRequest().then(setRequest, (error) => setRequest({ problem: error.message }));
  }, []);
  const fewest = Math.max(0, 2 - (request?.players?.filter((player) => !player.folded).length ?? 2));
  const unknown = added ?? fewest;
  const answer = useSharpening(request, unknown);
  const stepper = (sign, label, by, isBarred) => html`
    <button type="button" class="button" data-repeats aria-label=${label} aria-disabled=${isBarred}
      onClick=${() => isBarred || setAdded(unknown + by)}>${sign}</button>`;
  return html`
    <${Dialog} title="Chances" onClose=${onClose}>
      <div class="chance-stepper" role="group" aria-label="Unknown players">
        <span>Unknown players <small>whose cards you can't see</small></span>
        ${stepper("−", "One fewer", -1, unknown <= fewest)}
        <output>${unknown}</output>
        ${stepper("+", "One more", 1, !request || Boolean(answer.fault))}
      </div>
      <runtime-status />
      ${answer.fault && html`<p class="notice error" role="alert">${answer.fault.message}</p>`}
      <div class="chance-answer" aria-live="polite" aria-busy=${!answer.done}
        dangerouslySetInnerHTML=${{ __html: answer.html ?? "" }} />
      <p class="hint">${answer.assumed ?? (!answer.fault && "Dealing…")}</p>
    <//>`;
}

/** The core's latest answer. It is asked for more until it is done, or the question has changed. */
function useSharpening(request, unknown) {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let wanted = Boolean(request);
    const fail = (message) => wanted && setAnswer({ fault: { message }, done: true });
    async function sharpen() {
      if (request.problem) return fail(request.problem);
      if (!request.pot && request.players.some((player) => player.all_in)) return fail(NO_POT);
      setAnswer((last) => ({ ...last, done: false }));
      for (let done = false; wanted && !done; ) {
        const next = await call("chances.more", { request, unknown });
        if (wanted) setAnswer(next);
        done = next.done;
      }
    }
    if (wanted) sharpen().catch((error) => fail(error.message));
    return () => {
      wanted = false;
    };
  }, [request, unknown]);
  return answer;
}
