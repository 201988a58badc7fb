{
  const editionOf = (text) => text.match(/assets\/[0-9a-f]{12}\/(?=js\/)/)?.[0];
  const ours = editionOf(document.querySelector("[type=importmap]").textContent);
  let isInUse = false;

  window.catchUp = async (mayReload) => {
    const latest = await fetch(location.href, { cache: "reload" })
      .then(async (response) => editionOf(await response.text()))
      .catch(() => null);
    if (!latest || latest === ours) return;
    if (mayReload || !isInUse) location.reload();
    else dispatchEvent(new Event("outdated"));
  };

  for (const type of ["click", "input"]) addEventListener(type, () => (isInUse = true), true);
  addEventListener("error", ({ target }) => target.matches?.("script, link, style") && catchUp(true), true);
  addEventListener("unhandledrejection", () => catchUp());
}
