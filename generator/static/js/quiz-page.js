// The page quiz/: choosing what to be asked, the "ready to sit down?" check, a linked puzzle, and progress.

import "./quiz.js";
import { houseMarks, houseWorkedOut } from "./house.js";
import { startCheck } from "./progress/check.js";
import { owed } from "./progress/mistakes.js";
import { Panel } from "./progress/panel.js";
import { revisionRound } from "./progress/revising.js";
import { progress } from "./progress/store.js";
import { dealer, gameTopic, handTopic } from "./quiz-dealer.js";
import { offerTopics } from "./quiz-topics.js";
import { call, warmUp } from "./runtime.js";
import { url } from "./site.js";
import { html, render } from "./ui.js";

const LEVELS = [1, 2, 3];
const quiz = document.querySelector("poker-quiz");
const title = document.querySelector("#quiz-title");
const endless = document.querySelector("#quiz-endless");
const ready = document.querySelector("#quiz-ready");

// Each single topic's <option> says what it is; a group's lists the ids of its topics.
const singles = new Map([...endless.topic.querySelectorAll("[data-offers]")].map((option) => [option.value, option]));
const names = new Map([...singles].map(([id, option]) => [id, option.text]));
const nameOf = (id) => names.get(id);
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
  const withLevels = (id) => ({ ...about(id), levels: LEVELS.filter((each) => deals(id, kind, String(each))) });
  const next = dealer({ topics: topics.map(withLevels), kind: kind || undefined, level: Number(level) || undefined });
  start(endless.topic.selectedOptions[0].text, { next });
}

// A link at the end of a sentence may have taken the punctuation with it.
const readyLink = () => new URLSearchParams(location.hash.slice(1)).get("ready")?.replace(/[^a-z0-9]+$/i, "");

function startReady() {
  const { value: game } = ready.game;
  const name = nameOf(game);
  if (readyLink() !== game) forgetLink();
  title.textContent = `Ready for ${name}?`;
  const markOf = () => houseMarks()(game);
  const mark = markOf() ?? houseWorkedOut().then(markOf);
  const onward = { more: () => location.assign(url(`play/#v=1&game=${game}`)), moreLabel: "Play a hand of it" };
  startCheck(quiz, { about: about(game), name, mark, onward });
}

function inWords({ topic, words, kind, rules }) {
  const asked = [...endless.kind.options].find((option) => option.value === kind)?.text ?? "a puzzle";
  const where = rules?.name ?? nameOf(topic) ?? (topic === "custom" ? "Your own game" : "A game not in this book");
  return `${where}: ${words ?? `a slip in “${asked}”`}`;
}

function startRevision() {
  if (!owed(progress()).length) return startEndless();
  const another = dealer({ topics: chosenIds().map(about) });
  start("Your mistakes", revisionRound({ inWords, another, again: startRevision, onward: startEndless }));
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
  } else if (fields.has("mistakes")) {
    startRevision();
  } else if (!fields.has("progress") && (fields.has("v") || fields.has("request"))) {
    startLinked(() => call("quiz.reopen", { link: location.hash }));
  }
}

const showProgress = () =>
  render(
    html`<${Panel} nameOf=${nameOf} inWords=${inWords} onRevise=${startRevision} forgetLink=${forgetLink} />`,
    document.querySelector("#quiz-progress"),
  );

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
