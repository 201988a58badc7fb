"""What every page owes its reader: axe finds nothing serious, it fits a phone, and it can be tapped."""

import pytest

from tests.browser.axe import serious_faults

KINDS = (
    *("", "search/?q=queen", "search/?q=flush+vs+skeet", "hands/better/", "404.html"),
    *("games/", "games/criss-cross/", "hands/", "hands/zebra/", "hands/ace-to-six/"),
    *("rules/wild-cards/", "rules/odds/", "manual/site/"),
    *("quiz/", "table/", "table/#v=1&game=criss-cross", "house/", "house/invent/", "print/", "offline/", "play/"),
    *("learn/", "learn/ladder/#pairs-try", "today/"),
)
MAIN_KINDS = ("", "games/criss-cross/", "table/#v=1&game=criss-cross")

# A link in a sentence is exempt, as it is in WCAG. A label or an overlay may be the target of what it covers.
SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, summary, input, select, textarea")]
    .filter((each) => each.checkVisibility() && !each.matches("a.mark"))
    .filter((each) => !(each.matches("a") && getComputedStyle(each).display === "inline"))
    .filter((each) => {
        const boxes = [each, ...(each.labels ?? [])].map((target) => target.getBoundingClientRect());
        return boxes.every(({ width, height }) => Math.min(width, height) < 43.5);
    })
    .map((each) => each.outerHTML.slice(0, 120))"""

# Scripts draw some pages after they load: wait until nothing has been added for a moment.
DRAWN = """() => {
    const size = document.querySelectorAll("*").length;
    if (size !== window.lastSize) Object.assign(window, { lastSize: size, since: performance.now() });
    return document.fonts.status === "loaded" && performance.now() - since > 300;
}"""
OPEN_EVERYTHING = "document.querySelectorAll('details').forEach((each) => { each.open = true; })"
NARROWEST = {"width": 320, "height": 568}
WIDTH = "document.documentElement.scrollWidth"
WIDTH_OF = f"""async (address) => {{
    const text = await (await fetch(address)).text();
    document.body.replaceChildren(...new DOMParser().parseFromString(text, "text/html").body.childNodes);
    {OPEN_EVERYTHING};
    const width = {WIDTH};
    document.body.replaceChildren(); // before it is painted
    return width;
}}"""


def visit(page, address):
    page.route("**/*.wasm", lambda route: None)  # left loading: the runtime has tests of its own, and is slow
    assert page.goto(address).ok
    page.wait_for_function(DRAWN)


@pytest.mark.parametrize(
    "address", [pytest.param(each, marks=pytest.mark.main_path if each in MAIN_KINDS else ()) for each in KINDS]
)
def test_each_kind_of_page_is_accessible_in_light_and_dark(new_page, address):
    page = new_page(reduced_motion="reduce")
    visit(page, address)
    page.evaluate("document.querySelector('poker-quiz button:not([data-correct])')?.click()")  # to show feedback
    page.evaluate(OPEN_EVERYTHING)
    assert serious_faults(page) == []
    page.emulate_media(color_scheme="dark")
    assert serious_faults(page, "color-contrast", "link-in-text-block") == []
    assert page.evaluate(SMALL_TARGETS) == []
    page.set_viewport_size(NARROWEST)
    assert page.evaluate(WIDTH) == 320


def test_axe_finds_one_faint_text_among_many_that_are_clear(page):
    page.set_content(f"<ul>{'<li>Clear' * 20}<li style='color:#ddd'>Faint</ul>")
    (fault,) = serious_faults(page, "color-contrast")
    assert "Faint" in fault and "Clear" not in fault


def test_no_page_scrolls_sideways(page, site_files):
    """Each page's body is laid out in turn in one tab, which is far quicker than opening them all."""
    page.set_viewport_size(NARROWEST)
    page.goto("hands/", wait_until="networkidle")
    pages = [path for path in site_files if path.endswith(".html")]
    assert len(pages) > len(KINDS)
    assert page.evaluate(WIDTH_OF, 'data:text/html,<p style="width:30rem">Too wide') > 320
    assert [path for path in pages if page.evaluate(WIDTH_OF, f"../{path}") > 320] == []
