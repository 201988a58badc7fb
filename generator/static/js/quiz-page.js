// The page quiz/: choosing what to be asked, the "ready to sit down?" check, a linked puzzle, and progress.

import "./quiz.js";
import { score } from "./progress/format.js";
import { owed as allOwed } from "./progress/mistakes.js";
import { isKept, progress, resetProgress } from "./progress/store.js";
import { dealer, gameTopic, handTopic } from "./quiz-dealer.js";
import { offerTopics } from "./quiz-topics.js";
import { call, warmUp } from "./runtime.js";
import { html, render } from "./ui.js";

const READY_COUNT = 5;
const quiz = document.querySelector("poker-quiz");
const title = document.querySelector("#quiz-title");
const endless = document.querySelector("#quiz-endless");
const ready = document.querySelector("#quiz-ready");

// Each single topic's <option> says what it is; a group's lists the ids of its topics.
const singles = new Map([...endless.topic.querySelectorAll("[data-offers]")].map((option) => [option.value, option]));
const about = (id) => (singles.get(id).hasAttribute("data-game") ? gameTopic(id) : handTopic(id));
/** Whether a topic can deal this kind at this level; "" is any. */
const deals = (id, kind, level) =>
  singles
    .get(id)
    .dataset.offers.split(" ")
    .map((offer) => offer.split(":"))
    .some(([itsKind, itsLevel]) => [itsKind, ""].includes(kind) && [itsLevel, ""].includes(level));
const chosenIds = () => endless.topic.selectedOptions[0].dataset.topics?.split(" ") ?? [endless.topic.value];

/** The address says what is on the page only for as long as that is so. */
function forgetLink() {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

function start(heading, round, { linked = false } = {}) {
  if (!linked) forgetLink();
  title.textContent = heading;
  quiz.play(round);
}

function startEndless() {
  const [kind, level] = [endless.kind.value, endless.level.value];
  const topics = chosenIds().filter((id) => deals(id, kind, level));
  const next = dealer({ topics: topics.map(about), kind: kind || undefined, level: Number(level) || undefined });
  start(endless.topic.selectedOptions[0].text, { next });
}

// A link at the end of a sentence may have taken the punctuation with it.
const readyLink = () => new URLSearchParams(location.hash.slice(1)).get("ready")?.replace(/[^a-z0-9]+$/i, "");

function startReady() {
  const { value, text } = ready.game.selectedOptions[0];
  const verdict = (right, count) =>
    right === count
      ? `You are ready for ${text}. Pull up a chair.`
      : right === count - 1
        ? "Nearly there. Look at what caught you, then sit down."
        : "Not yet. Read the rules once more, before it costs you.";
  const next = dealer({ topics: [about(value)], revisitEvery: Number.POSITIVE_INFINITY });
  const round = { next, count: READY_COUNT, verdict, more: startReady, moreLabel: "Five more" };
  start(`Ready for ${text}?`, round, { linked: readyLink() === value });
}

const owed = () => allOwed(progress()).filter(({ topic, words }) => words && singles.has(topic));

function startRevision() {
  const topics = [...new Set(owed().map(({ topic }) => topic))].map(about);
  start("Your mistakes", { next: dealer({ topics, revisitEvery: 1 }) });
}

function offerWhatCanBeDealt() {
  const offer = (select, can) => {
    for (const option of select.options) option.disabled = !chosenIds().some((id) => can(id, option.value));
    if (select.selectedOptions[0].disabled) select.value = "";
  };
  offer(endless.kind, (id, kind) => deals(id, kind, ""));
  offer(endless.level, (id, level) => deals(id, endless.kind.value, level));
}

/** A round that opens with what a link holds. `first()` promises {html, puzzle}, as the core sends them. */
function startLinked(first) {
  let more;
  const next = async () => {
    if (more) {
      forgetLink();
      title.textContent = more.heading;
      return more.next();
    }
    more = { heading: endless.topic.selectedOptions[0].text, next: dealer({ topics: chosenIds().map(about) }) };
    const { html, puzzle } = await first();
    if (singles.has(puzzle.topic)) {
      more = { heading: singles.get(puzzle.topic).text, next: dealer({ topics: [about(puzzle.topic)] }) };
    }
    return html;
  };
  start("A puzzle for you", { next }, { linked: true });
}

function openLink() {
  const [fields, game] = [new URLSearchParams(location.hash.slice(1)), readyLink()];
  if (singles.get(game)?.hasAttribute("data-game")) {
    ready.game.value = game;
    startReady();
  } else if (fields.has("ready")) {
    startLinked(() => Promise.reject(new Error("This link names no game in the book: ask for it to be sent again.")));
  } else if (fields.has("v") || fields.has("request")) {
    startLinked(() => call("quiz.reopen", { link: location.hash }));
  }
}

function Progress() {
  const { answered, right } = score(progress());
  const mistakes = owed();
  const reset = () => confirm("Forget your score and your mistakes?") && resetProgress();
  return html`
    <p>${answered ? `You have ${right} right out of ${answered}.` : "Answer a few, and your score will show here."}</p>
    ${
      mistakes.length > 0 &&
      html`<p>These will come back after a day, and then after a week:</p>
        <ul class="quiz-mistakes">
          ${mistakes.map(({ topic, words }) => html`<li><b>${singles.get(topic).text}</b>: ${words}</li>`)}
        </ul>`
    }
    <div class="buttons">
      ${mistakes.length > 0 && html`<button type="button" class="button primary" onClick=${startRevision}>Practice these</button>`}
      ${answered > 0 && html`<button type="button" class="button" onClick=${reset}>Reset my progress</button>`}
    </div>
    <p class="hint">${isKept() ? "Kept in this browser, and sent nowhere." : "This browser won't keep your progress once you leave the page."}</p>`;
}

const showProgress = () => render(html`<${Progress} />`, document.querySelector("#quiz-progress"));

for (const [form, begin] of [
  [endless, startEndless],
  [ready, startReady],
]) {
  form.addEventListener("focusin", () => warmUp("quiz"), { once: true });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    begin();
  });
}
quiz.dealMore = startEndless;
endless.addEventListener("change", offerWhatCanBeDealt);
addEventListener("hashchange", openLink);
addEventListener("quiz-progress", showProgress);
offerTopics(endless.topic, ready.game);
offerWhatCanBeDealt();
showProgress();
openLink();
