"""Chances in the checker and under a watched deal."""

import re

import pytest
from playwright.sync_api import expect

import pokerrules
from pokerrules.views.charts import percent
from tests.browser.host import Host


def bars(page):
    expect(page.locator(".chance-answer")).to_have_attribute("aria-busy", "false", timeout=60_000)
    return {
        row.locator("th").inner_text(): row.locator("td").last.inner_text() for row in page.locator(".chances tr").all()
    }


@pytest.mark.main_path
def test_the_checker_gives_the_chances_of_an_unfinished_hand(page):
    host = Host(page)
    page.goto("table/#v=1&game=texas-holdem")
    host.press("Chances")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Enter the cards that you can see")
    host.press("Close")
    host.type_cards("Jh 7h 2c 3s", "As Ah", "Kh Qh")
    assert host.settle()["error"]["code"] == "card-count"
    host.press("Not over yet? See the chances")
    assert bars(page) == {"Player 1": "82%", "Player 2": "18%"}
    expect(page.locator(".chance-outs")).to_contain_text("Player 2 wins with eight cards")
    expect(page.locator(".chance-outs .card")).to_have_count(8)

    # A sample sharpens to what the same seed gives in CPython.
    host.press("One more")
    host.press("One more")
    expect(page.locator(".chances caption")).to_contain_text("From 10,000 deals", timeout=60_000)
    hands = [{"cards": cards} for cards in ("As Ah", "Kh Qh", "", "")]
    first, second, *rest = pokerrules.chances(
        {"game": "texas-holdem", "table": "Jh 7h 2c 3s", "players": hands}
    ).chances.values()
    assert bars(page) == {
        "Player 1": percent(first),
        "Player 2": percent(second),
        "Two unknown players": percent(sum(rest)),
    }
    assert f"--least:{first - 0.01:.1%}" in page.locator(".chances").inner_html()

    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert host.cards_on_the_felt() == "Jh 7h 2c 3s As Ah Kh Qh"

    # One hand alone plays an unknown one, and a bad hand is refused in the judge's words.
    host.type_cards("", "As Ah", "")
    host.press("Chances")
    assert list(bars(page)) == ["Player 1", "An unknown player"]
    host.press("Close")
    host.type_cards("As", "As Ah", "")
    host.press("Chances")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("The A♠ appears twice")


def test_five_stud_cards_each_are_then_no_hand_laid_down(page):
    host = Host(page)
    page.goto("table/#v=1&game=seven-card-stud")
    host.type_cards("As Ah 2c 3d 9s", "5h 6h 7h 8h Qc")
    host.press("Chances")
    assert 30 < int(bars(page)["Player 1"].rstrip("%")) < 50


def test_a_watched_deal_charts_its_chances(page):
    page.goto("games/follow-the-queen/#watch-a-deal")
    page.get_by_role("button", name="Show the chances").click()
    swing = page.get_by_role("button", name="See the biggest swing")
    swing.click(timeout=120_000)
    step = re.search(r"\d+", swing.inner_text())[0]
    expect(page.locator(".walk-count")).to_have_text(re.compile(f"^{step} of"))

    page.locator(".walk-strip > i").last.click()
    winners = page.locator(".walk .seat.winner .walk-chance").all_inner_texts()
    assert winners == [percent(1 / len(winners))] * len(winners)
    assert (
        page.locator(".walk-chances td:last-child").all_inner_texts() == page.locator(".walk-chance").all_inner_texts()
    )
    page.get_by_role("button", name="Hide the chances").click()
    expect(page.locator(".walk-chance, .walk-chances")).to_have_count(0)
