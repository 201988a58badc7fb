"""Building a game by taps on a phone, and a house with years of them."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from generator.cli import make_app
from pokerrules.house.document import read_house
from pokerrules.house.links import game_link, house_link, read_game_link
from tests.browser.host import Host
from tests.browser.paper import printed
from tests.browser.test_house import assert_usable, fold, saved_rules, start_from, store, the_link
from tests.browser.test_house_changes import tap
from tests.browser.test_offline import keep, serving_part
from tests.house.samples import MARKUP, SATURDAY, TYPED_RECIPE

SAVED_BY_VERSION_2 = Path(__file__).parent / "samples/house-v2.json"
FROZEN_DRAFTS = (
    '{"v":1,"data":{"name":"Begun","deal":"five-card-draw","options":{"wild":["K"]},"notes":"","players":5}}',
    '{"v":2,"data":{"name":"Begun","notes":"","start":"custom","options":{"wild":["K"]},'
    '"edits":{"steps":[{"step":"down","n":5},{"step":"bet","n":1}]},"leads":"steps"}}',
)


def taps(page, *names):
    for name in names:
        tap(page, name)


def tab(page, name):
    tap(page, name, "radio")


def test_a_grid_game_is_built_by_taps_shared_and_settled_with_no_signal(new_page, site_files):
    with serving_part(site_files, "house/", "table/") as server:
        host, guest = new_page(base_url=server.url), new_page(base_url=server.url, color_scheme="dark")
        keep(guest)
        call = host.locator(".call")
        host.goto("house/invent/")
        host.get_by_role("button", name="Start from").tap()
        taps(host, "Nothing", "Add: Bet", *["Add: Down"] * 4, "Four down", "Earlier")
        expect(host.locator(".builder-fault")).to_contain_text("a player has only four cards")
        assert_usable(host)

        tab(host, "Table")
        around = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 3), (3, 1), (3, 2), (3, 3), (2, 2)]
        taps(host, *(f"Lay a card in row {row}, column {column}" for row, column in around))
        taps(host, "Take away table card 4", "Which ones play")
        tab(host, "Just one line")
        taps(host, "Rows", "Table card 2", "Table card 9", "Table card 7", "Add this line")
        tab(host, "Twists")
        taps(host, "Add a twist", "A table card makes its rank wild", "Table card 9")
        tab(host, "Pot")
        taps(host, "Add a share", "Low hand", "Add a share", "Points")
        host.get_by_label("Which total wins?").select_option(label="The fewest")
        expect(call).to_contain_text("The high hand, the low hand and the fewest points each take a third.")
        expect(host.locator(".builder-gist")).to_contain_text("2 to 10 players")
        expect(host.locator(".builder-trial")).to_contain_text("From 100 trial deals")
        expect(host.locator(".diagram")).to_be_visible()
        expect(host.locator(".builder-twin")).to_have_count(0)
        assert_usable(host)
        tap(host, "Write it up")
        link = the_link(host)
        host.close()

    rules = read_game_link(link).rules
    assert rules.layout.rows == ((1, 2, 3), (4, 9, 5), (6, 7, 8)) and str(rules.deal) == "dddd|ttt|ttt|ttt|"
    assert rules.layout.lines == ((1, 2, 3), (4, 5, 9), (6, 7, 8), (2, 7, 9))

    guest.context.set_offline(True)
    guest.goto(link)
    expect(guest.locator(".call")).to_contain_text("The ninth table card makes its rank wild.")
    tap(guest, "Settle a hand", "link")
    table = Host(guest)
    table.tap(guest.locator(".slots.laid .slot").first)
    table.enter("Kd Qc 9d Kh Jc 3d 4s 6h 8c")
    table.start_at("Player 1")
    table.enter("Ks Kc 8d Td Ah 2c Jd 9s")
    verdict = table.settle()
    assert verdict["hands"]["Player 1"]["high"]["class"] == "five-of-a-kind", "with the eights wild"
    assert verdict["winners"] == {"high": ["Player 1"], "low": ["Player 2"], "points": ["Player 2"]}


@pytest.mark.main_path
def test_a_game_is_changed_warned_of_mended_and_saved_for_the_command_line(page, tmp_path):
    for draft in FROZEN_DRAFTS:
        page.goto("house/")
        page.evaluate("draft => localStorage.setItem('pokerrules:/friday/poker/:own-game-draft', draft)", draft)
        page.goto("house/invent/")
        expect(page.locator(".call")).to_contain_text(re.compile("Begun. Five down.* Kings are wild."))
    tap(page, "Surprise us")
    expect(page.get_by_label("What is it called?")).not_to_have_value("Begun")
    expect(page.get_by_role("button", name="Write it up")).to_be_enabled()
    expect(page.locator(".call")).to_be_in_viewport()
    tap(page, "Undo")
    expect(page.get_by_label("What is it called?")).to_have_value("Begun")
    tap(page, "Start again")

    start_from(page, "Dr. Pepper")
    expect(page.locator(".builder-twin")).to_contain_text("This is Dr. Pepper")
    expect(page.locator(".builder-trial")).to_contain_text("Five of a kind wins the pot")
    expect(page.locator(".builder-gist")).to_contain_text("1 warning")
    for rank in ("deuces", "fours"):
        page.get_by_label(rank, exact=True).tap()
    expect(page.locator(".call")).to_contain_text("Tens are wild.")
    tab(page, "Deal")
    fold(page, "Pass, buy, flip")
    page.get_by_role("button", name="Hold or drop").tap()
    tap(page, "Those who show and lose match the pot")
    page.reload()
    expect(page.locator(".call")).to_contain_text("Whoever holds and loses must match the pot.")
    page.get_by_label("What is it called?").fill("Ten’s Nerve")
    expect(page.locator(".call")).to_contain_text("Ten’s Nerve.")
    tap(page, "Write it up")
    with page.expect_download() as download:
        tap(page, "Save its recipe", "link")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    dealt = CliRunner().invoke(make_app(), ["deal", str(file), "--seed", "1", "--json"])
    game = json.loads(dealt.stdout)["request"]["game"]
    assert (file.name, game["options"], game["losers"]) == ("tens-nerve.toml", {"wild": ["T"]}, "match")

    page.goto(game_link(read_house({"own_games": [TYPED_RECIPE]}).own_games[0]))
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    tap(page, "Change it")
    tab(page, "Pot")
    page.get_by_role("button", name="High hand", expanded=False).tap()
    fold(page, "More about this share")
    expect(page.get_by_role("textbox", name="Call this share")).to_have_value(MARKUP)
    assert page.locator("#typed").count() == 0


def test_a_house_of_years_is_kept_printed_and_sent_as_a_file(new_page, site_url):
    page, guest = new_page(), new_page()
    page.add_init_script("window.print = () => console.log('printing')")

    def print_by(button):
        with page.expect_console_message(lambda message: message.text == "printing"):
            tap(page, button)
        return printed(page, "A4")

    page.goto("house/invent/")
    store(page, site_url, SAVED_BY_VERSION_2.read_text("utf-8"))
    page.get_by_role("button", name="Start from").tap()
    tap(page, "Words only")
    page.get_by_label("What is it called?").fill("Spoons")
    page.get_by_label("How is it played?").fill("Grab one.")
    taps(page, "Write it up", "Add it to my house’s games")
    expect(page.get_by_text("It is one of")).to_be_visible()
    expect(page.get_by_role("link", name="Settle a hand")).to_have_count(0)
    spoons = {"name": "Spoons", "notes": "Grab one."}
    assert saved_rules(page, site_url) == SATURDAY | {"own_games": [*SATURDAY["own_games"], spoons]}

    page.goto("games/")
    found = page.locator(".finder-found .tile-title")
    expect(found).to_have_text(["Window", "Old Faithful", "Matchsticks", "Spoons", "Baseball"])
    page.get_by_role("searchbox").fill("for ten players")
    expect(found).to_have_text(["Window"])
    tap(page, "Pick one for us")
    expect(page.locator(".finder-pick")).to_contain_text("Window")
    page.goto("table/")
    expect(page.get_by_role("region", name="Our games").get_by_role("button")).to_have_text(
        ["Window", "Old Faithful", "Baseball"]
    )
    tap(page, "Window")
    expect(page.locator(".table-called")).to_contain_text("the wheel")
    rules = page.get_by_label("Help with this hand").get_by_role("link", name="Rules")
    assert read_game_link(rules.get_attribute("href")).name == "Window"

    page.goto("house/night/")
    menu = print_by("Print our menu")
    assert menu.pages == 1 and menu.codes == [the_link(page)]
    assert all(name in menu.text for name in ("Window", "Matchsticks", "Spoons", "Baseball"))
    cards = print_by("Print game cards")
    assert cards.pages == 2 and cards.smallest_type >= 9 and "each take a third" in cards.text

    rng = Random(0)
    notes = (" ".join(str(rng.random()) for _ in range(4)) for _ in range(97))
    years = SATURDAY | {
        "own_games": SATURDAY["own_games"] + [{"name": f"Game {n}", "notes": each} for n, each in enumerate(notes)]
    }
    page.goto(house_link(read_house(years)))
    expect(page.get_by_text("This link has outgrown a QR code")).to_be_visible()
    with page.expect_download() as download:
        tap(page, "Save as a file", "link")
    guest.goto("house/night/")
    guest.get_by_label("Open a file").set_input_files(download.value.path())
    expect(guest.locator(".house-checklist a")).to_have_count(101)
    guest.locator(".house-checklist a", has_text="Baseball").tap()
    expect(guest.locator(".call")).to_contain_text("The best low is five, four, three, two, ace.")
