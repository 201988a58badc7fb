"""The hand of the day, at today/."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from pokerrules.puzzles.daily import hand_of
from tests.browser.axe import serious_faults
from tests.browser.test_access import SMALL_TARGETS, WIDTH

# As version 1 wrote them. They must open for ever.
LINK_1 = "today/#v=1&day=2026-12-21&hand=5e1f"
GO_1 = '{"correct":false,"answer":"1","mark":"5e1f"}'
MONDAY_NIGHT = datetime(2026, 12, 22, 7, 30, tzinfo=UTC)  # 11:30 in Los Angeles, and Tuesday evening in Auckland
MONDAY, TUESDAY = date(2026, 12, 21), date(2026, 12, 22)


def visitor(new_page, zone, address, **options):
    page = new_page(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"], **options)
    page.clock.install(time=MONDAY_NIGHT)
    page.goto(address)
    return page


def press(page, name):
    page.get_by_role("button", name=name).tap()


def expect_hand(page, day):
    """The browser's Python has dealt the very hand that this one does."""
    expect(page.locator("#today .puzzle")).to_have_attribute("data-id", hand_of(day).id)


@pytest.mark.main_path
def test_one_go_a_day_and_a_result_that_opens_the_same_hand_for_a_friend(new_page):
    page = visitor(new_page, "America/Los_Angeles", "today/", viewport={"width": 320, "height": 640})
    hand = hand_of(MONDAY)
    expect_hand(page, MONDAY)
    expect(page.locator(".today-words")).to_have_text(hand.topic.rules.game.call)
    expect(page.locator("#today-result")).to_be_empty()
    page.locator(".puzzle-choices button").nth(hand.choices.index(hand.traps[0])).tap()
    press(page, "Copy my result")
    expect(page.get_by_text("Copied.")).to_be_in_viewport()
    *words, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert words == [
        "🃏 The hand of the day: Monday, December 21",
        f"{hand.topic.name}. ❌ It caught me. Can you say who wins?",
    ]
    assert link.endswith(f"/friday/poker/today/#v=1&day=2026-12-21&hand={hand.id[:4]}")
    assert (serious_faults(page), page.evaluate(SMALL_TARGETS), page.evaluate(WIDTH)) == ([], [], 320)

    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text }")
    kept = page.evaluate("JSON.stringify(localStorage)")
    page.reload()
    expect(page.locator(".puzzle-choices .wrong")).to_have_text(hand.traps[0].text)
    page.locator(".puzzle-choices [data-correct]").dispatch_event("click")
    press(page, "Share my result")
    assert page.evaluate("shared").splitlines() == [*words, link]
    assert page.evaluate("JSON.stringify(localStorage)") == kept
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error('no')) }")
    press(page, "Copy it")
    expect(page.get_by_text("The message is selected")).to_be_visible()
    assert link in page.evaluate("String(getSelection())")

    expect(page.locator("#today-notes")).to_be_empty()
    page.clock.fast_forward("31:00")
    expect(page.locator("#today-notes")).to_contain_text("Midnight has passed")
    press(page, "Today's hand")
    expect_hand(page, TUESDAY)
    expect(page.locator(".puzzle.answered, #today-notes *, #today-result *")).to_have_count(0)

    friend = visitor(new_page, "Pacific/Auckland", f"{link}).")
    expect_hand(friend, MONDAY)
    expect(friend.locator("#today-notes p")).to_have_text("This is an earlier day's hand.")
    friend.locator(".puzzle-choices [data-correct]").tap()
    expect(friend.locator(".today-message")).to_contain_text("I called it.")
    press(friend, "Today's hand")
    expect_hand(friend, TUESDAY)
    friend.go_back()
    expect(friend.locator(".puzzle-result")).to_contain_text("Right.")


def test_a_link_opens_its_day_or_says_why_not(new_page):
    page = visitor(new_page, "America/Los_Angeles", LINK_1)
    notes = page.locator("#today-notes")
    expect_hand(page, MONDAY)
    expect(notes).to_contain_text("not the hand that the link's sender had")
    keep = "(go) => import('../assets/js/quiz-progress.js').then((m) => m.recordDay('2026-12-21', JSON.parse(go)))"
    page.evaluate(keep, GO_1)
    expect(notes).to_contain_text("You had your go in another edition")
    page.evaluate(keep, GO_1.replace("5e1f", hand_of(MONDAY).id[:4]))
    expect(page.locator(".puzzle.answered .puzzle-choices button").nth(1)).to_have_class(re.compile("right|wrong"))
    page.goto("today/#v=1&day=2026-12-22")
    expect_hand(page, TUESDAY)
    expect(notes).to_contain_text("tomorrow's hand")
    for fields, words in (
        ("v=1&day=2026-12-23", "Wednesday, December 23, which by your clock has not begun"),
        ("v=1&day=2026-02-30", "damaged"),
        ("v=2&day=2026-12-21", "newer edition"),
        ("v=1&day=2026-12", "damaged"),
        ("v=1&day=9999-12-31", "December 31, 9999"),
        ("day=<b>2026-12-21", "damaged"),
    ):
        page.goto(f"today/#{fields}")
        expect(notes).to_contain_text(words)
        expect(page.locator("#today .puzzle")).to_be_hidden()
    press(page, "Today's hand")
    expect_hand(page, MONDAY)


def test_without_scripts_there_is_a_hand_to_try(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("today/")
    expect(page.locator("noscript .notice")).to_be_visible()
    page.locator(".puzzle-answer > summary").tap()
    expect(page.locator(".puzzle-result")).to_be_visible()
