"""The finder, and a game's page."""

import re

from playwright.sync_api import expect

from generator.tools.folders import CORE, DOCS
from pokerrules.games.catalogue import all_games

# Model-written, as a player might half remember a game.
QUERIES = {
    "the one where a queen makes the next card wild": "follow-the-queen",
    "dirty shultz": "dirty-schultz",
    "crisscross": "criss-cross",
    "camelion": "chameleon",
    "anacondda": "anaconda",
    "you pay for threes and nines and a four gets you another card": "baseball",
    "baseball but you can't look at your cards": "blind-baseball",
    "everyone drops or stays at the same time and the loser pays": "bloody-sevens",
    "give three bad cards to the person next to you": "pass-the-garbage",
    "two spades showing and you are knocked out": "spades",
    "what data dealt on the next generation": "follow-the-queen-star-trek",
    "five cards in a plus shape in the middle": "criss-cross",
    "swap your hand for the spare hand": "whisky-poker",
    "colours have to go red black red black": "zebra-poker",
    "add up the red cards and take away the black": "red-and-black",
    "kings and your smallest card are wild": "kings-and-little-ones",
    "hide coins in your hand to say high or low": "four-by-four",
    "one shared card in the middle that is wild": "spit-in-the-ocean",
    "first person to collect four of a kind": "butcher-boy",
    "like rummy where you knock on the table": "knock-poker",
    "get four cards but have to play just two of them": "omaha",
    "a pair showing makes the following card wild": "dirty-schultz",
    "keep the card or hand it to the next player": "three-card-monty",
    "four flush beats a pair": "canadian-poker",
}


def shown(page):
    return page.locator("[data-game]:visible").evaluate_all("tiles => tiles.map(tile => tile.dataset.game)")


def test_search_finds_a_game_from_words_that_stand_in_no_file(page):
    files = [*(DOCS / "games").glob("*.md"), *(CORE / "games/data").glob("*.toml")]
    written = " ".join(path.read_text("utf-8").lower() for path in files)
    assert not [query for query in QUERIES if query in written]
    page.goto("games/")
    page.get_by_role("searchbox").focus()
    page.wait_for_selector(".finder[data-ready]")
    found = {}
    for query in QUERIES:
        page.get_by_role("searchbox").fill(query)
        found[query] = shown(page)
    assert not {query: games for query, games in found.items() if QUERIES[query] not in games}
    not_first = {query: games for query, games in found.items() if games[0] != QUERIES[query]}
    assert len(not_first) <= 2 and not not_first.keys() & list(QUERIES)[:3], not_first
    for game in all_games():
        page.get_by_role("searchbox").fill(game.name)
        assert shown(page)[0] == game.id


def test_filters_narrow_the_games_and_one_is_picked(page):
    page.goto("games/")
    page.get_by_text("Narrow it down").click()
    page.get_by_label("Players").select_option("9")
    page.get_by_label("Stud", exact=True).check()
    assert "five-card-stud" in shown(page)
    assert "lowball" not in shown(page)  # nine can play it only as draw
    page.get_by_label("Table cards").check()
    page.get_by_label("With", exact=True).check()
    assert shown(page) == ["wild-widow", "cincinnati-liz", "criss-cross", "spit-in-the-ocean"]
    page.get_by_label("Split", exact=True).check()
    page.get_by_role("button", name="Pick one for us").click()
    expect(page.locator(".finder-pick .tile-title")).to_have_text("Criss Cross")
    page.get_by_label("Easy", exact=True).check()
    expect(page.locator(".finder-count")).to_contain_text("No game fits")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("[data-game]:visible")).to_have_count(len(all_games()))


def test_back_finds_the_words_the_filters_and_the_pick_as_they_were_left(page):
    page.goto("games/")
    page.get_by_role("searchbox").fill("queen")
    page.wait_for_selector(".finder[data-ready]")
    page.get_by_text("Narrow it down").tap()
    page.get_by_label("Players").select_option("6")
    page.get_by_label("Stud", exact=True).tap()
    page.get_by_role("button", name="Pick one for us").tap()
    games, pick = shown(page), page.locator(".finder-pick a")
    picked = pick.get_attribute("href")
    assert 0 < len(games) < len(all_games())
    pick.tap()
    expect(page.locator(".finder")).to_have_count(0)
    page.go_back()
    page.wait_for_selector(".finder[data-ready]")
    assert shown(page) == games
    expect(page.get_by_label("Players")).to_have_value("6")
    expect(page.get_by_label("Stud", exact=True)).to_be_checked()
    expect(page.locator(".finder-pick a:visible")).to_have_attribute("href", picked)
    page.get_by_role("button", name="Clear").tap()
    expect(pick).to_be_hidden()
    page.reload()
    assert len(shown(page)) == len(all_games())


def test_without_scripts_the_finder_lists_every_game_and_a_deal_is_a_list(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("games/")
    expect(page.locator("[data-game]:visible")).to_have_count(len(all_games()))
    page.locator("[data-game=baseball] a").click()
    page.get_by_role("link", name="Watch a deal").click()
    expect(page.locator(".walk-steps > li").last).to_be_visible()
    expect(page.locator(".walk .seat.winner").first).to_be_visible()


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
