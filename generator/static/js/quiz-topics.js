// The long menus of quiz/: the visitor's own games go to the top, and a search sets them.

import { savedHouse } from "./house.js";
import { firstShelves } from "./our-games.js";
import { isReadyFor } from "./ready-mark.js";
import { GameFinder } from "./shelves.js";
import { html, render } from "./ui.js";

const groupOf = (label, games) => {
  const group = Object.assign(document.createElement("optgroup"), { label });
  group.append(...games.map(({ id, name }) => new Option(name, id)));
  return group;
};

function addSearch(select, topics) {
  const place = select.form.querySelector(".quiz-find");
  const choose = ({ id }) => {
    select.value = id;
    select.dispatchEvent(new Event("change", { bubbles: true }));
    select.form.querySelector(".primary").focus();
  };
  render(html`<${GameFinder} games=${topics} label=${place.dataset.label} onChoose=${choose} />`, place);
}

/** `topic` offers mixtures, games and hands; `game`, only games. */
export function offerTopics(topic, game) {
  const games = JSON.parse(topic.dataset.games);
  const hands = [...topic.querySelectorAll("[data-offers]:not([data-game])")].map((each) => ({
    id: each.value,
    name: each.text,
  }));
  const shelves = () => firstShelves(games).map(([title, some]) => groupOf(title, some));
  topic.firstElementChild.after(...shelves());
  game.prepend(...shelves());
  game.selectedIndex = 0;
  addSearch(topic, [...games, ...hands]);
  addSearch(game, games);
  const markReady = () => {
    const names = new Map(games.map(({ id, name }) => [id, isReadyFor(id) ? `${name} ✓ Ready` : name]));
    for (const option of game.options) option.text = names.get(option.value);
  };
  markReady();
  addEventListener("quiz-progress", markReady);

  const ours = savedHouse()?.ourGames.filter((id) => games.some((each) => each.id === id)) ?? [];
  if (!ours.length) return;
  const mixture = new Option("Our house's games", "ours");
  mixture.dataset.topics = ours.join(" ");
  topic.options[0].after(mixture);
}
