"""Finding a game or a page: the finder, the other lists of games, and the search of the book."""

import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator.tools.folders import CORE, DOCS
from pokerrules.browser.house import resolve
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.renown import RENOWN
from pokerrules.games.rules import rules_for
from tests.browser.host import Host

SEARCHES = tomllib.loads((Path(__file__).parent / "searches.toml").read_text("utf-8"))
TYPE_EACH = """([queries, results, what]) => queries.map((query) => {
    const box = document.querySelector("input[type=search]");
    box.value = query;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    return [...document.querySelectorAll(results)].map((each) => each.getAttribute(what));
})"""
OUR_GAMES = ["guts", "razz", "knock-poker"]


def shown(page):
    return page.locator("[data-game]:visible").evaluate_all("tiles => tiles.map(tile => tile.dataset.game)")


def open_finder(page):
    page.goto("games/")
    page.get_by_role("searchbox").focus()
    page.wait_for_selector(".finder[data-ready]")


def games_found(page, queries):
    found = page.evaluate(TYPE_EACH, [list(queries), ".finder-found [data-game]", "data-game"])
    return dict(zip(queries, found, strict=True))


def save_house(page, house):
    page.goto("games/")
    assert page.evaluate(
        "async (house) => (await import('../assets/js/house.js')).houseStore.save(house)", resolve(house)
    )


@pytest.mark.main_path
def test_the_finder_goes_by_names_memories_and_wishes_and_admits_a_miss(page):
    files = [*(DOCS / "games").glob("*.md"), *(CORE / "games/data").glob("*.toml")]
    written = " ".join(path.read_text("utf-8").lower() for path in files)
    assert not [query for query in SEARCHES["remembered"] if query in written]
    open_finder(page)
    wanted = {query: ids.split() for query, ids in (SEARCHES["remembered"] | SEARCHES["finder"]).items()}
    found = games_found(page, wanted)
    assert not {query: games for query, games in found.items() if not {*wanted[query]} & {*games}}
    not_first = {query: games for query, games in found.items() if games[0] not in wanted[query]}
    assert len(not_first) <= len(wanted) // 5, not_first
    names = {game.name: game.id for game in all_games()}
    assert {name: games[0] for name, games in games_found(page, names).items()} == names

    wishes = {
        "cheap": lambda rules: rules.game.cost == 1,
        "something easy": lambda rules: rules.game.difficulty == 1,
        "no wild cards": lambda rules: not rules.has_wild_cards,
        "wild games, not too expensive": lambda rules: rules.has_wild_cards and rules.game.cost == 1,
        "easy split pot game for 7": lambda r: r.game.difficulty == 1 and len(r.shares) > 1 and r.most_players >= 7,
    }
    found = games_found(page, [*wishes, "for seven", "7 players"])
    for words, fits in wishes.items():
        assert found[words] == [game.id for game in all_games() if fits(rules_for(game))], words
    assert found["for seven"] == found["7 players"]
    assert "seven-card-stud" in found["for seven"] and "badugi" not in found["for seven"]

    for words in ("Chinese poker", "Caribbean stud", "blackjack", "roll dice for pizza toppings"):
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".finder-count")).to_contain_text("No game here")


def test_filters_narrow_the_games_one_is_picked_and_back_finds_it_all_again(page):
    assert set(RENOWN) <= {game.id for game in all_games()}
    page.goto("games/")
    page.get_by_text("Narrow it down").tap()
    page.get_by_label("Players").select_option("9")
    page.get_by_label("Stud", exact=True).check()
    assert "five-card-stud" in shown(page)
    assert "lowball" not in shown(page)  # nine can play it only as draw
    page.get_by_label("Table cards").check()
    page.get_by_label("With", exact=True).check()
    page.get_by_label("Cheap").check()
    assert shown(page) == ["spit-in-the-ocean", "wild-widow"]
    page.get_by_role("searchbox").fill("widow")
    page.get_by_role("button", name="Pick one for us").tap()
    pick = page.locator(".finder-pick a.tile")
    expect(pick).to_contain_text("Wild Widow")
    page.goto("hands/")
    page.go_back()
    assert shown(page) == ["wild-widow"]
    expect(page.get_by_label("Players")).to_have_value("9")
    expect(pick).to_contain_text("Wild Widow")
    page.get_by_label("Split", exact=True).check()
    expect(page.locator(".finder-count")).to_contain_text("No game fits")
    page.get_by_role("button", name="Clear").tap()
    expect(page.locator(".finder-known a").first).to_have_text("Texas Hold'em")
    page.goto("games/#family-4")
    assert shown(page)[0] == "baseball"


