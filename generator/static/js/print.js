// The games' sheets at print/: a search and the house's own shelf, above the families.

import { firstShelves } from "./our-games.js";
import { GameSearch, Shelf } from "./shelves.js";
import { html, render } from "./ui.js";

const games = [...document.querySelectorAll("[data-game]")]
  .map((item) => ({ ...JSON.parse(item.dataset.game), item }))
  .sort((a, b) => a.place - b.place);

const draw = (some) => html`
  <ul class="sheets many">
    ${some.map(({ id, item }) => html`<li key=${id} class="printable" dangerouslySetInnerHTML=${{ __html: item.innerHTML }} />`)}
  </ul>`;

render(
  html`<${GameSearch} games=${games} draw=${draw}>
    ${firstShelves(games).map(([title, some]) => html`<${Shelf} title=${title}>${draw(some)}<//>`)}
  <//>`,
  document.querySelector("#game-sheets"),
);

const linked = games.find(({ item }) => location.hash === `#${item.id}`)?.item;
if (linked) {
  linked.closest("details").open = true;
  linked.scrollIntoView();
}
