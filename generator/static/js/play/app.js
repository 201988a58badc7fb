// The page play/. The core plays each hand from its record, so all that is kept here is that record.

import { Markup, Problem } from "../house/parts.js";
import { finishLesson } from "../quiz-progress.js";
import { call, PokerError, warmUp } from "../runtime.js";
import { fetchJson, url } from "../site.js";
import { remember } from "../table/history.js";
import { html, render, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { Chooser, Company, Rules, ShareHand } from "./panels.js";
import { linked, nextDeal, savedSitting, saveSitting, unplayed } from "./sitting.js";
import { Stage } from "./stage.js";

const DAMAGED = "This link is damaged, or needs a newer edition of the book. Ask for it again, or choose a game.";
const NOT_RESUMED = "That hand can't be picked up again, so it is called off. Choose a game.";
const NOT_KEPT = "This browser won't keep the hand, so a reload will lose it.";
const LINES_KEPT = 200;

warmUp("play");

function App({ book }) {
  const [sitting, setSitting] = useState(savedSitting);
  const [view, setView] = useState(null); // the core's last answer
  const [isChoosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState("");
  const [said, setSaid] = useState([]);
  const now = useRef({ asked: 0 }).current;
  const stage = useRef();
  now.sitting = sitting;

  function change(changes) {
    now.sitting = { ...now.sitting, ...changes };
    setSitting(now.sitting);
    if (!saveSitting(now.sitting)) setProblem(NOT_KEPT);
  }

  /** Show the core's answer. A linked hand is kept with its page of the history, and leaves the visitor's own alone. */
  async function ask(name, args, { isLinked = false, before = [], chosen, fault } = {}) {
    const id = ++now.asked;
    now.isBusy = true;
    try {
      const answer = await call(name, { ...(await args), seed: Math.floor(Math.random() * 1e9) });
      if (id !== now.asked) return;
      const { hand, ending } = answer;
      setProblem("");
      if (isLinked && ending && now.lesson) finishLesson(now.lesson);
      if (isLinked) remember({ hand });
      else
        change({
          hand,
          isOver: Boolean(ending),
          ...(chosen && { chosen }),
          ...(ending && { chips: ending.chips, pot: ending.pot }),
        });
      if (!isLinked && location.hash) remember({}, location.pathname);
      setView({ ...answer, id, isLinked, before, isResumed: args.resume });
      setSaid(before);
    } catch (error) {
      if (id !== now.asked) return;
      setProblem(error instanceof PokerError ? (fault ?? error.message) : error.message);
      if (args.move === undefined) setView(null);
    } finally {
      if (id === now.asked) now.isBusy = false;
    }
  }

  function deal(chosen = now.sitting.chosen, fault) {
    setChoosing(false);
    ask("play.deal", nextDeal({ ...now.sitting, chosen }), { chosen, fault });
  }

  function open() {
    const { hand, chosen, isOver } = now.sitting;
    let link;
    try {
      link = linked();
    } catch {
      setView(null);
      return setProblem(DAMAGED);
    }
    now.lesson = book.lessons.find((id) => id === link.lesson); // the one that a linked hand ends
    const begun = link.hand && history.state?.hand;
    if (link.hand) {
      ask("play.turn", { hand: begun ?? link.hand, resume: Boolean(begun) }, { isLinked: true, fault: DAMAGED });
    } else if (link.chosen && (isOver || link.chosen.game !== chosen?.game || chosen.name)) deal(link.chosen, DAMAGED);
    else if (hand) ask("play.turn", { hand, resume: true }, { fault: NOT_RESUMED });
    else {
      setView(null);
      setChoosing(true);
    }
  }

  useEffect(() => {
    open();
    addEventListener("hashchange", () => /^#[\w-]+$/.test(location.hash) || open()); // an anchor asks for nothing
  }, []);
  useLayoutEffect(() => {
    if (view && !view.before.length) stage.current?.scrollIntoView();
  }, [view, isChoosing]);

  const notices = html`<runtime-status></runtime-status><${Problem}>${problem}<//>`;
  if (isChoosing || (!view && problem)) {
    const choose = (chosen) => {
      setView(null);
      setProblem("");
      deal(chosen);
    };
    const back = () => {
      setView({ ...view, isResumed: true });
      setChoosing(false);
    };
    return html`${notices}<${Chooser} book=${book} onChoose=${choose} onCancel=${view ? back : null} />`;
  }
  if (!view) return html`${notices}<p class="hint" role="status">Shuffling…</p>`;

  const { about, hand, isLinked } = view;
  const move = (move) => now.isBusy || ask("play.turn", { hand, move }, { isLinked, before: said.slice(-LINES_KEPT) });
  const again = () =>
    now.isBusy || (isLinked ? ask("play.turn", { hand: unplayed(hand) }, { isLinked, fault: DAMAGED }) : deal());
  const lesson = isLinked && now.lesson && url(`learn/${now.lesson}/`);
  const next = lesson
    ? html`<button type="button" class="button" onClick=${again}>Play it again</button>
        <a class="button primary" href="${lesson}#done">Finish the lesson</a>`
    : html`<button type="button" class="button primary" onClick=${again}>
        ${isLinked ? "Play these cards yourself" : "Deal again"}</button>`;
  const leave = lesson
    ? html`<a class="button" href="${lesson}#hand">Back to the lesson</a>`
    : html`<button type="button" class="button" onClick=${() => setChoosing(true)}>Change game</button>`;
  const afresh = () => {
    change({ chips: {}, pot: 0 });
    deal();
  };
  const lines = said.map((words, at) => html`<${Markup} as="li" key=${at} from=${words} />`);
  return html`
    <div class="play-stage" ref=${stage}>
      <header class="table-title">
        <h2>${about.name}${isLinked && !lesson && html` <small>A hand from a link</small>`}</h2>
        ${leave}
      </header>
      ${notices}
      <${Stage} key=${view.id} view=${view} hasCoach=${sitting.hasCoach} onMove=${move} next=${next}
        onSaid=${(words) => setSaid([...view.before, ...words])}>
        ${!lesson && html`<div class="buttons"><${ShareHand} hand=${hand} /></div>`}
      <//>
    </div>
    <div class="spoken" role="log" aria-label="The hand, as it goes"><ol>${lines}</ol></div>
    <label class="switch">
      <input type="checkbox" checked=${sitting.hasCoach} onChange=${() => change({ hasCoach: !sitting.hasCoach })} />
      The coach
    </label>
    <p class="hint">Your chance is your share of the pot in the long run, if nobody else folds. The coach goes by the cards, and not by who has bet.</p>
    <${Rules} about=${about} />
    <details><summary>The hand so far</summary><ol>${said.map((words) => html`<${Markup} as="li" from=${words} />`)}</ol></details>
    ${!isLinked && html`<${Company} about=${about} most=${book.mostOpponents} sitting=${sitting} onChange=${change} onAfresh=${afresh} />`}`;
}

render(html`<${App} book=${await fetchJson("play/games.json")} />`, document.querySelector("#play"));
