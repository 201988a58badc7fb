// One answer of the core, played out: its frames pass, a showdown waits, and then comes a question or the ending.

import { Markup, useCall } from "../house/parts.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { Moves } from "./moves.js";

const GAP = 4;
const LONGEST_PAUSE = 2400;
const pauseFor = ({ words }) => Math.min(LONGEST_PAUSE, 350 + 16 * words.replace(/<[^>]*>/g, "").length);

/** `onSaid` hears every line so far. `next` is the button that ends a deal, and `children` follow its debrief. */
export function Stage({ view, hasCoach, onMove, onSaid, next, children }) {
  const { frames, question, ending, hand, isResumed } = view;
  const end = question ? frames.length : frames.length - 1;
  const [at, setAt] = useState(isResumed ? end : 0);
  // The person's, at this showdown; null for one that they passed up. A deal that is over is not asked about again.
  const [calls, setCalls] = useState(isResumed && ending ? [null] : []);
  const [isSent, setSent] = useState(false); // a move, to which the opponents have yet to reply
  const coach = useCall("play.coach", hasCoach && question && { hand });
  const debrief = useCall("play.debrief", ending && { hand });
  const [cloth, dock] = [useRef(), useRef()];

  const frame = frames[at];
  const showdown = frame?.showdown;
  const asked = hasCoach && !calls.includes(null) && showdown?.calls[calls.length];
  const isOver = ending && at === end && !asked;
  const goTo = (place) => {
    setCalls([]);
    setAt(place);
  };
  const send = async (move) => {
    setSent(true);
    await onMove(move);
    setSent(false);
  };
  const skip = () => {
    const stop = frames.findIndex((each, place) => place > at && each.showdown);
    goTo(stop < 0 ? end : stop);
  };

  useEffect(() => {
    if (!frame || showdown) return;
    const timer = setTimeout(goTo, pauseFor(frame), at + 1);
    return () => clearTimeout(timer);
  }, [at]);
  useEffect(() => onSaid(frames.slice(0, asked ? at : at + 1).map((each) => each.words)), [at, !asked]);
  useLayoutEffect(() => {
    const felt = cloth.current.getBoundingClientRect();
    const covered = (part) => part.getBoundingClientRect().bottom + GAP - dock.current.getBoundingClientRect().top;
    if (showdown || (frame && felt.top < 0)) cloth.current.closest(".play-stage").scrollIntoView();
    else if (!frame) {
      // The person's cards must show above the dock. The coach does too, unless that would push a seat off the top.
      const room = cloth.current.querySelector(".play-across").getBoundingClientRect().top;
      const forTheCoach = Math.min(covered(cloth.current.nextElementSibling), room);
      scrollBy(0, Math.max(0, covered(cloth.current.querySelector(".mine")), forTheCoach));
    }
    // The button that was pressed has gone, and the keyboard's place with it.
    if (document.activeElement === document.body) dock.current.focus({ preventScroll: true });
  }, [at, calls.length, coach.result]);

  const button = (words, onClick, look = "") =>
    html`<button key=${words} type="button" class="button ${look}" onClick=${onClick}>${words}</button>`;
  const prompt = (words) => html`<p class="play-prompt">${words}</p>`;
  const row = (...buttons) => html`<div class="play-moves">${buttons}</div>`;
  const line = (shown) => shown && html`<${Markup} as="p" class="play-line" from=${shown.words} />`;

  function docked() {
    if (!frame) {
      return html`<div>${line(frames.at(-1))} ${prompt(question.words)}</div><${Moves} question=${question} onMove=${send} />`;
    }
    if (asked) {
      const answers = asked.answers.map((each) => button(each.name, () => setCalls([...calls, each])));
      return [
        prompt(asked.words),
        row(...answers),
        row(button("Just show me", () => setCalls([...calls, null]), "quiet")),
      ];
    }
    if (isOver) return [prompt(ending.words), row(next)];
    return showdown ? row(button("Play on", () => goTo(at + 1), "primary")) : [line(frame), row(button("Skip", skip))];
  }

  const phase = frame ? (showdown ? `showdown ${at} ${calls.length}` : "passing") : "asking";
  const felt = showdown ? (asked ? showdown.hands : showdown.verdict) : (frame ?? question).felt;
  const judged = (call) =>
    call && html`<${Markup} as="p" class="notice ${call.isRight ? "good" : "error"}" from=${call.said} />`;
  return html`
    <div role="status">${!asked && calls.map(judged)}</div>
    <div ref=${cloth} class="play-cloth ${!frame && question.hasOwnCards ? "picking" : ""}">
      <${Markup} class=${showdown ? "play-showdown" : "play-felt"} from=${felt} />
    </div>
    <div class="play-coach" role="status" aria-label="The coach">
      ${!frame && hasCoach && coach.result && html`<${Markup} from=${coach.result} />`}
    </div>
    ${isOver && html`<section class="play-debrief"><${Markup} aria-busy=${!debrief.result} from=${debrief.result ?? ""} />${children}</section>`}
    <div class="play-dock" key=${phase} ref=${dock} tabindex="-1" role="group" data-phase=${phase.split(" ")[0]} aria-busy=${isSent}
      aria-label=${frame ? asked?.words || (isOver ? ending.words : "The hand") : `Your turn. ${question.words}`}>
      ${docked()}
    </div>`;
}
