"""Pots that outlast a hand, by taps on a phone."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.host import STORE, Host, verdict_of

SAMPLE = Path(__file__).parent / "samples" / "table-v1-carried.json"
NAMES = ("Ann", "Bob", "Cy")


def seated(page, link, pot):
    host = Host(page)
    page.goto(f"table/#v=1&game={link}")
    host.name_players(*NAMES)
    page.get_by_role("textbox", name="The pot").fill(pot)
    return host


def go_on(host, unit):
    host.tap(host.page.get_by_role("button", name=f"Next {unit}"))


def test_guts_carries_its_pot_through_a_cap_a_reload_and_an_undo(page):
    host = seated(page, 'guts&options={"cap":100}', "0.60")
    carried, stakes = page.locator(".table-carried"), page.locator(".table-stakes")
    expect(stakes).to_have_text("Hold and lose, and you pay 60¢.")
    expect(carried).to_have_count(0)
    host.start_at("Ann")
    host.enter("3s 3d  Ah Kh  Ac 9d")
    host.settle()
    go_on(host, "hand")
    expect(carried).to_contain_text("Hand 2 · $1.20 pot")
    expect(carried).to_contain_text("Bob and Cy each pay in 60¢.")
    expect(stakes).to_have_text("Hold and lose, and you pay $1.00, the cap.")

    host.press("Nobody held")
    assert host.verdict()["carried"] == 120
    go_on(host, "hand")
    page.reload()
    expect(carried).to_contain_text("Hand 3 · $1.20 pot")
    host.tap(carried.locator("summary"))
    host.press("Start afresh")
    expect(carried).to_have_count(0)
    host.press("Undo")
    host.tap(carried.locator("summary"))
    expect(carried.locator("li")).to_have_count(2)
    host.press("Correct the pot")
    expect(page.get_by_role("textbox", name="The pot")).to_be_focused()
    page.keyboard.press("Control+A")
    page.keyboard.type("1.25")
    host.start_at("Bob")
    host.enter("2c 7d")
    assert host.settle()["payouts"] == {"Bob": 125}
    go_on(host, "hand")
    assert host.names() == ["Bob", "Cy", "Ann"]
    expect(carried).to_have_count(0)

    # A pot that nobody qualifies for goes on too, and Clear the cards leaves it alone.
    host.choose("Trips to Win")
    host.enter("Ks Kd 4c 4d 9h  Qs Qd 2c 3d 8h")
    host.tap(page.locator(".table-money summary"))
    page.get_by_role("textbox", name="The pot").fill("2")
    host.settle()
    go_on(host, "hand")
    host.press("Clear the cards")
    expect(carried).to_contain_text("$2.00 carried over")
    expect(stakes).to_contain_text("Add this hand's antes and bets")

    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE, SAMPLE.read_text("utf-8")])
    page.reload()
    assert host.verdict()["legs"] == {"Ann": 3}
    host.press("Back to the cards")
    expect(carried).to_contain_text("Round 4 · $1.50 pot")
    expect(page.get_by_role("textbox", name="Each player's ante")).to_have_value("0.25")

    # With no card entered, the round is still known.
    host.press("Clear the cards")
    host.press("5 cards")
    host.press("Nobody held")
    go_on(host, "round")
    expect(host.button("3 cards")).to_have_attribute("aria-pressed", "true")
    expect(carried).to_contain_text("Round 5 · $2.25 pot")
    expect(host.button("Ann: two legs")).to_be_visible()


def test_legs_are_kept_from_round_to_round_and_deal_to_deal(page):
    host = seated(page, "three-five-seven", "0.75")
    page.get_by_role("textbox", name="Each player's ante").fill("0.25")
    host.start_at("Ann")
    host.enter("3s Kd Kc")
    assert host.settle()["legs"] == {"Ann": 1}
    go_on(host, "round")
    expect(page.locator(".table-terms")).to_contain_text("fives wild")
    assert "Ann" in host.refusal()  # three cards are no hand now
    host.tap(host.seat("Ann").locator(".slot").nth(3))
    host.enter("9h 2d  5s 5h 8c Jd 4c")
    hands = {"cards": "3s Kd Kc 9h 2d", "legs": 1}, "5s 5h 8c Jd 4c"
    assert host.settle() == verdict_of("three-five-seven", *hands, names=NAMES, pot=75)
    go_on(host, "round")
    expect(page.locator(".table-carried")).to_contain_text("Ann pays Bob 75¢.")
    host.press("Nobody held")
    go_on(host, "round")
    expect(page.locator(".table-carried")).to_contain_text("Round 4 · $1.50 pot")
    assert host.cards_on_the_felt() == ""

    host.press("Ann: one leg")
    host.press("2", page.get_by_role("dialog"))
    host.start_at("Ann")
    host.enter("2c 4d 9s")
    assert host.settle()["payouts"] == {"Ann": 150}
    go_on(host, "hand")
    expect(host.button("Ann: no legs")).to_be_visible()


def test_lives_are_lost_and_turns_are_taken(page):
    host = seated(page, "screw-your-neighbour", "2.25")
    for name in NAMES:
        host.press(f"{name}: three lives")
        host.press("1", page.get_by_role("dialog"))
    host.start_at("Ann")
    host.enter("As 5d")
    assert "Cy has no cards" in host.refusal()
    host.start_at("Cy")
    host.enter("Kc")
    assert host.settle()["losers"] == ["Ann"]
    go_on(host, "hand")
    assert host.names() == ["Cy", "Ann", "Bob"]
    expect(host.seat("Ann")).to_contain_text("Out")
    host.press("Enter cards")
    host.enter("9c 4h")
    assert host.settle()["payouts"] == {"Cy": 225}
    go_on(host, "hand")
    expect(host.button("Ann: three lives")).to_be_visible()

    host.choose("In Between")
    host.enter("Jd 4s")
    expect(page.locator(".table-stakes")).to_contain_text("24 win, 20 lose the bet and 6 cost double")
    posts, pad = (page.locator(part).bounding_box() for part in (".seat.active", ".table-dock"))
    assert posts["y"] + posts["height"] <= pad["y"]
    host.enter("4h")
    page.get_by_role("textbox", name="The bet").fill("0.50")
    assert "say how much" in host.refusal()
    page.get_by_role("textbox", name="The pot").fill("0.75")
    assert host.settle()["owes"] == {"Ann": 100}
    go_on(host, "turn")
    expect(page.locator(".table-carried")).to_contain_text("Turn 2 · $1.75 pot")
    host.press("Enter cards")
    host.enter("2c Ad 8h")
    assert host.settle()["payouts"] == {"Bob": 175}
