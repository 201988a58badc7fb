"""The checker on games that are only recipes, by taps on a phone."""

import json
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.host import STORE, Host, link_to, verdict_of
from tests.views import recipes
from tests.views.recipes import TRAPDOOR, TRAPDOOR_HANDS, TRAPDOOR_TABLE

SAMPLE = Path(__file__).parent / "samples" / "table-v1-recipe.json"


def form_for(recipe):
    return f"table/#v=1&game={quote(json.dumps(recipe))}"


def start(host, recipe):
    """Without a reload, so that the runtime stays warm."""
    host.page.evaluate("key => localStorage.removeItem(key)", STORE)
    host.page.goto(form_for(recipe))
    expect(host.page.get_by_role("heading", name=recipe.get("name", "Your own game"))).to_be_visible()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_grid_a_kill_and_three_shares_from_a_link_to_the_next_hand(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    host, names, (ann, bob) = Host(page), ("Ann", "Bob"), TRAPDOOR_HANDS
    called = {"table": TRAPDOOR_TABLE, "options": {"wild": ["8"]}}
    players = [{"name": "Ann", "cards": ann}, {"name": "Bob", "cards": bob.replace("Qh", "Qd")}]
    page.goto(link_to({"game": TRAPDOOR, "players": players, **called}))
    assert host.verdict() == verdict_of(TRAPDOOR, *players, names=names, **called)
    expect(page.get_by_role("heading", name="Trapdoor <b>")).to_be_visible()
    expect(page.locator(".shares-won li")).to_have_count(3)
    host.press("Rules")
    expect(page.get_by_role("dialog")).to_contain_text("kills its rank")
    host.press("Close")

    host.press("Back to the cards")
    expect(page.get_by_label("Ann, card 2, five of diamonds, dead")).to_be_visible()
    host.tap(page.locator('.slot:has([data-card="Qd"])'))
    host.enter("Qh")
    expected = verdict_of(TRAPDOOR, ann, bob, names=names, **called)
    assert host.settle() == expected and fits(page)
    host.press("Copy a link to this hand")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    host.press("Make this my table")
    page.wait_for_url(lambda address: "#" not in address)
    page.reload()
    assert host.verdict() == expected

    # The next hand is the same game, entered on its grid in the order turned.
    host.next_hand()
    host.press("Enter cards")
    top, killer, bottom = (page.get_by_label(f"The table, card {spot},").bounding_box() for spot in (2, 7, 5))
    assert top["x"] == killer["x"] == bottom["x"] and top["y"] < killer["y"] < bottom["y"]
    expect(page.get_by_label("The table, card 7, kills, empty")).to_contain_text("kills")
    host.enter(f"{TRAPDOOR_TABLE} {bob} {ann}")
    expect(page.locator(".card.dead")).to_have_count(2)
    assert host.settle() == verdict_of(TRAPDOOR, bob, ann, names=names[::-1], **called)
    host.choose("Razz")
    host.choose("Trapdoor <b>")
    expect(page.locator(".slots.laid")).to_be_visible()

    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE, SAMPLE.read_text()])
    page.reload()
    assert host.verdict() == expected


