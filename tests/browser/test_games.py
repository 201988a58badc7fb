"""A game's page."""

import re

import pytest
from playwright.sync_api import expect


def test_without_scripts_a_deal_is_a_list(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("games/baseball/")
    page.get_by_role("link", name="Watch a deal").click()
    expect(page.locator(".walk-steps > li").last).to_be_visible()
    expect(page.locator(".walk .seat.winner").first).to_be_visible()


@pytest.mark.main_path
def test_a_deal_is_stepped_through_and_another_is_dealt(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("games/follow-the-queen/#watch-a-deal")
    wild, forward = set(), page.locator(".walk-controls").get_by_role("button", name="Next")
    expect(page.locator(".walk .card")).to_have_count(8)
    while forward.is_enabled():
        forward.click()
        wild.add(page.locator(".walk-wild b").inner_text())
    assert len(wild - {"nothing"}) > 1
    expect(page.locator(".walk-line")).to_contain_text("wins the pot of $")
    assert page.locator(".walk .winner .card").count() >= 7
    assert not [url for url in requests if "pyodide" in url]

    first = page.locator(".walk-steps").text_content()
    page.get_by_role("button", name="Deal another").click()
    expect(page.locator(".walk-line")).to_have_text(re.compile("^2 of .* Two cards each"))
    assert page.locator(".walk-steps").text_content() != first
