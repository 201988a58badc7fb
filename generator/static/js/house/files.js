// House rules and recipes out of the browser as a file, and back in from a file or a link.

import { call } from "../runtime.js";
import { html, useEffect, useMemo, useState } from "../ui.js";
import { saysAnything } from "./draft.js";
import { Confirm, Problem } from "./parts.js";
import { PasteLink } from "./paste.js";

const LARGEST_FILE = 4_200_000; // more than the core takes, so that it is the one to refuse

export function SaveFile({ name, text, children }) {
  const href = useMemo(() => URL.createObjectURL(new Blob([text], { type: "application/octet-stream" })), [text]);
  useEffect(() => () => URL.revokeObjectURL(href), [href]);
  return html`<a class="button" download=${name} href=${href}>${children}</a>`;
}

export const HouseFile = ({ house }) =>
  html`<${SaveFile} name="house-rules.json" text=${JSON.stringify(house, null, 2)}>Save as a file<//>`;

/** `reader` is the core's call that makes something of the file's bytes. */
export function FileField({ label, reader, onRead }) {
  const [problem, setProblem] = useState("");
  const open = async ({ target }) => {
    if (!target.files.length) return;
    try {
      const content = [...new Uint8Array(await target.files[0].slice(0, LARGEST_FILE).arrayBuffer())];
      await onRead(await call(reader, { content }));
      setProblem("");
    } catch (error) {
      setProblem(error.message);
    }
    target.value = "";
  };
  return html`<label class="field">${label} <input type="file" onChange=${open} /></label><${Problem}>${problem}<//>`;
}

export const OpenHouseFile = ({ onHouse }) =>
  html`<${FileField} label="Open a file of house rules" reader="house_editor.open_file" onRead=${onHouse} />`;

/** It asks before anything takes the place of `rules`. */
export function Open({ rules, onOpen, mayClear }) {
  const [incoming, setIncoming] = useState(null);
  const offer = saysAnything(rules) ? setIncoming : onOpen;
  return html`
    <${PasteLink} onHouse=${offer} />
    <${OpenHouseFile} onHouse=${offer} />
    ${mayClear && html`<p><button type="button" class="button" disabled=${!saysAnything(rules)} onClick=${() => setIncoming({})}>Start again</button></p>`}
    ${
      incoming &&
      html`<${Confirm} title=${saysAnything(incoming) ? "Replace your house rules?" : "Go back to the book?"} no="Keep mine"
        yes=${saysAnything(incoming) ? "Replace them" : "Clear them"} onYes=${() => onOpen(incoming)} onClose=${() => setIncoming(null)}>
        <p>Your choices, notes and own games will be gone from this browser. A link that you have sent still holds them.</p>
      <//>`
    }`;
}
