// A link, as a QR code to scan and as buttons that copy or send it, with any `more`.

import { html, useState } from "../ui.js";
import { Markup, useCall } from "./parts.js";

export const useQr = (link) => useCall("qr.svg", link && { text: link, label: "QR code of the link" });

export function Share({ title, link, qr, more, children }) {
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
      ${qr.error ? html`<p class="notice">${qr.error}</p>` : html`<${Markup} class="house-qr" aria-busy=${qr.stale} from=${qr.result ?? ""} />`}
      <div>
        ${children}
        <label class="field">The link <input readonly value=${link} onFocus=${({ target }) => target.select()} /></label>
        <div class="buttons">
          <button type="button" class="button" onClick=${copy}>Copy the link</button>
          ${navigator.share && html`<button type="button" class="button" onClick=${send}>Send it</button>`}
          ${more}
          <span class="hint" role="status">${copied[link]}</span>
        </div>
      </div>
    </div>`;
}
