// Sending progress to another browser, and taking it in from one.

import { SaveFile } from "../house/files.js";
import { Confirm, Problem } from "../house/parts.js";
import { Share, useQr } from "../house/share.js";
import { html, useEffect, useState } from "../ui.js";
import { isEmpty, merged, sound } from "./format.js";
import { Holdings } from "./holdings.js";
import { asFile, asLink, fromFile, fromLink } from "./parcel.js";
import { change, isKept, progress } from "./store.js";

function Send({ mine }) {
  const [file, [link, setLink]] = [asFile(mine), useState("")];
  useEffect(() => void asLink(mine).then(setLink), [file]);
  const save = html`<${SaveFile} name="poker-progress.json" text=${file}>Save as a file<//>`;
  return html`
    <${Share} title="My poker progress" link=${link} qr=${useQr(link)} file=${save}>
      <p class="ui">Open this in the other browser, and it offers to add all that you have done so far.</p>
    <//>`;
}

/** `onOffer` is given the progress that a link or a file holds. */
export function Move({ mine, onOffer }) {
  const [problem, setProblem] = useState("");
  const offer = (opening, form) =>
    opening.then(
      (theirs) => {
        setProblem("");
        form.reset();
        onOffer(theirs);
      },
      (error) => setProblem(`${error.message} Nothing has changed.`),
    );
  const paste = (event) => {
    event.preventDefault();
    offer(fromLink(event.currentTarget.link.value), event.currentTarget);
  };
  const choose = async ({ target }) => {
    if (target.files.length) await offer(fromFile(target.files[0]), target.form);
    target.value = "";
  };
  return html`
    ${!isEmpty(mine) && html`<${Send} mine=${mine} />`}
    <form onSubmit=${paste}>
      <div class="house-paste">
        <label class="field">Paste a link from another browser
          <input name="link" required inputmode="url" autocomplete="off" autocapitalize="off" spellcheck=${false} />
        </label>
        <button class="button">Open it</button>
      </div>
      <label class="field">Or open its file <input type="file" onChange=${choose} /></label>
      <${Problem}>${problem}<//>
    </form>`;
}

const written = (tables) => JSON.stringify(sound(tables));

/** What has come from elsewhere, to be added on a tap. `onClose` is given any words on what was done. */
export function Offer({ theirs, nameOf, onClose }) {
  const [outcome] = useState({});
  const add = () => {
    const before = written(progress());
    change((mine) => Object.assign(mine, merged(mine, theirs)));
    const kept = isKept() ? "It has been added to your progress." : "It has been added, but only for this visit.";
    outcome.words = written(progress()) === before ? "You had all of that already." : kept;
  };
  return html`
    <${Confirm} title="Add this progress to yours?" no="Not now" yes="Add it" onYes=${add} onClose=${() => onClose(outcome.words)}>
      <${Holdings} of=${theirs} nameOf=${nameOf} />
      <p>Nothing that you have here will be lost, and nothing is counted twice.</p>
    <//>`;
}
