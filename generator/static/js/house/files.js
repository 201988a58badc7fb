// House rules out of the browser as a file, and back in from a file or a link.

import { call } from "../runtime.js";
import { html, useState } from "../ui.js";
import { saysAnything } from "./draft.js";
import { Confirm, Problem } from "./parts.js";
import { PasteLink } from "./paste.js";

const LARGEST_FILE = 100_000; // more than the core takes, so that it is the one to refuse

export const SaveFile = ({ house }) => html`
  <a class="button" download="house-rules.json"
    href="data:application/json,${encodeURIComponent(JSON.stringify(house, null, 2))}">Save as a file</a>`;

/** It asks before anything takes the place of `rules`. */
export function Open({ rules, onOpen, mayClear }) {
  const [problem, setProblem] = useState("");
  const [incoming, setIncoming] = useState(null);
  const offer = saysAnything(rules) ? setIncoming : onOpen;
  const openFile = async ({ target }) => {
    if (!target.files.length) return;
    try {
      const content = [...new Uint8Array(await target.files[0].slice(0, LARGEST_FILE).arrayBuffer())];
      offer(await call("house_editor.open_file", { content }));
      setProblem("");
    } catch (error) {
      setProblem(error.message);
    }
    target.value = "";
  };
  return html`
    <${PasteLink} onHouse=${offer} />
    <label class="field">Open a file of house rules <input type="file" onChange=${openFile} /></label>
    <${Problem}>${problem}<//>
    ${mayClear && html`<p><button type="button" class="button" disabled=${!saysAnything(rules)} onClick=${() => setIncoming({})}>Start again</button></p>`}
    ${
      incoming &&
      html`<${Confirm} title=${saysAnything(incoming) ? "Replace your house rules?" : "Go back to the book?"} no="Keep mine"
        yes=${saysAnything(incoming) ? "Replace them" : "Clear them"} onYes=${() => onOpen(incoming)} onClose=${() => setIncoming(null)}>
        <p>Your choices, notes and own games will be gone from this browser. A link that you have sent still holds them.</p>
      <//>`
    }`;
}
