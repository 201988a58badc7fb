"""What a host entered neither changes nor lingers without a word."""

import json

from playwright.sync_api import expect

from pokerrules.browser.house import resolve
from tests.browser.host import STORE, Host, link_to, verdict_of

SEVENS, EIGHTS = "7c 5h 4d 3c 2h", "8c 6d 4s 3h 2d"
WHEEL = {"game": "lowball", "players": [{"cards": "5c 4h 3d 2c Ad"}, {"cards": EIGHTS}], "pot": 435}


def keep_house(page, house):
    kept = json.dumps({"v": 1, "data": resolve(house)})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE.replace(":table", ":house"), kept])


def is_chosen(button):
    expect(button).to_have_attribute("aria-pressed", "true")


def test_baseball_is_entered_as_dealt_and_its_marks_outlive_corrections(page):
    host, ann, bob = Host(page), "[Ks Kd] 4c [7h] Kh 2d 9c [Jc]", "5h 6d 3c 8s Jd Jh 2s"
    page.goto("table/#v=1&game=baseball")
    host.enter("Ks Kd 4c")
    expect(page.locator(".pad-hide")).to_contain_text("extra card, up or down")
    host.enter("7h Kh 2d 9s Jc")
    host.enter(bob)
    host.press("Down", page.get_by_role("group", name="Side of the seven of hearts"))
    host.press("Not paid", host.seat("Player 1"))
    host.press("Variations")
    page.get_by_role("dialog").get_by_role("button", name="wheel").tap()
    host.press("Done")
    expected = verdict_of("baseball", {"cards": ann, "unpaid": "9c"}, bob, options={"low": "ace-to-five"})
    assert expected != verdict_of("baseball", ann, bob, options={"low": "ace-to-five"})

    def stands():
        is_chosen(host.button("Down"))
        expect(page.locator(".table-called")).to_contain_text("the wheel")
        assert host.settle() == expected
        host.press("Back to the cards")

    host.tap(page.locator('.slot:has([data-card="9s"])'))
    host.enter("9d")
    host.tap(page.locator('.slot:has([data-card="9d"])'))
    host.press("Clear this card")
    host.enter("9h")
    host.type_cards(ann)
    stands()
    host.choose("Baseball")
    stands()
    for game in ("Razz", "Baseball"):
        host.choose(game)
        host.tap(page.get_by_role("button", name="The same hand"))
    stands()

    # Correcting the four moves no other card into or out of the hole.
    host.tap(page.locator('.slot:has([data-card="4c"])'))
    host.enter("5c")
    expect(page.get_by_label("Player 1, card 7, face down, jack of clubs")).to_be_visible()
    assert "Player 1 has eight cards" in host.refusal()

    # Undo outlives a reload, and the browser's Back closes only what lies over the hand.
    page.reload()
    host.press("Undo")
    for opening in ("Type the cards", "More for Player 2", "Change game"):
        host.press(opening)
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
    host.choose("Razz")
    for closed in ("dialog", ".table-chooser"):
        page.go_back()
        expect(page.locator(closed)).to_have_count(0)
    stands()


