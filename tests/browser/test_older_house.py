"""A house that was saved when the book had fewer games."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_house import store

SAMPLE = (Path(__file__).parent / "samples/house-v1-for-all-games.json").read_text("utf-8")
WHEEL = "the wheel (5-4-3-2-A is the best low)"


def test_its_rules_for_all_games_reach_the_newer_ones_unasked(page, site_url):
    before = json.loads(SAMPLE)["data"]
    assert "oxford-stud" not in before["games"]
    page.goto("games/oxford-stud/")
    store(page, site_url, SAMPLE)
    page.reload()
    expect(page.locator("house-note li")).to_have_text([WHEEL], timeout=60_000)
    expect(page.get_by_role("button", name="Use our house rules", include_hidden=True)).to_have_count(1)
    after = page.evaluate("async () => (await import('../../assets/js/house.js')).houseStore.load()")
    assert after.pop("marks")["oxford-stud"].startswith("oxford-stud:")
    assert {**after, "games": {id: after["games"][id] for id in before["games"]}} == before

    store(page, site_url, SAMPLE)
    page.goto("table/#v=1&game=oxford-stud")
    expect(page.locator("#table")).to_contain_text("5-4-3-2-A", timeout=60_000)
