// The reader's two choices of look: light or dark, and the four-colour pack.
// A classic script in the head, so that a page is never drawn the wrong way first.
{
  const KEY = "pokerrules:look";
  const VERSION = 1;
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  const isOn = {
    theme: () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches),
    suits: () => root.dataset.suits === "four",
  };

  const set = (choice, value) => {
    if (value) root.dataset[choice] = value;
    else delete root.dataset[choice];
  };

  const flip = {
    // Choosing what the system shows anyway goes back to following it.
    theme: () => set("theme", isOn.theme() === systemIsDark.matches && (isOn.theme() ? "light" : "dark")),
    suits: () => set("suits", !isOn.suits() && "four"),
  };

  const showButtons = () => {
    for (const button of document.querySelectorAll("[data-look]")) {
      button.setAttribute("aria-pressed", isOn[button.dataset.look]());
    }
  };

  try {
    const saved = JSON.parse(localStorage.getItem(KEY));
    if (saved?.v === VERSION) {
      set("theme", ["light", "dark"].includes(saved.theme) && saved.theme);
      set("suits", saved.suits === "four" && saved.suits);
    }
  } catch {
    // Blocked or corrupt storage leaves the usual look.
  }

  root.classList.remove("no-js");
  systemIsDark.addEventListener("change", showButtons);
  document.addEventListener("DOMContentLoaded", showButtons);
  document.addEventListener("click", (event) => {
    const choice = event.target.closest("[data-look]")?.dataset.look;
    if (!choice) return;
    flip[choice]();
    showButtons();
    try {
      localStorage.setItem(KEY, JSON.stringify({ v: VERSION, theme: root.dataset.theme, suits: root.dataset.suits }));
    } catch {
      // The choice still holds for this page.
    }
  });
}