def test_money_is_refused_or_paid_once_and_no_blank_hand_is_folded(page):
    host, pot = Host(page), page.get_by_role("textbox", name="The pot")
    page.goto("table/#v=1&game=lowball")
    host.enter(SEVENS)
    host.press("Add a player")
    host.press("Fold", host.seat("Player 3"))
    assert "Player 2 has no cards" in host.refusal()
    host.start_at("Player 2")
    host.enter(EIGHTS)
    host.press("Add a player")
    host.tap(page.locator(".table-money summary"))  # with the pad open
    expect(pot).to_be_in_viewport()

    for label, wrong, right in (
        ("The pot", "4.355", "£4.35"),
        ("Smallest chip", ".0.5", "0,05 €"),
        ("Player 4 put in", "3..00", "0"),
    ):
        field = page.get_by_role("textbox", name=label)
        field.fill("")
        field.press_sequentially(wrong)
        assert f"“{wrong}” won't do" in host.refusal()
        expect(field).to_have_attribute("aria-invalid", "true")
        field.fill(right)
    assert "Say what Player 1, Player 2 and Player 3 put in" in host.refusal()
    for player, stake in enumerate(("1", "2", "1.35", ""), 1):
        page.get_by_label(f"Player {player} put in").fill(stake)
    hands = {"cards": SEVENS, "put_in": 100}, {"cards": EIGHTS, "put_in": 200}, {"folded": True, "put_in": 135}
    assert host.settle() == verdict_of("lowball", *hands, pot=435, chip=5)
    expect(page.get_by_text("Left out, with no cards: Player 4.")).to_be_visible()
    for part in (".payouts", ".verdict-why p"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)

    def is_new_hand():
        assert host.cards_on_the_felt() == ""
        expect(page.locator(".table-money summary")).to_contain_text("optional")
        expect(host.button("Folded")).to_have_count(0)
        host.press("Undo")

    host.press("Back to the cards")
    host.choose("Omaha")
    is_new_hand()
    host.choose("Five-Card Draw")
    host.tap(page.get_by_role("button", name="A new hand"))
    is_new_hand()
    host.press("Clear the cards")
    is_new_hand()
    host.settle()
    host.choose("Razz")
    assert host.names() == ["Player 2", "Player 3", "Player 4", "Player 1"]
    is_new_hand()
    assert host.verdict()["payouts"] == {"Player 1": 300, "Player 2": 135}


def test_a_second_tap_presses_nothing(page):
    host = Host(page)
    page.clock.install()
    page.goto("table/#v=1&game=lowball")
    host.enter(f"{SEVENS} 8c 6d 4s 3h")
    for key in ("9d", "Tc", "Jh", "Qc", "Ks"):  # one from each row of keys, which lie over different buttons
        host.tap_twice(page.locator(f'[data-key="{key}"]'))
        assert (host.names(), host.cards_on_the_felt()) == (["Player 1", "Player 2"], f"{SEVENS} 8c 6d 4s 3h {key}")
        expect(page.locator(".pad, dialog, details[open].table-money")).to_have_count(0)
        host.press("Undo")
    host.enter("2d")
    host.settle()
    host.tap_twice(host.button("Back to the cards"))
    assert host.cards_on_the_felt() == f"{SEVENS} {EIGHTS}"
    host.tap_twice(host.button("Undo"))
    host.choose("Follow the Queen")
    host.press("Add a player")
    host.press("Track what's wild")
    host.tap_twice(host.button("Folds"))
    expect(page.get_by_role("button", name="Folded")).to_have_count(1)


def test_tracking_says_what_it_cannot_know_and_what_the_cards_contradict(new_page):
    page = new_page(viewport={"width": 740, "height": 360})
    host, sign = Host(page), page.locator(".wild-sign")
    page.goto("table/#v=1&game=follow-the-queen")
    host.name_players("Ann", "Bob", "Cy")
    host.press("More for Bob")
    host.press("Bob sits this hand out")
    host.press("Track what's wild")
    host.enter("Qh")
    expect(page.locator(".pad-hide b")).to_have_text("Cy")
    host.press("Not seen")
    expect(sign).to_have_text("Not known")

    # On its side, a phone shows the sign, the hand and the whole pad, and none covers another.
    board, slot, dock = (page.locator(part) for part in (".wild-board", ".slot[aria-current=true]", ".table-dock"))
    for part in (sign, slot, page.locator(".pad")):
        expect(part).to_be_in_viewport(ratio=0.9)
    board, slot, dock = (part.bounding_box() for part in (board, slot, dock))
    assert board["y"] + board["height"] <= slot["y"] and slot["x"] + slot["width"] <= dock["x"]

    host.type_cards("Qh 7c 7d 2s", "5c Td 4c 3h")
    expect(sign).to_have_text("5")
    host.press("Showdown")
    host.enter("As Kd 9h 5h 5s Ah")
    host.press("Change what is wild")
    host.press("Sevens")
    doubt = page.get_by_role("status").filter(has_text="Fives are wild: the 5♣ followed the Q♥")
    expect(doubt).to_be_visible()
    hands, names = ("As Kd Qh 7c 7d 2s 9h", "5h 5s 5c Td 4c 3h Ah"), ("Ann", "Cy")
    assert host.settle() == verdict_of("follow-the-queen", *hands, names=names, wild_now=["7"])
    host.press("Go by the cards", doubt)
    expect(page.locator(".verdict-why")).to_contain_text("Fives are wild")
    assert host.verdict() == verdict_of("follow-the-queen", *hands, names=names)
    host.next_hand()
    expect(host.button("Sits out")).to_have_count(0)


