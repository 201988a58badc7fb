"""A house as it is used over time: changed by halves, read by a guest, and brought back after a browser forgets it."""

import re

from playwright.sync_api import expect

from pokerrules.house.document import read_house
from pokerrules.house.links import game_link, house_link
from tests.browser.host import Host
from tests.browser.paper import printed
from tests.browser.test_house import SAVED, SAVED_BY_VERSION_1, assert_usable, saved_rules, start_from, store
from tests.house.samples import FRIDAY

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.tap()


def unfold(page, title):
    page.locator("summary", has_text=title).tap()


def test_nothing_typed_is_lost_while_games_are_made_and_changed(page, site_url):
    def own_games():
        return {game["name"]: game.get("options") for game in saved_rules(page, site_url)["own_games"]}

    refusal, name = page.get_by_role("alert").filter(has_text="Not saved yet"), page.get_by_label("What is it called?")
    page.goto("house/")
    page.get_by_label("Smallest chip").fill("0.25")
    page.get_by_label("Ante").fill("£0.50")
    expect(page.locator("#house-state")).to_have_text(SAVED)
    page.get_by_label("Ante").fill("0..75")
    expect(refusal).to_contain_text("Correct the amount under “Ante”")
    assert saved_rules(page, site_url)["ante"] == 50
    page.get_by_label("Ante").fill("0.10")
    expect(refusal).to_contain_text("can't be paid")
    page.get_by_label("What is your night called?").fill("Friday")
    page.get_by_label("Anything else to say?").fill("Bring change.")
    unfold(page, "Freak hands")
    page.get_by_label("Cats and dogs").tap()

    tap(page, "Call your own game", "link")
    name.fill("One")
    page.get_by_label("kings", exact=True).tap()
    expect(page.locator(".call")).to_contain_text("We count cats and dogs. Kings are wild.")
    tap(page, "Write it up")
    tap(page, "Add it to my house’s games")
    expect(page.get_by_text("It is one of")).to_be_visible()
    made = own_games()["One"]

    tap(page, "Change it")
    name.fill("Uno")
    page.reload()
    expect(page.get_by_text("You are changing One.")).to_be_visible()
    tap(page, "Write it up")
    expect(page.get_by_role("heading", level=1)).to_have_text("Uno")
    assert own_games() == {"Uno": made}
    page.go_back()
    name.fill("Due")
    page.get_by_label("Keep Uno as well").tap()
    start_from(page, "Four by Four")
    expect(page.locator(".call")).to_contain_text("We declare")
    page.get_by_label("High hand", exact=True).tap()
    expect(page.locator(".call")).to_contain_text("The high hand wins.")
    tap(page, "Write it up")
    expect(page.get_by_role("heading", level=1)).to_have_text("Due")
    assert list(own_games()) == ["Uno", "Due"]

    page.goto("house/")
    expect(refusal).to_contain_text("can't be paid")
    expect(page.get_by_label("What is your night called?")).to_have_value("Friday")
    expect(page.get_by_label("Anything else to say?")).to_have_value("Bring change.")
    expect(page.locator(".house-own a")).to_have_text(["Uno", "Due"])
    page.get_by_label("Ante").fill("0.25")
    unfold(page, "Wild cards")
    page.get_by_label("Fewer wild cards wins").tap()
    expect(page.locator("#house-state")).to_have_text(SAVED)
    tap(page, "Uno", "link")
    expect(page.get_by_text("It is one of")).to_contain_text("From your house rules: natural hands above")
    assert own_games()["Uno"] == made
    page.go_back()

    tap(page, "Call your own game", "link")
    expect(name).to_have_value("")
    expect(page.locator(".call")).to_contain_text("We count cats and dogs. Nothing is wild.")


def test_a_guest_learns_the_hosts_game_and_not_their_own(page, site_url):
    page.add_init_script("window.print = () => {}")
    page.goto("games/lowball/")
    store(page, site_url, SAVED_BY_VERSION_1.read_text("utf-8"))
    own = saved_rules(page, site_url)
    page.reload()
    tap(page, "Read it as you play it", "link")
    expect(page.locator(".call")).to_contain_text("The best low is seven, five, four, three, two.")

    hosts = {"name": "Ann’s", "options": {"low": "wheel", "wild": "2"}, "games": "lowball, five-card draw"}
    page.goto(house_link(read_house(hosts)) + ".")
    tap(page, "Print our ladder")
    expect(page.locator(".sheet-ladder:not(.long)")).to_be_attached()
    sheet = printed(page, "A4")
    assert re.search("as 9 ?♣", sheet.text) and sheet.smallest_type >= 9

    tile = page.locator(".house-checklist a", has_text="Lowball")
    tile.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lowball")
    expect(page.locator(".call")).to_contain_text(
        "Deuces are wild. The low hand wins. The best low is five, four, three"
    )
    expect(page.locator(".call")).to_be_in_viewport()
    tap(page, "Deal another")
    expect(page.locator("poker-quiz .puzzle-conditions")).to_contain_text("5-4-3-2-A", timeout=90_000)
    assert_usable(page)
    page.go_back()
    expect(tile).to_be_in_viewport()

    tile.tap()
    tap(page, "Settle a hand", "link")
    host = Host(page)
    host.start_at("Player 1")
    host.enter("5c 4d 3h 2s Ac 7c 5d 4h 3s 2c")
    assert host.settle()["hands"]["Player 1"]["low"]["name"] == "5-4-3-2-A"
    assert saved_rules(page, site_url) == own


def test_safari_warns_that_it_forgets_and_a_link_brings_it_all_back(new_page, site_url):
    page, house = new_page(user_agent=IPHONE), read_house(FRIDAY)
    page.add_init_script("navigator.storage.persist = async () => Boolean(sessionStorage.promised)")

    def paste(text):
        page.get_by_label("Paste a link").fill(text)
        tap(page, "Open it")

    page.goto("house/")
    unfold(page, "Have rules already?")
    paste(site_url + house_link(house)[:-30])
    expect(page.get_by_role("alert").filter(has_text="cut short")).to_be_visible()
    expect(page.locator(".at-risk")).to_have_count(0)
    paste(f"Our rules: {site_url}{house_link(house)}. See you at 8!")
    expect(page.locator("#house-state")).to_have_text(SAVED)
    assert saved_rules(page, site_url) == FRIDAY
    tap(page, "Keep a copy")
    expect(page.get_by_text("Safari erases your house rules after a week")).to_be_in_viewport()
    assert_usable(page)

    page.evaluate("sessionStorage.promised = true")
    page.reload()
    expect(page.locator(".house-qr[aria-busy=false] svg")).to_be_visible()
    expect(page.locator(".at-risk")).to_have_count(0)
    unfold(page, "Open other rules")
    paste(site_url + game_link(house.own_games[0]))
    expect(page.get_by_role("heading", level=1)).to_have_text("Dog’s Dinner")
    assert saved_rules(page, site_url) == FRIDAY
