// The book on an iPhone's home screen has no toolbar, so a file opened in its place would have no way back, nor to
// a printer. There a sheet or a licence opens over the page, and the phone's share menu does the printing.

import { button, element } from "./element.js";

const NO_SIGNAL = "It could not be fetched. Check your signal, then close this and try again.";

/** Opens a dialog at once, and resolves when the link's file has come or failed to. */
async function open(link, title, content, ...buttons) {
  const status = element("p", "notice", "Fetching it…");
  status.setAttribute("role", "status");
  const close = button("button", () => dialog.close(), "Close");
  const foot = element("p", "buttons", ...buttons, close);
  const dialog = element("dialog", "viewer", element("h2", "", title), content, status, foot);
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  document.querySelector("article").append(dialog);
  dialog.showModal();

  const response = await fetch(link.href).catch(() => null);
  const blob = response?.ok ? await response.blob().catch(() => null) : null;
  status.textContent = blob ? "" : NO_SIGNAL;
  status.classList.add("error");
  return { blob, status };
}

async function showSheet(link) {
  const preview = Object.assign(new Image(330, 467), { alt: "A preview of the sheet" });
  preview.onerror = () => preview.remove();
  preview.src = link.href.replace(/-\w+\.pdf$/, ".webp");
  const print = Object.assign(button("button primary", null, "Print or save"), { disabled: true });
  const { blob, status } = await open(link, "Your sheet", preview, print);
  if (!blob) return;
  // The share menu opens only straight after a tap, so the file must be here first.
  const files = [new File([blob], link.pathname.split("/").at(-1), { type: "application/pdf" })];
  print.disabled = false;
  print.onclick = async () => {
    try {
      await navigator.share({ files });
    } catch (error) {
      const isOpenOrCancelled = ["AbortError", "InvalidStateError"].includes(error.name);
      if (!isOpenOrCancelled)
        status.textContent = "This phone won't print from here. Open the book in Safari to print.";
    }
  };
}

async function showText(link) {
  const text = Object.assign(element("pre", ""), { tabIndex: 0 });
  const { blob } = await open(link, link.textContent, text);
  text.textContent = (await blob?.text()) ?? "";
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([download])");
  if (link?.origin !== location.origin) return;
  const show = { pdf: showSheet, txt: showText }[link.pathname.split(".").at(-1)];
  if (!show) return;
  event.preventDefault();
  show(link);
});
