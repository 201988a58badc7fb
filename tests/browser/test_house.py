"""House rules on a phone: making them, sharing them, and inventing a game."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pokerrules.house.document import read_house, write_house
from pokerrules.house.links import house_link, read_game_link, read_link
from tests.browser.axe import serious_faults
from tests.browser.host import Host
from tests.browser.paper import printed
from tests.browser.test_offline import keep, serving_part
from tests.house.samples import CROWDED, FRIDAY, MARKUP, TYPED

SAVED_BY_VERSION_1 = Path(__file__).parent / "samples/house-v1.json"
SAVED = "Saved in this browser."


def fold(page, title):
    page.locator("summary", has_text=title).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_from(page, game):
    page.get_by_role("button", name="Start from").tap()
    page.get_by_label("Find a game").fill(game)
    page.get_by_role("dialog").get_by_role("button", name=game, exact=True).tap()


def the_link(page):
    expect(page.locator(".house-qr[aria-busy=false] svg")).to_be_visible()
    return page.get_by_label("The link", exact=True).input_value()


def saved_rules(page, site_url):
    return page.evaluate("async (url) => (await import(url)).savedHouse()?.rules", f"{site_url}assets/js/house.js")


def store(page, site_url, text):
    page.evaluate(
        "async ([url, text]) => localStorage.setItem((await import(url)).houseStore.key, text)",
        [f"{site_url}assets/js/house.js", text],
    )


def answer_a_puzzle(page):
    page.locator("poker-quiz [data-correct]").click(timeout=60_000)
    expect(page.locator(".puzzle-result")).to_contain_text("Right.")


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert serious_faults(page) == []


@pytest.mark.main_path
def test_a_variation_the_pot_and_a_cap_are_chosen_and_read_back(page):
    page.goto("house/")
    fold(page, "Rules for just one game")
    page.get_by_label("Which game?").select_option(label="Baseball")
    page.get_by_label("We play that a three face up matches the pot").tap()
    page.get_by_label("Or match the pot").tap()
    cap = page.locator("[data-setting=cap]")
    cap.get_by_label("Matching the pot costs at most").fill("2")
    cap.get_by_role("button", name="Show what").tap()
    expect(cap).to_contain_text("he pays $2.00")
    expect(page.locator("#house-state")).to_have_text(SAVED)
    assert_usable(page)
    chosen = {"variations": ["threes-match-the-pot"], "wild-price": "pot", "cap": 200}
    assert write_house(read_link(the_link(page)))["by_game"] == {"baseball": chosen}
    page.get_by_role("link", name="See “Our night”").tap()
    page.locator(".house-rules").get_by_role("link", name="Baseball").tap()
    expect(page.locator(".callout.call")).to_contain_text("Whoever gets a three face up must match the pot or fold.")
    expect(page.locator(".callout.call")).to_contain_text("Nobody matches more than $2.00.")


def test_rules_are_made_and_shared_with_no_signal(new_page, site_files):
    with serving_part(site_files, "house/", "games/lowball/") as server:
        host, guest = new_page(base_url=server.url), new_page(base_url=server.url, color_scheme="dark")
        keep(host)
        expect(host.get_by_text("This browser may erase the book")).to_be_visible()
        keep(guest)

    host.goto("house/")
    host.get_by_label("What is your night called?").fill("Friday")
    host.get_by_label("Ante").fill("0.05")
    host.get_by_role("radio", name="5-4-3-2-A").check()
    host.reload()  # perhaps before the core has checked any of it
    host.get_by_label("Smallest chip").fill("0.25")
    expect(host.get_by_role("alert").filter(has_text="Not saved yet")).to_contain_text("The ante, 5¢, can't be paid")
    host.get_by_label("Smallest chip").fill("5c")
    host.locator("[data-setting=low]").get_by_role("button", name="Show what").click()
    expect(host.locator(".house-results li b")).to_have_text(["Bob wins.", "Ann wins."])
    fold(host, "Freak hands")
    host.get_by_label("Cats and dogs").check()
    fold(host, "Rules for just one game")
    host.get_by_label("Which game?").select_option(label="Baseball")
    host.get_by_label("A wild card dealt face up costs").fill("0")
    price = host.locator("[data-setting=wild-price]")
    price.get_by_role("button", name="Show what").click()
    expect(price).to_contain_text("Ann pays nothing")
    expect(host.locator("#house-state")).to_have_text(SAVED)
    link = the_link(host)
    rules = write_house(read_link(link))
    assert rules == {
        "v": 1,
        "name": "Friday",
        "options": {"low": "ace-to-five", "freaks": ["cats-and-dogs"]},
        "by_game": {"baseball": {"wild-price": 0}},
        "ante": 5,
        "chip": 5,
    }
    assert_usable(host)

    guest.goto("games/lowball/")
    store(guest, server.url, SAVED_BY_VERSION_1.read_text("utf-8"))
    guest.reload()
    expect(guest.locator("house-note")).to_contain_text("7-5-4-3-2 is best")
    own = saved_rules(guest, server.url)
    guest.goto(link)
    expect(guest.get_by_role("heading", level=1)).to_have_text("Friday")
    expect(guest.locator(".house-rules").first).to_contain_text("Big cat")
    assert_usable(guest)
    press(guest, "Make these my house rules")
    press(guest, "Keep mine")
    assert saved_rules(guest, server.url) == own != rules
    press(guest, "Make these my house rules")
    press(guest, "Replace them")
    assert saved_rules(guest, server.url) == rules

    guest.goto("games/lowball/")
    expect(guest.locator("house-note li")).to_have_text(["the wheel (5-4-3-2-A is the best low)"])
    assert not guest.workers, "a rule page loads no runtime"


def test_our_night_prints_on_one_page_and_takes_any_link(page, site_url):
    def visit(plain):
        house = read_house(plain)
        page.goto(house_link(house))
        expect(page.get_by_role("heading", level=1)).to_have_text(house.title)
        link = the_link(page)
        assert read_link(link) == house
        return link

    def print_by(button, paper):
        with page.expect_console_message(lambda message: message.text == "printing"):
            press(page, button)
        return printed(page, paper)

    page.add_init_script("window.print = () => console.log('printing')")
    link = visit(FRIDAY)
    sheet = print_by("Print these rules", "A4")
    assert (sheet.pages, sheet.codes) == (1, [link])
    assert all(
        words in sheet.text for words in ("Friday at Ann’s", "25¢", "In Baseball; not in", "Bring change", "Big cat")
    )
    assert "Copy the link" not in sheet.text and "more than fits" not in sheet.text

    page.get_by_role("link", name="Back to the top").click()
    expect(page).to_have_url(link)

    link = visit(CROWDED)
    press(page, "Print these rules")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Games of our own", "games we play"])
    assert print_by("Print it all", "Letter").pages > 1
    expect(page.locator(".sheet")).to_contain_text("Game 11")
    press(page, "Print these rules")
    sheet = print_by("Print just one page", "Letter")
    assert (sheet.pages, sheet.codes) == (1, [link])
    assert "more than fits on this page" in sheet.text and sheet.smallest_type >= 9
    press(page, "Print our ladder")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Where it holds"])
    expect(page.get_by_role("dialog")).not_to_contain_text("the foot of the page")
    sheet = print_by("Print just one page", "Letter")
    assert (sheet.pages, sheet.codes) == (1, [link])
    places = [sheet.text.index(name) for name in ("Three pair", "Royal flush", "Five of a kind", "Kilter", "High card")]
    assert places == sorted(places) and sheet.smallest_type >= 9

    link = visit(TYPED)
    expect(page.locator(".house-notes")).to_have_text(TYPED["notes"])
    expect(page.get_by_role("heading", level=3)).to_have_text(MARKUP)
    assert saved_rules(page, site_url) is None, "opening a link saves nothing"
    assert page.locator("#typed").count() == 0

    page.goto(link[:-20])
    expect(page.get_by_role("alert")).to_contain_text("broken or cut short")


def test_calling_your_own_game(page, site_url):
    page.goto("house/invent/")
    page.get_by_label("What is it called?").fill(MARKUP)
    start_from(page, "Two-Card Poker")
    page.get_by_label("kings", exact=True).check()
    expect(page.locator(".call")).to_contain_text("A hand is two cards. Kings are wild.")
    start_from(page, "Five-Card Stud")
    fold(page, "Jokers, fine print")
    page.get_by_label("Canadian").check()
    page.locator("[data-setting=hand-size]").get_by_label("Two").check()
    expect(page.locator(".builder-fault")).to_contain_text("Freak hands are five-card hands")
    expect(page.get_by_role("button", name="Write it up")).to_be_disabled()
    press(page, "Play without two-card hands")
    expect(page.locator(".builder-gist")).to_contain_text("2 to 10 players")
    press(page, "Write it up")

    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.locator(".diagram")).to_be_visible()
    expect(page.locator(".winning")).to_contain_text("Four-flush")
    expect(page.locator(".example .verdict")).to_have_count(3)
    answer_a_puzzle(page)
    game = read_game_link(link := the_link(page))
    assert (game.name, game.rules.options.wild) == (MARKUP, ("K",))
    sheet = printed(page, "A4")
    assert (sheet.pages, sheet.codes) == (1, [link]) and "Kings are wild" in sheet.text
    press(page, "Check that I am ready")
    expect(page.locator(".puzzle:not(.answered) .puzzle-game")).to_contain_text(MARKUP)
    assert_usable(page)
    press(page, "Add it to my house’s games")
    expect(page.get_by_text("It is one of")).to_be_visible()
    assert read_house(saved_rules(page, site_url)).own_games[0].complete == game
    assert page.locator("#typed").count() == 0

    page.get_by_role("link", name="Settle a hand").click()
    host = Host(page)
    host.start_at("Player 1")
    host.enter("Kh 9h 6h 3h 2c As Ad 9c 6c 3d")
    assert host.settle()["hands"]["Player 1"]["high"]["class"] == "four-flush"


def test_files_and_a_browser_that_keeps_nothing(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }")
    page.goto("house/")
    fold(page, "Open other rules")

    def open_file(content):
        file = {"name": "rules.json", "mimeType": "application/json", "buffer": content}
        page.get_by_label("Open a file").set_input_files(file)

    open_file(b'{"antes": 5}')
    expect(page.get_by_text('did you mean "ante"')).to_be_visible()
    open_file(json.dumps(FRIDAY).encode("utf-16"))
    expect(page.get_by_text("This browser won't keep it")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    assert json.loads(download.value.path().read_bytes()) == FRIDAY == write_house(read_link(the_link(page)))


@pytest.mark.parametrize("junk", ["{", '{"v": 1, "data": {"house": 5}}', '{"v": 3, "data": {}}'])
def test_junk_in_storage_breaks_no_page(page, site_url, junk):
    page.goto("house/night/")
    store(page, site_url, junk)
    page.reload()
    expect(page.get_by_text("You have no house rules yet")).to_be_visible()
