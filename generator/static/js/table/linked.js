// A hand that came in a link. It can be changed and judged again, and leaves the visitor's own table alone.

import { call } from "../runtime.js";
import { html, useState } from "../ui.js";
import { isRecipe, readGame } from "./games.js";
import { remember } from "./history.js";
import { sheetOfLink } from "./laying.js";
import { linkTo, refusal } from "./links.js";
import { loadNight, replaceNight, unpacked, versioned } from "./night.js";
import { useAnswer } from "./parts.js";
import { playedLately } from "./sheet.js";
import { Table } from "./table.js";
import { Refusal } from "./verdict.js";

export const Broken = ({ refused, goHome }) => html`
  <${Refusal} answer=${refused} />
  <button type="button" class="button primary" onClick=${() => goHome()}>Go to my table</button>`;

/** The hand as this entry of the history has it, if it was changed. */
function changedHand() {
  try {
    return unpacked(history.state.data, history.state.v);
  } catch {
    return undefined;
  }
}

async function openLink(text) {
  if (changedHand()?.first.game) return changedHand();
  const { sheet, ...linked } = await call("table.link", { text });
  if (sheet) await readGame(sheet.game);
  return { first: sheet && sheetOfLink(sheet, linked.form), linked };
}

export function Linked({ request, goHome, reopen }) {
  const { value, error } = useAnswer(request, () => openLink(request));
  const [sent] = useState(history.state?.sent ?? location.hash);
  const [isChanged, setChanged] = useState(() => Boolean(changedHand()));
  const [isAsking, setAsking] = useState(false);
  if (error) return html`<${Broken} refused=${refusal("bad-request", error.message)} goHome=${goHome} />`;
  if (!value) return html`<p class="lede">Opening the hand in this link…</p><runtime-status />`;
  if (!value.first) return html`<${Broken} refused=${value.linked.answer} goHome=${goHome} />`;

  function save(sheet, past) {
    setChanged(past.length > 0);
    if (past.length) remember({ ...versioned(sheet, past), sent });
    else remember(null, sent);
  }
  function restore() {
    remember(null, sent);
    reopen();
  }
  function takeOver() {
    const sheet = changedHand()?.first ?? value.first;
    replaceNight(({ recent, chip }) => ({
      ...sheet,
      recent: isRecipe(sheet.game) ? playedLately(recent, sheet.game) : recent,
      borrowed: { chip },
    }));
    goHome();
  }
  const button = (words, act) => html`<button type="button" class="button quiet" onClick=${act}>${words}</button>`;
  const banner = html`
    <div class="table-guest no-print" role="status">
      ${
        isAsking
          ? html`<p>These players and cards will replace those at your own table.</p>
            ${button("Yes, replace them", takeOver)}${button("No", () => setAsking(false))}`
          : html`<p><b>${isChanged ? "A hand from a link, which you changed." : "A hand from a link."}</b> Your own table is as you left it.</p>
            ${button("Make this my table", loadNight().first.game ? () => setAsking(true) : takeOver)}
            ${isChanged && button("Show it as it was sent", restore)}
            ${button("Go to my table", () => goHome())}`
      }
    </div>`;
  return html`<${Table} ...${value} isLinked banner=${banner} onSave=${save} onLeave=${() => goHome()}
    onVerdict=${(judged) => changedHand() && remember(history.state, linkTo(judged))} />`;
}
