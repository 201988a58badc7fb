"""What axe finds seriously wrong with a page."""

from importlib.resources import files

AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")

# Contrast is most of axe's work, so it is measured on the first few of any texts that are dressed and nested alike.
SERIOUS = """async (options) => {
    const looks = new Map([[null, 0]]), numbers = new Map(), seen = new Map();
    const lookOf = (element) => {
        if (!looks.has(element)) {
            const { color, background, opacity, fontSize, fontWeight } = getComputedStyle(element);
            const place = [lookOf(element.parentElement), element.tagName, element.getAttribute("class")];
            const look = [...place, color, background, opacity, fontSize, fontWeight].join();
            if (!numbers.has(look)) numbers.set(look, numbers.size + 1);
            looks.set(element, numbers.get(look));
        }
        return looks.get(element);
    };
    const contrast = axe._audit.rules.find((rule) => rule.id === "color-contrast");
    const { matches } = contrast;
    contrast.matches = (element, ...rest) => {
        const look = lookOf(element), count = seen.get(look) ?? 0;
        return count < 3 && matches.call(contrast, element, ...rest) && Boolean(seen.set(look, count + 1));
    };
    const { violations } = await axe.run(document, { resultTypes: ["violations"], ...options });
    contrast.matches = matches;
    return violations
        .filter((found) => ["serious", "critical"].includes(found.impact))
        .map((found) => `${found.id}: ${found.nodes.slice(0, 3).map((node) => node.html).join(" | ")}`);
}"""


def serious_faults(page, *only_rules):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(SERIOUS, {"runOnly": list(only_rules)} if only_rules else {})
