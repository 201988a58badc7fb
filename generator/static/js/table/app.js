// The checker's page: the night's own table, or whatever a link asks for.

import { houseCatchingUp } from "../house.js";
import { call } from "../runtime.js";
import { html, render, useEffect, useLayoutEffect, useState } from "../ui.js";
import { readGame, titleOf } from "./games.js";
import { Broken, Linked } from "./linked.js";
import { readLink, refusal } from "./links.js";
import { isNightKept, loadNight, replaceNight, saveNight, store } from "./night.js";
import { book, useAnswer } from "./parts.js";
import { isOwnGame } from "./rules.js";
import { hasCards, isRunning, newHand, withGame, withoutCards } from "./sheet.js";
import { Table } from "./table.js";
import { guardTaps } from "./taps.js";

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
  const Screen = link.refused
    ? Broken
    : link.recipe
      ? Reading
      : link.chosen
        ? Starting
        : "request" in link
          ? Linked
          : Night;
  return html`<${Screen} key=${count} ...${link} goHome=${goHome} reopen=${reopen} />`;
}

function Night() {
  const [night] = useState(loadNight);
  const [isKept, setKept] = useState(isNightKept);
  return html`
    ${!isKept && html`<p class="notice">This browser won't save the table, so a reload would lose it.</p>`}
    <${Table} ...${night} onSave=${(sheet, past) => setKept(saveNight(sheet, past))} />`;
}

async function readRecipe(text, options) {
  const read = await call("table.recipe_link", { text, options });
  if (read.game) await readGame(read.game);
  return read;
}

/** A recipe reaches the visitor's table only once the core has found that it can be played. */
function Reading({ recipe, chosen, goHome }) {
  const { value, error } = useAnswer(recipe, () => readRecipe(recipe, chosen.options));
  const refused = error ? refusal("bad-request", error.message) : value?.refused;
  if (refused) return html`<${Broken} refused=${refused} goHome=${goHome} />`;
  if (!value) return html`<p class="lede">Opening the game in this link…</p><runtime-status />`;
  return html`<${Starting} chosen=${{ ...chosen, game: value.game }} goHome=${goHome} />`;
}

/** A link to a game's empty form. It asks before clearing any cards. */
function Starting({ chosen, goHome }) {
  const night = loadNight().first;
  const mustAsk = night.game && hasCards(night);
  const start = () => {
    const isOver = mustAsk || night.settled || night.judged;
    const goesOn = isRunning(night) && !night.settled;
    const fresh = goesOn ? withoutCards(night) : newHand(night, isOver ? null : night.pot);
    replaceNight(() => withGame(fresh, { ...chosen, own: isOwnGame(chosen) }));
    goHome("replaceState");
  };
  useLayoutEffect(() => {
    if (!mustAsk) start();
  }, []);
  return (
    mustAsk &&
    html`
    <div class="panel">
      <p>You have cards entered for a hand of ${titleOf(night)}.</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick=${start}>Clear them and start ${titleOf(chosen)}</button>
        <button type="button" class="button" onClick=${() => goHome("replaceState")}>Keep them</button>
      </div>
    </div>`
  );
}

const app = document.getElementById("table");
guardTaps(app);
const start = () => render(html`<${App} />`, app);
const catchingUp = houseCatchingUp(...Object.keys(book.games));
if (catchingUp) {
  render(html`<p class="lede">Applying your house rules to the book’s new games…</p><runtime-status />`, app);
  catchingUp.then(start);
} else start();
