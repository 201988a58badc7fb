"""Game and hand pages are short as they open, and what is folded can still be reached."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

SIX_SCREENS = 6 * 740
HEIGHT = "document.documentElement.scrollHeight"
HEIGHT_OF = f"""async (address) => {{
    const text = await (await fetch(address)).text();
    document.body.innerHTML = new DOMParser().parseFromString(text, "text/html").body.innerHTML;
    document.body.offsetHeight;
    await document.fonts.ready;
    return {HEIGHT};
}}"""
VARIATION = "Drop the low half"


def test_no_game_or_hand_page_opens_longer_than_six_screens(page, site_files, games):
    """Each page's body is laid out in turn in one tab, which is far quicker than opening them all."""
    hands = [path for path in site_files if re.fullmatch("hands/[^/]+/index.html", path)]
    paths = [*hands, "rules/pots/index.html", *(f"games/{game.id}/index.html" for game in games)]
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("games/baseball/", wait_until="networkidle")
    opened = page.evaluate(HEIGHT)
    page.goto("hands/")
    heights = {path: page.evaluate(HEIGHT_OF, f"../{path}") for path in paths}
    assert heights["games/baseball/index.html"] == opened and len(hands) > 30
    assert {path: height for path, height in heights.items() if height > SIX_SCREENS} == {}


@pytest.mark.main_path
def test_a_fold_opens_for_a_search_a_link_and_a_tap_and_back_finds_it_open(page):
    page.goto("search/?q=baseball+variations")
    page.locator("#search-results a[href$='games/baseball/#variations']").tap()
    expect(page.get_by_text(VARIATION)).to_be_in_viewport()

    fine_print = page.get_by_text("Paying for a wild card.")
    for _ in range(2):  # the second time, the address is already that of the link
        expect(fine_print).to_be_hidden()
        page.get_by_role("link", name="Fine print").tap()
        expect(fine_print).to_be_in_viewport()
        heading = page.locator("#the-fine-print").bounding_box()
        page.touchscreen.tap(heading["x"] + 40, heading["y"] + heading["height"] / 2)

    page.get_by_role("button", name="Unfold it all").tap()
    expect(page.get_by_role("button", name="Fold it all away")).to_be_visible()
    page.get_by_role("link", name="Our ruling").first.tap()
    page.wait_for_url("**/rules/rulings/**")
    page.go_back()
    expect(page.locator("details.fold:not([open])")).to_have_count(0)
    page.get_by_role("button", name="Fold it all away").tap()
    page.pdf()
    expect(page.locator("details.fold[open]")).to_have_count(0)


def test_without_scripts_a_fold_opens_for_a_link_a_tap_and_the_printer(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("games/baseball/#variations")
    expect(page.get_by_text(VARIATION)).to_be_in_viewport()
    page.get_by_text("At a small table, and at a full one").tap()
    for size in ("Four players", "Seven players"):
        expect(page.get_by_role("columnheader", name=size).first).to_be_visible()
    printed = "".join("".join(each.extract_text().split()) for each in PdfReader(BytesIO(page.pdf())).pages)
    assert "Payingforawildcard" in printed and "suchhandswon" in printed and "Unfold" not in printed