def test_a_link_stays_a_link_and_the_house_rules_the_table(page):
    host, banner = Host(page), page.locator(".table-guest")
    page.goto("table/")
    own = {"name": "Ann's Folly", "deal": "five-card-draw", "options": {"wild": ["2"]}, "notes": "Ducks fly."}
    house = {"options": {"low": "ace-to-five"}, "chip": 5, "own_games": [own]}
    keep_house(page, house)
    page.goto(link_to(WHEEL))
    sent, address = host.verdict(), page.url
    expect(banner).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Next hand")).to_have_count(0)

    host.press("Back to the cards")
    expect(page.get_by_role("button", name="Next hand")).to_have_count(0)
    host.type_cards("Kc Kh 3d 2c Ad")
    expect(banner).to_contain_text("which you changed")
    page.wait_for_function("!history.state.depth")
    page.reload()
    assert host.settle()["hands"] != sent["hands"]
    host.press("Show it as it was sent")
    expect(banner).not_to_contain_text("which you changed")
    assert (host.verdict(), page.url) == (sent, address)

    host.press("Make this my table")
    expect(page.get_by_text("The next will follow yours")).to_be_visible()
    assert host.verdict() == sent
    host.next_hand()
    hands = [player["cards"] for player in WHEEL["players"]]
    host.type_cards(*hands)
    host.tap(page.locator(".table-money summary"))
    page.get_by_role("textbox", name="The pot").fill("1")
    ours = {"options": house["options"], "pot": 100, "chip": 5}
    assert host.settle() == verdict_of("lowball", *hands, names=("Player 2", "Player 1"), **ours)
    expect(page.locator(".payouts")).to_contain_text("chips of 5¢")

    # A house's own game is found, has its own rules page, and follows the house's changes to it.
    host.next_hand()
    host.press("Change game")
    page.get_by_label("Find a game").fill("anns foly")
    host.press("Ann's Folly")
    rules = page.get_by_label("Help with this hand").get_by_role("link", name="Rules")
    assert rules.get_attribute("href").endswith(resolve(house)["ownGames"][0]["link"])
    keep_house(page, {**house, "own_games": [{**own, "options": {"wild": ["3"]}}]})
    page.reload()
    expect(page.locator(".table-called")).to_contain_text("threes")


CONTRAST = """(buttons) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const lightness = (button) => {
    const layers = [];
    for (let part = button; part; part = part.parentElement) layers.unshift(getComputedStyle(part).backgroundColor);
    for (const color of layers) {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 1, 1);
    }
    const linear = [...pen.getImageData(0, 0, 1, 1).data].map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  };
  const [one, other] = buttons.map(lightness);
  return Math.max(one / other, other / one);
}"""


def test_the_chosen_segment_stands_out_on_felt_and_paper(page):
    host = Host(page)
    page.context.route("**/runtime/**", lambda route: route.abort())  # nothing here needs it
    page.goto("table/#v=1&game=chameleon")
    host.enter("9h")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        for group in ("Payment for the nine of hearts", "What to do"):
            assert page.get_by_role("group", name=group).get_by_role("button").evaluate_all(CONTRAST) >= 3