def test_without_scripts_every_game_is_under_its_family(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("games/")
    expect(page.locator(".family [data-game] a")).to_have_count(len(all_games()))
    page.get_by_text("Chicago games").click()
    expect(page.locator("[data-game=chicago] a")).to_be_visible()


def test_every_list_of_games_puts_ours_and_the_latest_first(page):
    save_house(page, {"games": OUR_GAMES, "own_games": [{"name": "Ann's Folly", "deal": "five-card-draw"}]})
    ours = [find_game(id).name for id in OUR_GAMES]
    page.goto("table/")
    expect(page.get_by_label("Our games").get_by_role("button")).to_have_text(["Ann's Folly", *ours])
    assert page.evaluate("document.body.scrollHeight") < 4 * 740
    page.get_by_role("searchbox").fill("Chinese poker")
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator(".miss")).to_contain_text("No game goes by")
    page.get_by_role("searchbox").fill("")
    page.get_by_text("Lowball and Badugi").tap()
    page.get_by_role("button", name="Badeucy").tap()
    Host(page).choose("Knock Poker")

    page.goto("games/")
    assert shown(page) == ["knock-poker", "own:Ann's Folly", "guts", "razz"]
    page.get_by_role("searchbox").fill("expensive")
    page.get_by_role("button", name="Pick one for us").tap()
    expect(page.locator(".finder-pick .tile-title")).to_have_text("Guts")
    page.get_by_label("Our games").uncheck()
    assert "baseball" in shown(page)

    page.goto("quiz/")
    menu = page.locator("#quiz-ready select")
    assert menu.locator("option").all_text_contents()[:5] == ["Knock Poker", "Badeucy", *ours]
    page.get_by_label("Find it by name").fill("crazy pine")
    page.get_by_role("button", name="Crazy Pineapple").tap()
    expect(menu).to_have_value("crazy-pineapple")

    page.goto("house/")
    page.get_by_text("The games we play").tap()
    expect(page.get_by_label("Our games").get_by_role("checkbox", checked=True)).to_have_count(len(ours))
    page.get_by_label("Find a game to add").fill("acey-deucey")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Chosen:").locator("..")).to_contain_text("Guts · In Between · Razz")
    page.get_by_label("Played lately").get_by_label("Badeucy").check()
    expect(page.locator("summary", has_text="The games we play")).to_contain_text("5 chosen")
    page.get_by_text("Rules for just one game").tap()
    page.get_by_label("Find it by name").fill("7/27")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Which game?")).to_have_value("seven-twenty-seven")
    save_house(page, {"games": OUR_GAMES})

    page.goto("print/#game-archie")
    expect(page.locator("#game-archie")).to_be_in_viewport()
    expect(page.get_by_label("Our games").locator("b")).to_have_text(ours)
    page.get_by_role("searchbox").fill("hold em")
    expect(page.get_by_label("Found").get_by_role("link").first).to_have_attribute(
        "href", "../print/game-texas-holdem-a4.pdf"
    )


@pytest.mark.main_path
def test_the_search_of_the_book_finds_the_right_page_first(page, site_files):
    """A query is left out if this build lacks a page that it wants."""
    page.goto("search/?q=tie")
    expect(page.locator("#search-results a").first).to_be_visible()
    wanted = {query: addresses.split() for query, addresses in (SEARCHES["must"] | SEARCHES["site"]).items()}
    built = [query for query, each in wanted.items() if f"{each[0].split('#')[0]}index.html" in site_files]
    found = dict(zip(built, page.evaluate(TYPE_EACH, [built, "#search-results a", "href"]), strict=True))
    firsts = {query: (addresses or [""])[0].removeprefix("../") for query, addresses in found.items()}
    wrong = {query: first for query, first in firsts.items() if not {first, first.split("#")[0]} & {*wanted[query]}}
    assert len(built) > len(wanted) * 0.75
    assert not wrong.keys() & SEARCHES["must"].keys() and len(wrong) <= len(built) // 12, wrong
