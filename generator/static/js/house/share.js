// A link, as a QR code to scan and as buttons that copy or send it, with the `file` that holds the same.

import { html, useState } from "../ui.js";
import { Markup, useCall } from "./parts.js";

const FAR_TOO_LONG = 4000; // characters: the rest would only take the core longer to refuse

export const useQr = (link) =>
  useCall("qr.svg", link && { text: link.slice(0, FAR_TOO_LONG), label: "QR code of the link" });

const Outgrown = ({ hasFile }) => html`
  <p class="notice">
    This link has outgrown a QR code, and a message may cut it short.
    ${hasFile ? " Save the file and send that: it holds the same." : " Send it by email."}
  </p>`;

export function Share({ title, link, qr, file, children }) {
  const [copied, setCopied] = useState({});
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ [link]: "Copied." });
    } catch {
      setCopied({ [link]: "This browser won't copy it for you: copy it from the box." });
    }
  };
  // Closing the share sheet rejects, and is no failure.
  const send = () => navigator.share({ title, url: link }).catch((error) => error.name === "AbortError" || copy());
  return html`
    <div class="panel house-share">
      ${qr.error ? html`<${Outgrown} hasFile=${Boolean(file)} />` : html`<${Markup} class="house-qr" aria-busy=${qr.stale} from=${qr.result ?? ""} />`}
      <div>
        ${children}
        <label class="field">The link <input readonly value=${link} onFocus=${({ target }) => target.select()} /></label>
        <div class="buttons">
          <button type="button" class="button" onClick=${copy}>Copy the link</button>
          ${navigator.share && html`<button type="button" class="button" onClick=${send}>Send it</button>`}
          ${file}
          <span class="hint" role="status">${copied[link]}</span>
        </div>
      </div>
    </div>`;
}
