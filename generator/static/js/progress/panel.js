// "How you are doing", on quiz/: the score, the mistakes, and moving or forgetting it all.

import { Confirm, Fold, Problem } from "../house/parts.js";
import { html, useEffect, useRef, useState } from "../ui.js";
import { isEmpty, mistakeKey, score } from "./format.js";
import { Holdings } from "./holdings.js";
import { due, gone, owed, whenDue } from "./mistakes.js";
import { Move, Offer } from "./moving.js";
import { fromLink } from "./parcel.js";
import { isKept, progress, resetProgress } from "./store.js";

const AT_FIRST = 4; // mistakes, before the rest are folded away

function Mistakes({ mine, inWords, onRevise }) {
  const [left, past] = [owed(mine), gone(mine)];
  const list = (some, when) => html`
    <ul class="quiz-mistakes">
      ${some.map((each) => html`<li key=${mistakeKey(each)}><span>${inWords(each)}</span> ${when(each)}</li>`)}
    </ul>`;
  const dueMark = (each) =>
    html`<span class="badge ${whenDue(each) === "now" ? "due" : ""}">Due ${whenDue(each)}</span>`;
  const isDue = due(mine).length > 0;
  return html`
    ${
      left.length > 0 &&
      html`<p>A mistake comes back after a day, and again after a week. Get past it both times, and it is gone.</p>
        ${list(left.slice(0, AT_FIRST), dueMark)}
        ${left.length > AT_FIRST && html`<${Fold} title="${left.length - AT_FIRST} more">${list(left.slice(AT_FIRST), dueMark)}<//>`}
        <p class="buttons">
          <button type="button" class="button ${isDue ? "primary" : ""}" onClick=${onRevise}>
            ${isDue ? "Try those that are due" : "Practice these"}
          </button>
          ${!isDue && html`<span class="hint">They will still come back on their day.</span>`}
        </p>`
    }
    ${past.length > 0 && html`<${Fold} title="Mistakes that are gone" note=${past.length}>${list(past, () => html`<span class="badge done">Gone</span>`)}<//>`}`;
}

/** What a link to this page brings: {theirs}, or the {problem} with it. The address keeps it until it is answered. */
function useIncoming(forgetLink) {
  const [incoming, setIncoming] = useState({});
  useEffect(() => {
    const look = () =>
      location.hash.includes("progress=") &&
      fromLink(location.hash).then(
        (theirs) => setIncoming({ theirs }),
        (error) => setIncoming({ problem: `${error.message} Nothing has changed.` }),
      );
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  const answer = (words) => {
    if (location.hash.includes("progress=")) forgetLink();
    setIncoming({ words });
  };
  return [incoming, (theirs) => setIncoming({ theirs }), answer];
}

/** `nameOf(id)` names a topic of the book, and `inWords(mistake)` a mistake. */
export function Panel({ nameOf, inWords, onRevise, forgetLink }) {
  const mine = progress();
  const { answered, right } = score(mine);
  const [incoming, offer, answer] = useIncoming(forgetLink);
  const [isAsking, setAsking] = useState(false);
  const told = useRef();
  useEffect(() => {
    if (incoming.words || incoming.problem) told.current.closest(".panel").scrollIntoView();
  }, [incoming]);
  return html`
    <p class="notice good" role="status" ref=${told}>${incoming.words}</p>
    <${Problem}>${incoming.problem}<//>
    <p>${answered ? `You have ${right} right out of ${answered}.` : "Answer a few, and your score will show here."}</p>
    <${Mistakes} mine=${mine} inWords=${inWords} onRevise=${onRevise} />
    <${Fold} title="Move it to another browser"><${Move} mine=${mine} onOffer=${offer} /><//>
    ${
      isKept()
        ? html`<p class="hint">Kept in this browser, and sent nowhere.</p>`
        : html`<p class="notice">This browser won't keep your progress once you leave. Its link or its file will.</p>`
    }
    ${!isEmpty(mine) && html`<button type="button" class="button" onClick=${() => setAsking(true)}>Reset my progress</button>`}
    ${incoming.theirs && html`<${Offer} theirs=${incoming.theirs} nameOf=${nameOf} onClose=${answer} />`}
    ${
      isAsking &&
      html`<${Confirm} title="Forget all of this?" no="Keep it" yes="Forget it" onYes=${resetProgress} onClose=${() => {
        setAsking(false);
        answer();
      }}>
        <${Holdings} of=${mine} nameOf=${nameOf} />
        <p>Your house rules and your table stay. A link or a file that you have saved can bring it back.</p>
      <//>`
    }`;
}
