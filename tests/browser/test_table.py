"""The checker, used as a host uses it: by taps, on a phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.host import STORE, Host, verdict_of
from tests.browser.test_offline import keep, serving_part

SMALL_PHONE = {"width": 320, "height": 568}  # too small for the whole pack, so a card takes two taps
SAMPLE = Path(__file__).parent / "samples" / "table-v1.json"
LATER_SAMPLE = SAMPLE.with_name("table-v1-with-undo.json")


def baseball(host):
    host.press("Baseball")
    host.enter("As Kd 4c Qc 9h 7d 2s 3h")
    host.press("Not paid", host.page.get_by_role("group", name="Payment for the nine of hearts"))
    host.enter("5h 6d 3c 8s Jd Jh 2d")
    return verdict_of("baseball", {"cards": "[As Kd] 4c Qc 9h 7d 2s [3h]", "unpaid": "9h"}, "5h 6d 3c 8s Jd Jh 2d")


def criss_cross(host):
    host.press("Criss Cross")
    host.enter("2c Kd 4h Ks 9d  As 3d 6c Jh  9s Qh Qd 7c")
    return verdict_of("criss-cross", "As 3d 6c Jh", "9s Qh Qd 7c", table="2c Kd 4h Ks 9d")


def four_by_four(host):
    host.press("Four by Four")
    host.enter("2c 5d Kh Ks  As 3d 6c Jh 9c")
    host.press("Low", host.seat("Player 1"))
    host.press("Both", host.seat("Player 2"))
    assert host.settle()["error"]["code"] == "card-count", "nobody who declared is left out"
    host.start_at("Player 2")
    host.enter("Kd Qh Qd 7c 8s")
    hands = {"cards": "As 3d 6c Jh 9c", "declare": "low"}, {"cards": "Kd Qh Qd 7c 8s", "declare": "both"}
    return verdict_of("four-by-four", *hands, table="2c 5d Kh Ks")


def black_bottom(host):
    host.press("Black Bottom Low Hole")
    host.enter("5s 5d Kc Kd 9h 7c 2h")
    host.press("Up", host.seat("Player 1"))
    host.enter("Qs 8d Ac Ad Jh 6c Td")
    return verdict_of("black-bottom-low-hole", "[5s 5d] Kc Kd 9h 7c 2h", "[Qs 8d] Ac Ad Jh 6c [Td]")


def bloody_sevens(host):
    host.press("Bloody Sevens")
    host.enter("2c 9d Jh  As 7d 3c  Kh Kd 4s")
    return verdict_of("bloody-sevens", "As 7d 3c", "Kh Kd 4s", table="2c 9d Jh")


def settle_each(page, *plays, taps_a_card):
    page.goto("table/")
    for play in plays:
        host = Host(page)
        if play is not plays[0]:
            host.press("Back to the cards")
            host.press("Change game")
        expected = play(host)
        assert host.settle() == expected
        assert host.taps <= taps_a_card * host.cards + 10, play.__name__
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_five_games_are_settled_offline_at_one_tap_a_card(new_page, site_files):
    with serving_part(site_files, "table/") as server:
        page = new_page(base_url=server.url)
        keep(page)
    settle_each(page, baseball, criss_cross, four_by_four, black_bottom, bloody_sevens, taps_a_card=1)


def test_a_small_screen_takes_two_taps_a_card(new_page):
    settle_each(new_page(viewport=SMALL_PHONE), baseball, taps_a_card=2)


def test_follow_the_queen_told_and_tracked(page):
    host, names = Host(page), ("Ann", "Bob", "Cy")
    page.goto("table/#v=1&game=follow-the-queen")
    host.name_players(*names)

    # Bob's folded hand is never asked for: what is wild is enough.
    host.start_at("Ann")
    host.enter("As Kd Qh 7c 7d 2s 9h")
    host.press("Next player")
    host.enter("5h 5s Jc Td 4c 3h Ah")
    assert host.settle()["error"]["message"] == "First say what is wild."
    host.press("Fives")
    hands = "As Kd Qh 7c 7d 2s 9h", "5h 5s Jc Td 4c 3h Ah"
    assert host.settle() == verdict_of("follow-the-queen", *hands, names=("Ann", "Cy"), wild_now=["5"])
    expect(page.get_by_role("status").filter(has_text="Cy wins.")).to_be_attached()

    host.next_hand()
    assert host.names() == ["Bob", "Cy", "Ann"]
    expect(host.seat("Ann")).to_contain_text("Dealer")
    host.press("Track what's wild")
    sign = page.locator(".wild-sign")
    host.enter("Qh")
    expect(sign).to_have_text("Nothing")
    host.enter("Tc Jc 7c")
    expect(sign).to_have_text("10")
    expect(sign).to_be_in_viewport(ratio=0.9)
    slot, dock = (page.locator(part).bounding_box() for part in (".slot[aria-current=true]", ".table-dock"))
    assert 0 < slot["y"] < dock["y"] - slot["height"]
    host.press("Folds")
    host.enter("Qd 7d 4c 2s 3h")
    expect(sign).to_have_text("7")
    host.press("Showdown")
    host.enter("As Kd 9h 5h 5s Ah")
    hands = "As Kd Qh 7c 7d 2s 9h", {"cards": "[?? ??] Tc", "folded": True}, "5h 5s Jc Qd 4c 3h Ah"
    assert host.settle() == verdict_of("follow-the-queen", *hands, names=("Bob", "Cy", "Ann"))


def test_the_tracker_follows_pairs_centre_cards_and_changes(page):
    host, sign, board = Host(page), page.locator(".wild-sign"), page.locator(".wild-board")
    page.goto("table/#v=1&game=dirty-schultz")
    host.press("Track what's wild")
    host.enter("8c 2d 8h Kc")
    expect(sign).to_have_text("K")

    host.press("Variations")
    page.get_by_role("dialog").get_by_role("button", name="center").tap()
    host.press("Done")
    expect(page.locator(".pad-hide")).to_contain_text("Center cards")
    host.enter("6s")
    expect(sign).to_have_text("6")

    # A hand that nobody disputes needs no verdict.
    host.next_hand()
    assert (host.names(), host.cards_on_the_felt()) == (["Player 2", "Player 1"], "")
    expect(board).to_contain_text("tap each up card")
    host.press("Showdown")
    expect(page.locator(".seat.middle")).to_be_visible()
    host.press("Sixes")
    expect(page.locator(".seat.middle")).to_have_count(0)
    host.next_hand()
    host.press("Change game")
    host.press("Chameleon")
    host.press("Track what's wild")

    def turn(cards, news, due):
        host.enter(cards)
        expect(board).to_contain_text(news)
        expect(page.locator(".pad-hide b")).to_have_text(due)

    # The pad stays with a player until they lead, which an unpaid wild card or a change of rank can undo.
    turn("Jh", "Player 1 leads", due="Player 2")
    turn("5h 3c", "Player 2 leads: pair of fives", due="Player 1")
    host.press("Not paid")
    turn("", "Player 1 leads", due="Player 2")
    turn("Kd", "Player 2 leads", due="Player 1")
    turn("7d", "Player 1 may change a wild rank", due="Player 1")
    host.press("Threes are wild: change")
    expect(host.button("Sevens")).to_have_count(0)
    host.press("Jacks")
    expect(sign).to_have_text(["J", "9"])
    expect(page.get_by_role("group", name="Payment for the three")).to_have_count(0)
    expect(page.locator(".pad-hide b")).to_have_text("Player 2")
    host.press("Showdown")
    host.enter("3d 3h 8s 8d 2c  Ac Ad 8c 9c")
    host.press("Not paid", host.seat("Player 2"))
    host.press("Type the cards")
    page.get_by_role("dialog").get_by_label("Player 2").fill("5h 3c Kd Ac Ad 6s 9c")
    host.press("Use these cards")
    hands = "Jh 7d 3d 3h 8s 8d 2c", {"cards": "5h 3c Kd Ac Ad 6s 9c", "unpaid": "9c"}
    assert host.settle() == verdict_of("chameleon", *hands, wild_now=["J", "9"])


def test_cards_are_taken_through_a_failed_runtime_and_a_reload(page):
    host = Host(page)
    page.context.route("**/runtime/core.zip", lambda route: route.abort())
    page.goto("table/#v=1&game=lowball")
    host.name_players("Ann", "Bob")
    host.start_at("Ann")
    host.enter("5c 4h 3d 2c Ad 8c Kd")
    expect(page.locator('[data-key="Kd"]')).to_be_disabled()
    host.press("Undo")
    host.enter("6d")

    page.reload()
    assert (host.names(), host.cards_on_the_felt()) == (["Ann", "Bob"], "5c 4h 3d 2c Ad 8c 6d")
    page.keyboard.type("4s3h2d")
    host.press("Who wins?")
    expect(page.get_by_role("alert")).to_contain_text("could not load")
    page.context.unroute("**/runtime/core.zip")
    host.press("Try again")
    hands = "5c 4h 3d 2c Ad", "8c 6d 4s 3h 2d"
    assert host.verdict() == verdict_of("lowball", *hands, names=("Ann", "Bob"))

    # Another table's ruling is offered, adopted, and then kept as the house's own.
    wheel = page.get_by_role("listitem").filter(has_text="the wheel")
    expect(wheel).to_contain_text("would give the pot to Ann")
    host.press("Play it that way", wheel)
    expect(page.locator(".verdict-headline")).to_have_text("Ann wins.")
    host.press("Make it a house rule")
    expect(page.get_by_text("It is now a house rule")).to_be_visible()
    host.next_hand()
    page.goto("table/#v=1&game=lowball")
    expect(page.locator(".table-called")).to_contain_text("the wheel")
    host.enter(" ".join(hands))
    assert host.settle() == verdict_of("lowball", *hands, names=("Bob", "Ann"), options={"low": "ace-to-five"})


@pytest.mark.main_path
def test_typing_mistakes_money_and_the_next_hand(page):
    host, names = Host(page), ("<img src=x onerror=alert(1)>", "Bob & <b>Co</b>")
    page.goto("table/#v=1&game=bloody-sevens")
    host.name_players(*names)
    host.press("Type the cards")
    fields = page.get_by_role("dialog").get_by_role("textbox")
    for field, text in zip(fields.all(), ("7♣, 9d jack of hearts", "AsAd Z", "Kh Kd as"), strict=True):
        field.fill(text)
    host.press("Use these cards")
    expect(page.get_by_role("dialog")).to_contain_text("is not a card")
    fields.nth(1).fill("AsAd 3c")
    host.press("Use these cards")
    expect(page.get_by_role("dialog")).to_be_hidden()  # nothing behind it takes typing
    page.get_by_role("textbox", name="The pot").fill("1.50")

    assert host.settle()["error"]["code"] == "duplicate-card"
    expect(page.locator('.card.fault[data-card="As"]')).to_have_count(2)
    expect(page.locator(".fault")).to_have_count(2)
    host.tap(page.locator(".slot:has(.fault)").last)
    host.enter("4s")
    hands = "As Ad 3c", "Kh Kd 4s"
    assert host.settle() == verdict_of("bloody-sevens", *hands, names=names, table="7c 9d Jh", pot=150)
    expect(page.locator("#verdict")).to_contain_text(f"{names[0]} pays in")
    expect(page.locator("#table img, #table b b")).to_have_count(0)

    # The pot is carried with both penalties, and the deal stays until it is emptied.
    host.next_hand()
    expect(page.get_by_role("textbox", name="The pot")).to_have_value("3.00")
    assert host.names() == list(names)
    host.press("Enter cards")
    host.enter("2c 9d Jh As Ad 3c")
    host.press("Drop", host.seat(names[1]))
    assert host.settle()["payouts"] == {names[0]: 300}
    host.next_hand()
    assert host.names() == list(reversed(names))


def test_a_game_called_on_the_spot_with_a_side_pot(page):
    host = Host(page)
    page.goto("table/#v=1&game=custom")
    host.name_players("Ann", "Bob", "Cy")
    host.press("Variations")
    page.get_by_label("Wild cards").first.select_option(label="Deuces")
    expect(host.button("Deuces")).to_be_visible()
    page.get_by_label("Jokers").select_option(label="One")
    expect(page.get_by_label("What a joker can be")).to_be_visible()
    host.press("Done")
    host.start_at("Ann")
    host.press("Joker")
    for hand in ("2c 9d 9h Ks", "As Ad 3c 7h 8s", "Kh Kd 4s 5c Jd"):
        host.enter(hand)
        host.press("Next player")
    host.press("More for Ann")
    host.press("Ann is all in")
    expect(page.get_by_label("Ann put in")).to_be_focused()
    page.keyboard.type(".5")
    page.get_by_label("Bob put in").fill("$2,25")
    expect(page.locator(".table-pots")).to_contain_text("Say what Cy put in too")
    page.get_by_label("Cy put in").fill("1.5")
    pots = [
        "Main pot $1.50 open to Ann, Bob and Cy",
        "Side pot $2.00 open to Bob and Cy",
        "Back to Bob 75¢ nobody matched it",
    ]
    expect(page.locator(".table-pots li")).to_have_text(pots)
    page.get_by_label("Smallest chip").fill("25c")
    stakes = {"Jk 2c 9d 9h Ks": 50, "As Ad 3c 7h 8s": 225, "Kh Kd 4s 5c Jd": 150}
    hands = [{"cards": cards, "put_in": cents} for cards, cents in stakes.items()]
    called = {"options": {"wild": "2", "jokers": 1}, "pot": 425, "chip": 25}
    assert host.settle() == verdict_of("custom", *hands, names=("Ann", "Bob", "Cy"), **called)
    expect(page.locator(".payouts")).to_contain_text("eleven chips of 25¢")


def test_pasted_hands_a_common_card_and_a_link_that_becomes_a_guests_table(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    host, names = Host(page), ("Ann", "Player 2", "Cy <i>")
    page.goto("table/#v=1&game=razz")

    def paste(text):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        page.get_by_role("dialog").get_by_role("textbox").first.press("ControlOrMeta+v")

    host.press("Type the cards")
    paste("As\n" * 27)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("a table seats 26 at most")
    hands = "As Kd 4c 9h 7d 2s", "5h 6d 3c 8s Jd Jh", "Qs Qd Tc 8h 6c 2d"
    paste(f"Ann: {hands[0]}\r\n\r\n{hands[1]}\n Cy <i> : {hands[2]}\n")
    host.press("Use these cards")
    expect(page.get_by_role("dialog")).to_be_hidden()
    host.press("Change game")
    host.press("Baseball")
    assert (host.names(), host.cards_on_the_felt()) == (list(names), " ".join(hands))

    host.press("Change game")
    host.press("Seven-Card Stud")
    assert host.settle()["error"]["code"] == "card-count"
    host.press("Variations")
    page.get_by_label("The deck ran short").check()
    host.press("Done")
    assert host.settle()["error"]["code"] == "unknown-card"
    host.tap(page.locator(".slot:has(.fault)"))
    host.enter("Js")
    expected = verdict_of("seven-card-stud", *hands, names=names, common="Js")
    assert host.settle() == expected
    host.press("Copy a link to this hand")
    expect(page.get_by_text("Copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")

    # Nothing replaces the cards at the visitor's own table until they agree.
    host.next_hand()
    page.goto(link)
    assert host.verdict() == expected
    host.press("Make this my table")
    assert json.loads(page.evaluate("key => localStorage.getItem(key)", STORE))["data"]["common"] is None
    host.press("Yes, replace them")
    page.wait_for_url(lambda address: "#" not in address)
    host.press("Back to the cards")
    page.reload()
    assert (host.names(), host.cards_on_the_felt()) == (list(names), " ".join(("Js", *hands)))
    host.press("Undo")
    assert host.cards_on_the_felt() == "", "the table that it replaced"


@pytest.mark.main_path
def test_what_was_stored_opens_or_gives_way(page):
    host = Host(page)

    def open_with(text):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE, text])
        page.goto("table/")

    page.goto("offline/")
    open_with(SAMPLE.read_text())
    ann = {"cards": "[As Kd] 4c 9h 7d 2s [3h] Qc", "unpaid": "9h", "all_in": 200}
    hands = ann, {"cards": "[?? ??] 8c", "folded": True}, "5h 6d 3c 8s Jd Jh 2d"
    called = {"options": {"low": "ace-to-five"}, "pot": 435, "chip": 5}
    assert host.verdict() == verdict_of("baseball", *hands, names=("Ann", "Bob", "Cy"), **called)

    open_with(LATER_SAMPLE.read_text())
    assert "“4.355” won't do for the pot" in host.refusal()
    host.press("Undo")
    hands = {"cards": "[Ks Kd] 4c [7h] Kh 2d 9s [Jc]", "unpaid": "9s"}, "5h 6d 3c 8s Jd Jh 2s"
    assert host.settle() == verdict_of("baseball", *hands, names=("Ann", "Cy"), pot=435)

    page.context.route("**/runtime/**", lambda route: route.abort())  # nothing below needs it
    for damaged in ("{", SAMPLE.read_text().replace('"As"', "7"), SAMPLE.read_text().replace("baseball", "cricket")):
        open_with(damaged)
        expect(page.get_by_role("heading", name="Which game?")).to_be_visible()

    newer = json.dumps({"v": 2, "data": {}})
    open_with(newer)
    page.get_by_label("Find a game").fill("dirty shultz")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Dirty Schultz")).to_be_visible()
    expect(page.get_by_text("won't save the table")).to_be_visible()
    assert page.evaluate("key => localStorage.getItem(key)", STORE) == newer