def test_guts_and_other_deals_from_links_to_their_forms(page):
    host, pot = Host(page), page.get_by_role("textbox", name="The pot")
    page.goto(form_for({"deal": "dd{flop}"}))
    expect(page.get_by_role("alert")).to_contain_text("This link describes a game that can't be played")
    assert host.verdict()["error"]["code"] == "bad-recipe"

    start(host, recipes.GUTS)
    host.press("Add a player")
    host.press("Enter cards")
    host.enter("Qh Qd 4c  Jh Jd 2c  9h 9d 3c")
    host.press("Drop", host.seat("Player 3"))
    pot.fill("3")
    host.press("Variations")
    page.get_by_role("dialog").get_by_role("combobox").filter(has_text="No limit").select_option(label="$2.00")
    host.press("Done")
    expect(page.locator(".table-called")).to_contain_text("$2.00")
    assert host.settle()["owes"] == {"Player 1": 200, "Player 2": 200}
    expect(page.locator("#verdict .seat.middle")).to_contain_text("Pair of queens")
    host.next_hand()
    expect(pot).to_have_value("7.00")
    assert host.names() == ["Player 1", "Player 2", "Player 3"]

    # An earned card is down, a player who is out is passed over, and a void deal asks for no more.
    start(host, recipes.PITFALLS)
    host.enter("9h  Ac 9d")
    expect(host.seat("Player 1")).to_contain_text("Out")
    host.press("Next player")
    host.enter("Kc 2d")
    expect(page.locator(".pad-hide")).to_contain_text("extra card, face down")
    host.enter("7h 7s")
    expect(page.get_by_role("status").filter(has_text="No more cards are needed")).to_contain_text("7♠")
    expect(page.locator(".pad")).to_have_count(0)
    assert host.settle() == verdict_of(recipes.PITFALLS, "[Ac] 9d", "[Kc] 2d [7h] 7s", table="9h")
    host.press("Back to the cards")
    host.type_cards("9h", "Ac 9d", "Kc 2d 7h")
    expect(page.get_by_label("Player 2, extra card, face down, seven of hearts")).to_be_visible()
    expect(page.get_by_text("No more cards are needed")).to_have_count(0)

    declared = recipes.SEVEN_TWENTY_SEVEN | {"options": {"declare": True}}
    start(host, declared)
    hands = "Kh Qh Jh Kd Qd Jd Ks Qs Js 2c 3c 4c Tc", "6s Ad"
    for name, hand, share in zip(("Player 1", "Player 2"), hands, ("The 27", "The 7"), strict=True):
        host.start_at(name)
        host.enter(hand)
        host.press(share, host.seat(name))
    players = [{"cards": hand, "declare": share} for hand, share in zip(hands, ("high", "low"), strict=True)]
    assert host.settle() == verdict_of(declared, *players) and fits(page)

    start(host, recipes.TWO_TRIGGERS)
    host.press("Fives")
    expect(page.locator(".table-wild")).to_contain_text("latest king")
    host.press("Nines")
    expect(page.locator(".table-wild")).to_contain_text("Fives and nines")

    # The tracker takes table cards when the deal turns them, and they follow no queen.
    start(host, {"name": "Oxford Queens", "deal": "ddu|tt|u|", "effects": recipes.TWO_TRIGGERS["effects"][:1]})
    host.press("Track what's wild")
    host.enter("3c Qh")
    expect(page.locator(".pad-hide b")).to_have_text("The table")
    host.enter("8d 9d 5s")
    expect(page.locator(".wild-sign")).to_have_text("5")

    for layout in (" ".join(map(str, range(1, 21))), "1 2 3 4 5 6 7 8 9 10 / 11 12 13 14 15 16 17 18 19 20"):
        start(host, {"deal": "dd" + "t" * 20, "layout": layout})
        boxes = [slot.bounding_box() for slot in page.locator(".middle .slot").all()]
        assert len(boxes) == 20 and all(box["width"] >= 24 and 0 <= box["x"] <= 360 - box["width"] for box in boxes)


def test_variations_that_change_the_shares_or_the_effects(page):
    host = Host(page)
    page.goto("table/#v=1&game=four-by-four")
    host.enter("2c 5d Kh Ks  As 3d 6c Jh 9c  Kd Qh Qd 7c 8s")
    host.press("Low", host.seat("Player 1"))

    def split(value):
        host.press("Variations")
        host.tap(page.get_by_text("Wild cards, splits and every ruling"))
        page.get_by_role("dialog").get_by_role("combobox").nth(1).select_option(index=value)
        host.press("Done")

    split(0)
    expect(page.get_by_role("group", name="Declared")).to_have_count(0)
    called = {"table": "2c 5d Kh Ks", "options": {"split": "high", "declare": False}}
    assert host.settle() == verdict_of("four-by-four", "As 3d 6c Jh 9c", "Kd Qh Qd 7c 8s", **called)
    host.press("Back to the cards")
    split(2)
    expect(page.get_by_role("group", name="Declared")).to_have_count(2)

    host.choose("Baseball")
    host.press("Variations")
    page.get_by_role("dialog").get_by_role("button", name="matches the pot").tap()
    host.press("Done")
    hands = "As Kd 3c 9h 7d 2s 8h", "5h 6d 6c 8s Jd Jh 2d"
    host.enter(" ".join(hands))
    expect(page.get_by_role("group", name="Payment for the")).to_have_count(1)
    assert host.settle() == verdict_of("baseball", *hands, options={"variations": ["threes-match-the-pot"]})
