// The checker's page: the night's own table, or a hand that came in a link and leaves that table alone.

import { call } from "../runtime.js";
import { stored } from "../storage.js";
import { html, render, useEffect, useLayoutEffect, useState } from "../ui.js";
import { linkTo, readLink, refusal } from "./links.js";
import { book, isGame, useAnswer } from "./parts.js";
import { acceptSheet, cleared, hasCards, newSheet, withGame } from "./sheet.js";
import { Table } from "./table.js";
import { Refusal } from "./verdict.js";

const VERSION = 1;

function accept(data, version) {
  const sheet = version === VERSION ? acceptSheet(data) : undefined;
  return sheet && (isGame(sheet.game) ? sheet : { ...sheet, game: null });
}

const store = stored("table", VERSION, accept);
let unsaved = null; // the night's sheet, where the browser won't keep it

function saveNight(sheet) {
  const isSaved = store.save(sheet);
  unsaved = isSaved ? null : sheet;
  return isSaved;
}

const loadNight = () => unsaved ?? store.load() ?? newSheet();

function App() {
  const [visit, setVisit] = useState(() => ({ link: readLink(location.hash), count: 0 }));
  const reopen = () => setVisit(({ count }) => ({ link: readLink(location.hash), count: count + 1 }));
  const goHome = (move = "pushState") => {
    history[move](null, "", location.pathname + location.search);
    reopen();
  };
  useEffect(() => {
    const changedElsewhere = ({ key }) => key === store.key && !location.hash && reopen();
    // A plain anchor, such as the skip link's, is no reason to start again.
    addEventListener("hashchange", ({ oldURL, newURL }) => /#.*=/.test(oldURL + newURL) && reopen());
    addEventListener("storage", changedElsewhere);
  }, []);

  const { link, count } = visit;
  const Screen = link.refused ? Broken : link.chosen ? Starting : "request" in link ? Linked : Night;
  return html`<${Screen} key=${count} ...${link} goHome=${goHome} />`;
}

function Night() {
  const [first] = useState(loadNight);
  const [isKept, setKept] = useState(!unsaved);
  return html`
    ${!isKept && html`<p class="notice">This browser won't save the table, so a reload would lose it.</p>`}
    <${Table} first=${first} onSave=${(sheet) => setKept(saveNight(sheet))} />`;
}

const Broken = ({ refused, goHome }) => html`
  <${Refusal} answer=${refused} />
  <button type="button" class="button primary" onClick=${() => goHome()}>Go to my table</button>`;

/** A link to a game's empty form. It asks before clearing any cards. */
function Starting({ chosen, goHome }) {
  const night = loadNight();
  const mustAsk = night.game && hasCards(night);
  const start = () => {
    saveNight(withGame({ ...cleared(night), pot: mustAsk ? null : night.pot }, chosen));
    goHome("replaceState");
  };
  useLayoutEffect(() => {
    if (!mustAsk) start();
  }, []);
  const nameOf = ({ title, game }) => title ?? book.games[game].name;
  return (
    mustAsk &&
    html`
    <div class="panel">
      <p>You have cards entered for a hand of ${nameOf(night)}.</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick=${start}>Clear them and start ${nameOf(chosen)}</button>
        <button type="button" class="button" onClick=${() => goHome("replaceState")}>Keep them</button>
      </div>
    </div>`
  );
}

/** Changes to a linked hand are kept with its entry in the browser's history, so they too outlive a reload. */
function remember(state, address) {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Safari limits how often a page may do this; the next change tries again.
  }
}

async function openLink(text) {
  const edited = history.state && accept(history.state.data, history.state.v);
  if (edited?.game) return { first: edited };
  const { sheet, ...linked } = await call("table.link", { text });
  return { first: sheet && { ...newSheet(), ...sheet, settled: true }, linked };
}

function Linked({ request, goHome }) {
  const { value, error } = useAnswer(request, () => openLink(request));
  const [isAsking, setAsking] = useState(false);
  if (error) return html`<${Broken} refused=${refusal("bad-request", error.message)} goHome=${goHome} />`;
  if (!value) return html`<p class="lede">Opening the hand in this link…</p><runtime-status />`;
  if (!value.first) return html`<${Broken} refused=${value.linked.answer} goHome=${goHome} />`;

  function takeOver() {
    saveNight({ ...(history.state?.data ?? value.first), recent: loadNight().recent });
    goHome();
  }
  return html`
    <${Table} ...${value} onSave=${(data) => remember({ v: VERSION, data })}
      onVerdict=${(judged) => remember(history.state, linkTo(judged))} />
    <div class="notice table-guest no-print">
      <p>
        ${
          isAsking
            ? "These players and cards will replace those at your own table."
            : "This hand came in a link, with its own rules. Your own table is as you left it."
        }
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick=${() => goHome()}>Go to my table</button>
        <button type="button" class="button" onClick=${isAsking || !loadNight().game ? takeOver : () => setAsking(true)}>
          ${isAsking ? "Yes, replace them" : "Make this my table"}
        </button>
      </div>
    </div>`;
}

render(html`<${App} />`, document.getElementById("table"));
