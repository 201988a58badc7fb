// One of the book's games as the house in this page's link plays it. The visitor's own rules have no part in it.

import "../ready-mark.js";
import "../walk.js";
import { html } from "../ui.js";
import { Later, Lessons, SettleLink } from "./lessons.js";
import { Markup, Problem, useCall, useTitle } from "./parts.js";

function Page({ link, game, page: { name, options, called, mark, html: introduction } }) {
  const deal = useCall("games.deal", { game, options, seed: 1 });
  useTitle(name);
  return html`
    <${Markup} from=${introduction} />
    <div class="buttons">
      <${SettleLink} game=${game} options=${called} />
      <a class="button ready-check" href="${link}&check=${game}"><ready-mark mark=${mark} otherwise="Check that I am ready" /></a>
    </div>
    <${Later} title="Watch a deal" answer=${deal}>
      <deal-walk game=${game} options=${JSON.stringify(options)}>
        <${Markup} from=${deal.result} />
        <p class="buttons no-print"><button type="button" class="button" data-deal>Deal another</button></p>
        <p class="notice error" role="alert"></p>
      </deal-walk>
    <//>
    <${Lessons} ...${{ game, options }} isDue=${!deal.stale} />`;
}

export function AsPlayed({ link, game }) {
  const { result, error } = useCall("night.play", { link, game });
  if (!result) return error ? html`<${Problem}>${error}<//>` : html`<runtime-status></runtime-status>`;
  return html`
    <p class="lede house-written">As it is played at <a href=${link}>${result.house}</a>.</p>
    <${Page} link=${link} game=${game} page=${result} />`;
}
