"""The checker asks for no more than it needs."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.host import STORE, Host, link_to, verdict_of
from tests.showdown.requests import folded, showdown

SAMPLE = Path(__file__).parent / "samples" / "table-v1-asked.json"
FIVE = "Just the five that they play"


def test_just_the_five_then_ranks_and_names(page):
    host = Host(page)
    page.goto("table/")
    host.press("Follow the Queen")
    host.tap(page.get_by_label(FIVE))
    host.press("Sixes")
    hands = "6d 6h Ks Kc Kd", "As Ad Ah 9c 9d"
    host.enter(" ".join(hands))
    assert host.settle() == verdict_of("follow-the-queen", *hands, wild_now=["6"])
    assert host.taps == 14

    # Hands that are all named need no word of what is wild.
    host.next_hand()
    expect(page.get_by_label(FIVE)).to_be_checked()
    host.type_cards("a flush", "King-high flush.")
    assert "add the top card for Player 2" in host.refusal()
    host.type_cards("ace-high flush")
    assert host.settle()["winners"] == {"high": ["Player 2"]}
    expect(page.locator("#verdict .as-named")).to_have_text(["ace-high flush", "King-high flush."])

    # The choice outlasts the game, and a table card may be in two hands.
    host.next_hand()
    host.choose("Texas Hold'em")
    host.enter("Kd Kh 9s 9c Ad  Kd Kh 9s 9c")
    assert host.refusal() == "Enter the five cards that Player 2 plays, or tap Fold."
    host.type_cards("As Ks Qs Js 10", "[9 9] 9 2 2")
    assert "Add the suit of Player 1's 10" in host.refusal()
    host.tap(page.locator(".slot:has(.fault)"))
    host.enter("Td")
    assert host.settle()["winners"] == {"high": ["Player 2"]}
    expect(page.locator('#verdict .card[data-card="9"]').first).to_have_accessible_name("nine")

    # With more than one share, every card is needed.
    host.next_hand()
    host.choose("Chicago")
    expect(page.get_by_label(FIVE)).to_have_count(0)
    expect(host.seat("Player 1").locator(".slot")).to_have_count(7)


def test_a_link_that_is_edited_keeps_all_that_it_said(page):
    host = Host(page)
    aces = "Ad Ah Ac 8c 8d"
    for request in (
        showdown("wild-widow", "6d 6h Ks Kc Kd", aces, wild_now="6"),
        showdown("spades", "9d 9c As Ks 9h", aces, folded("[x x] 2d 3d 4d 5d")),
        showdown("texas-holdem", "KJo", "8c 8d", table="2s 7s 9s Jd 4h"),
    ):
        page.goto(link_to(request))
        host.press("Back to the cards")
        page.get_by_label("Name in seat 1").fill("Anne")
        assert host.settle()["winners"] == {"high": ["Anne"]}

    host.press("Back to the cards")
    expect(host.seat("Anne")).to_contain_text("Offsuit")
    host.type_cards("2s 7s 9s Jd 4h", "AK")
    assert "Add the suits of Anne's A and K" in host.refusal()
    host.type_cards("2s 7s 9s Jd 4h", "AKo")
    assert host.settle()["winners"] == {"high": ["Bob"]}


def test_an_uncalled_freak_and_a_stored_table(page):
    host = Host(page)
    page.goto("table/#v=1&game=five-card-draw")
    host.type_cards("king queen jack nine eight", "5 6 7 8 9")
    assert host.settle()["winners"] == {"high": ["Player 2"]}
    note = page.locator(".uncalled")
    expect(note).to_contain_text(
        "Player 1 holds a big cat. It beats a nine-high straight if cats and dogs were called."
    )
    host.press("Play it that way", note)
    expect(page.locator(".verdict-headline")).to_have_text("Player 1 wins.")
    expect(note).to_have_count(0)

    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE, SAMPLE.read_text()])
    page.reload()
    hands = (
        {"cards": "kings full", "put_in": 200},
        {"cards": "Q Q Qs 9 9", "put_in": 700},
        {"folded": True, "put_in": 0},
    )
    assert host.verdict() == verdict_of("texas-holdem", *hands, names=("Ann", "Bob", "Cy"), chip=5)
