// The page quiz/: choosing what to be asked, the "ready to sit down?" check, a linked puzzle, and progress.

import "./quiz.js";
import { savedHouse } from "./house.js";
import { dealer, gameTopic, handTopic } from "./quiz-dealer.js";
import { isKept, progress, resetProgress } from "./quiz-progress.js";
import { call, warmUp } from "./runtime.js";
import { html, render } from "./ui.js";

const READY_COUNT = 5;
const quiz = document.querySelector("poker-quiz");
const title = document.querySelector("#quiz-title");
const endless = document.querySelector("#quiz-endless");
const ready = document.querySelector("#quiz-ready");

// Each single topic's <option> says what it is; a group's lists the ids of its topics.
const singles = new Map([...endless.topic.querySelectorAll("[data-kinds]")].map((option) => [option.value, option]));
const about = (id) => (singles.get(id).hasAttribute("data-game") ? gameTopic(id) : handTopic(id));
const kindsOf = (id) => singles.get(id).dataset.kinds.split(" ");
const chosenIds = () => endless.topic.selectedOptions[0].dataset.topics?.split(" ") ?? [endless.topic.value];

function start(heading, round) {
  title.textContent = heading;
  quiz.play(round);
}

function startEndless() {
  const kind = endless.kind.value || undefined;
  const topics = chosenIds().filter((id) => !kind || kindsOf(id).includes(kind));
  const next = dealer({ topics: topics.map(about), kind, level: Number(endless.level.value) || undefined });
  start(endless.topic.selectedOptions[0].text, { next });
}

function startReady() {
  const { value, text } = ready.game.selectedOptions[0];
  const verdict = (right, count) =>
    right === count
      ? `You are ready for ${text}. Pull up a chair.`
      : right === count - 1
        ? "Nearly there. Look at what caught you, then sit down."
        : "Not yet. Read the rules once more, before it costs you.";
  const next = dealer({ topics: [about(value)], revisitEvery: Number.POSITIVE_INFINITY });
  start(`Ready for ${text}?`, { next, count: READY_COUNT, verdict, more: startReady, moreLabel: "Five more" });
}

const owed = () => progress().mistakes.filter(({ topic }) => singles.has(topic));

function startRevision() {
  const topics = [...new Set(owed().map(({ topic }) => topic))].map(about);
  start("Your mistakes", { next: dealer({ topics, revisitEvery: 1 }) });
}

function offerKinds() {
  const kinds = new Set(chosenIds().flatMap(kindsOf));
  for (const option of endless.kind.options) option.disabled = option.value !== "" && !kinds.has(option.value);
  if (endless.kind.selectedOptions[0].disabled) endless.kind.value = "";
}

function offerOurGames() {
  const ours = savedHouse()?.ourGames.filter((id) => singles.has(id)) ?? [];
  if (!ours.length) return;
  const option = new Option("Our house's games", "ours");
  option.dataset.topics = ours.join(" ");
  endless.topic.options[0].after(option);
}

function openLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (singles.get(fields.get("ready"))?.hasAttribute("data-game")) {
    ready.game.value = fields.get("ready");
    startReady();
  } else if (fields.has("v") || fields.has("request")) {
    const opened = call("quiz.reopen", { link: location.hash });
    let more;
    const next = async () => {
      if (more) return more();
      const { html, puzzle } = await opened;
      more = dealer({ topics: singles.has(puzzle.topic) ? [about(puzzle.topic)] : chosenIds().map(about) });
      return html;
    };
    start("A puzzle for you", { next });
  }
}

function Progress() {
  const { answered, right } = progress();
  const mistakes = owed();
  const reset = () => confirm("Forget your score and your mistakes?") && resetProgress();
  return html`
    <p>${answered ? `You have ${right} right out of ${answered}.` : "Answer a few, and your score will show here."}</p>
    ${
      mistakes.length > 0 &&
      html`<p>These will come back until you have each right twice:</p>
        <ul class="quiz-mistakes">
          ${mistakes.map(({ topic, words }) => html`<li><b>${singles.get(topic).text}</b>: ${words}</li>`)}
        </ul>`
    }
    <div class="buttons">
      ${mistakes.length > 0 && html`<button type="button" class="button primary" onClick=${startRevision}>Practise these</button>`}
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
endless.topic.addEventListener("change", offerKinds);
addEventListener("hashchange", openLink);
addEventListener("quiz-progress", showProgress);
offerOurGames();
offerKinds();
showProgress();
openLink();
