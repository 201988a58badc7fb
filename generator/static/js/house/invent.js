// Calling your own game: the builder, or the page of the game that this page's link holds.

import { warmUp } from "../runtime.js";
import { html } from "../ui.js";
import { Builder } from "./builder/builder.js";
import { startChanging } from "./builder/draft.js";
import { OwnGame } from "./own-game.js";
import { startWithChoices, turnTo, useHash } from "./parts.js";

function Invent({ choices }) {
  const link = useHash();
  const edit = (draft, isKept) => {
    turnTo("#");
    startChanging(draft, isKept);
  };
  return link
    ? html`<${OwnGame} key=${link} link=${link} offers=${choices.builder} onEdit=${edit} />`
    : html`<${Builder} choices=${choices} />`;
}

warmUp(location.hash ? "invent" : "builder");
startWithChoices(Invent, { builder: "house/builder.json" });
