"""Playing hands at play/, by taps."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.test_access import SMALL_TARGETS, WIDTH

SAMPLES = Path(__file__).parent / "samples"
SKIP = """() => {
    document.querySelector("[data-phase=passing] button")?.click();
    return document.querySelector(".play-dock:not([data-phase=passing])");
}"""


def phone(new_page):
    return new_page(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])


def link(game, *seats, **fields):
    return f"play/#v=1&hand={quote(json.dumps({'game': game, 'seats': seats, **fields}))}"


def loose(cards="", moves=""):
    return {"style": "loose", "cards": cards, "moves": moves.split(",") if moves else []}


def wait(page):
    """For the person's turn, or a showdown."""
    page.wait_for_function(SKIP)
    return page.locator(".play-dock")


def tap(page, button, *cards):
    dock = wait(page)
    before = dock.element_handle()
    for card in cards:
        dock.locator(f'button:has([data-card="{card}"])').tap()
    (dock.get_by_role("button", name=button, exact=True) if isinstance(button, str) else button).tap()
    before.wait_for_element_state("hidden")
    return wait(page)


def play_out(page):
    """Checks and calls, and otherwise does the last thing offered."""
    while "on this deal" not in (said := wait(page).inner_text()) and "break even" not in said:
        dock = page.locator(".play-dock")
        go = dock.locator(".play-moves button:not([data-kind=more])").last
        picks = iter(dock.locator(".play-pick button").all())
        while go.is_disabled():
            next(picks).tap()
        tap(page, go)


def keep(page, name, sample):
    page.goto("play/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"pokerrules:/friday/poker/:{name}", sample])
    page.reload()


@pytest.mark.main_path
def test_a_stacked_hand_of_draw_from_the_first_bet_to_its_link(new_page):
    page = phone(new_page)
    others = loose("Qs Qd 7c 5d 3s", "15,,25"), loose("", "fold")
    page.goto(link("five-card-draw", {"cards": "Ah Kh 9h 4h 2c Jh"}, *others))
    expect(wait(page).get_by_role("button")).to_have_text(["Fold", "Check", "Bet 5¢", "Bet 15¢", "Bet 25¢"])
    expect(page.locator(".play-coach")).to_contain_text("You hold ace high.")
    expect(page.locator('.play-opponents [data-card="??"]')).to_have_count(10)
    assert serious_faults(page) == page.evaluate(SMALL_TARGETS) == []
    tap(page, "Bet 15¢")
    expect(page.get_by_role("log")).to_contain_text("Bob calls 15¢.")

    page.reload()
    tap(page, "Draw one", "2c")
    expect(page.locator(".play-coach")).to_contain_text("You hold an ace-high flush.")
    expect(tap(page, "Bet 25¢")).to_contain_text("Who wins?")
    expect(page.get_by_role("log")).not_to_contain_text("wins")
    expect(tap(page, "Bob")).to_contain_text("You win 50¢ on this deal.")
    expect(page.locator(".notice.error").last).to_contain_text("Not Bob. You win it.")
    expect(page.locator(".play-debrief")).to_contain_text("draw the J♥. Your chance rose")

    page.get_by_role("button", name="Copy a link to this hand").tap()
    expect(page.locator(".play-debrief")).to_contain_text("Copied.")
    friend = phone(new_page)
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(tap(friend, "Just show me")).to_contain_text("You win 50¢ on this deal.")
    expect(tap(friend, "Play these cards yourself").get_by_role("button", name="Check")).to_be_visible()
    expect(friend.locator('.mine [data-card="2c"]')).to_be_visible()
    assert friend.evaluate("localStorage.length") == 0


def test_a_night_of_several_families_under_the_houses_stakes(new_page):
    page = phone(new_page)
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("play/")
    page.evaluate("""async () => {
        const { call } = await import("../assets/js/runtime.js");
        const { saveHouse } = await import("../assets/js/house.js");
        const own_games = [{ name: "Pass <b>it", recipe: { deal: "dddddd{pass 2}{keep 5}|{roll}" } }];
        saveHouse(await call("house.resolve", { house: { ante: 10, max_bet: 20, own_games } }));
    }""")
    page.reload()
    chips = 0
    for game in ("Pass <b>it", "Follow the Queen", "Guts"):
        page.get_by_role("button", name=game, exact=True).first.tap()
        expect(page.get_by_role("heading", name=game)).to_be_visible()
        play_out(page)
        assert page.evaluate(WIDTH) == 320
        expect(page.locator("#play")).to_contain_text("The ante is 10¢. A bet or a raise is 10¢ to 20¢")
        saved = page.evaluate("JSON.parse(localStorage.getItem('pokerrules:/friday/poker/:play')).data")
        assert not chips or {each["name"]: each["chips"] for each in saved["hand"]["seats"]} == chips
        chips = saved["chips"]
        page.get_by_role("button", name="Change game").tap()
    page.go_back()
    expect(page.get_by_role("heading", name="Guts")).to_be_visible()


def test_the_coach_and_every_seat_are_in_sight_at_a_crowded_table(new_page):
    page = phone(new_page)
    page.set_viewport_size({"width": 360, "height": 640})
    in_sight = """() => {
        const box = (part) => document.querySelector(part).getBoundingClientRect();
        return box(".play-across").top > -1 && box(".play-coach p:has(.play-meter)").bottom <= box(".play-dock").top;
    }"""
    for game, name in (("tic-tac-toe", "Tic-Tac-Toe"), ("seven-card-stud", "Seven-Card Stud")):
        page.goto(link(game, *[loose("", "0")] * 6, {}))
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        wait(page)
        expect(page.locator(".play-meter")).to_be_visible()
        assert page.evaluate(in_sight) and page.evaluate(SMALL_TARGETS) == []


def test_a_stored_hand_resumes_and_a_damaged_link_leaves_it_alone(new_page):
    page = phone(new_page)
    keep(page, "play", (SAMPLES / "play-v1.json").read_text("utf-8"))
    wait(page)
    felt = page.locator(".play-felt").inner_html()
    expect(page.locator(".play-middle .card")).to_have_count(3)
    expect(page.get_by_role("checkbox", name="The coach")).not_to_be_checked()
    for damaged in (link("razz", {}, {})[:-9], link("razz", {}, {}), "play/#v=2&game=razz", "play/#v=1&game=nothing"):
        page.goto(damaged)
        expect(page.get_by_role("alert")).to_contain_text("This link is damaged")
        page.goto("play/#v=1&game=texas-holdem")
        wait(page)
        assert page.locator(".play-felt").inner_html() == felt
    expect(page.locator(".play-coach")).to_be_empty()
