"""Real betting, as the page on betting teaches it, and what the coach makes of it."""

import re
from random import Random

import pytest

from pokerrules.house.document import read_house
from pokerrules.play.events import NobodyOpens, Settle, Unmatched, Wager
from pokerrules.play.live.record import read_record
from pokerrules.play.live.replay import replay
from pokerrules.play.live.seating import stakes_of
from tests.play.sitting import call

ACES, KINGS, NOTHING = "As Ad 9c 6h 3s", "Ks Kd 8c 5h 2s", "Qh Td 7c 4d 2c"


def hand(*moves, game="straight-poker", cards=(ACES, KINGS, NOTHING), chips=(300, 300, 300), me=0, **fields):
    seats = [
        {"name": name, "cards": held, "chips": stack, "moves": said.split()} | ({} if at == me else {"style": "loose"})
        for at, (name, held, stack, said) in enumerate(zip(("Ann", "Bob", "Cy"), cards, chips, moves, strict=False))
    ]
    return {"game": game, "seats": seats, **fields}


def played(*moves, **fields):
    return replay(read_record(hand(*moves, **fields)), Random(0))


def events(deal, kind):
    return [each.event for each in deal.scenes if isinstance(each.event, kind)]


def offered(deal):
    return list(deal.question.moves.values())


def text(html):
    return re.sub("<[^>]*>", "", html)


def test_the_round_on_the_page():
    deal = played("0 fold", "10 10", "20")
    assert [each[:4] for each in events(deal, Wager)] == [
        ("You", "check", 0, 0),
        ("Bob", "bet", 0, 10),
        ("Cy", "raise", 10, 10),
        ("You", "fold", 0, 0),
        ("Bob", "call", 10, 0),
    ]
    assert [each.chips for each in deal.table.players] == [295, 330, 275]


def test_only_legal_moves_are_offered():
    assert offered(played("", "", "")) == ["Fold", "Check", "Bet 5¢", "Bet 15¢", "Bet 25¢"]
    assert offered(played("0", "10", "10")) == ["Fold", "Call 10¢", "Raise 5¢", "Raise 15¢", "Raise 25¢"]
    assert offered(played("0", "10", "10", chips=(25, 300, 300)))[2:] == ["Raise 5¢", "Raise 10¢, all in"]
    assert offered(played("0", "25", "25", chips=(15, 300, 300))) == ["Fold", "Call 10¢, all in"]
    assert offered(played("0", "10", "fold", chips=(300, 15, 300))) == ["Fold", "Call 10¢"]


def test_the_raises_run_out():
    assert offered(played("5 15", "10 10", "15", stakes={"raises": 3}, me=2)) == ["Fold", "Call 5¢"]
    assert offered(played("0", "5", "5", stakes={"raises": 0})) == ["Fold", "Call 5¢"]


def test_a_player_who_is_all_in_wins_only_the_main_pot():
    deal = played("10", "35", "35", chips=(15, 300, 300))
    (settled,) = events(deal, Settle)
    assert [(part.amount, part.claimants) for part in settled.outcome.parts] == [
        (45, ("You", "Bob", "Cy")),
        (50, ("Bob", "Cy")),
    ]
    assert [each.chips for each in deal.table.players] == [45, 310, 260]


def test_what_nobody_matched_goes_back():
    deal = played("0 10", "25", "fold", chips=(15, 300, 300))
    assert events(deal, Unmatched) == [("Bob", 15)]
    assert [each.chips for each in deal.table.players] == [35, 285, 295]


def test_a_blind_counts_toward_its_owners_bet():
    assert offered(played("", "", "", game="blind-and-straddle"))[:2] == ["Fold", "Call 5¢"]
    assert offered(played("5", "", "", game="blind-and-straddle", me=1))[:3] == ["Fold", "Check", "Raise 5¢"]


def test_it_takes_openers_to_open_and_they_may_be_checked():
    cards = (NOTHING, ACES, KINGS)
    assert offered(played("", "", "", game="jacks-or-better", cards=cards)) == ["Fold", "Check"]
    deal = played("0", "0", "5", game="jacks-or-better", cards=cards)
    assert [each.move for each in events(deal, Wager)] == ["check", "check", "bet"]
    assert offered(deal)[1] == "Call 5¢"
    assert events(played("0", "0", "0", game="jacks-or-better", cards=cards), NobodyOpens)


def test_whoever_cannot_pay_buys_more():
    deal = played("no", "yes", "yes", game="three-card-guts", cards=("", "As Ad Ac", "2c 4d 7h"), chips=(0, 300, 10))
    assert [each.bought for each in deal.table.players] == [300, 300, 310]


@pytest.mark.parametrize(
    ("house", "stakes"),
    [
        ({}, (5, 5, 25, 3, 5)),
        ({"ante": 10, "min_bet": 25, "max_bet": 100, "raises": 0}, (10, 25, 100, 0, 5)),
        ({"chip": 25}, (25, 25, 125, 3, 25)),
        ({"ante": 1, "max_bet": 3}, (1, 1, 3, 3, 1)),
        ({"ante": 0, "max_bet": 2}, (2, 2, 2, 3, 1)),
    ],
)
def test_the_stakes_are_the_houses(house, stakes):
    assert stakes_of(read_house(house)) == stakes


def test_stacks_carry_on_and_the_deal_passes():
    ending = call("turn", hand=hand("fold", "fold", ""), seed=0)["ending"]
    assert list(ending["chips"].items()) == [("Bob", 295), ("Cy", 310), ("Ann", 295)]
    seats = call("deal", game="razz", chips=ending["chips"], seed=0)["hand"]["seats"]
    assert [(each["name"], each["chips"]) for each in seats] == [
        ("Bob", 295),
        ("Cy", 310),
        ("Guest", 300),
        ("Ann", 295),
    ]


def test_the_coach_weighs_the_chance_against_the_price():
    said = text(call("coach", hand=hand("25", "25", "", me=2)))
    assert "You hold queen high." in said and "25¢ for a pot of 90¢ needs 28%" in said and "too high" in said
    assert "the price is fair" in text(call("coach", hand=hand("0", "25", "25")))


def test_the_coach_warns_of_the_trap_as_it_arises():
    omaha = {"game": "omaha", "cards": ("Ah Kc 8d 3s", "", ""), "table": "Qh 9h 6h 2h Jc"}
    assert "Careful" not in text(call("coach", hand=hand("0 0", "0 0", "0 0", **omaha)))
    assert "easy to take this for an ace-high flush" in text(
        call("coach", hand=hand("0 0 0", "0 0 0", "0 0 0", **omaha))
    )


def test_the_debrief_finds_the_card_that_mattered():
    checks = "0 0 0 0"
    river = {"game": "texas-holdem", "cards": ("4h 3h", "Ks Kd", "Qs Qd"), "table": "Jh 9h 8c Tc 2h"}
    said = text(call("debrief", hand=hand("0 0 0 0 25", "0 0 0 25", "0 0 0 fold", **river)))
    assert "The 2♥ is turned up on the table. Your chance rose" in said and "and you called" in said
    (asked,) = call("turn", hand=hand(checks, checks, checks, **river), seed=0)["frames"][-1]["showdown"]["calls"]
    assert [(each["name"], each["isRight"]) for each in asked["answers"]] == [
        ("You", True),
        ("Bob", False),
        ("Cy", False),
    ]


def test_a_chance_in_draw_counts_the_draws():
    def chance(*moves):
        said = call("coach", hand=hand(*moves, game="five-card-draw", cards=("Ah Kh 9h 4h 2c 3s", "", "")))
        return int(re.search("--chance:([0-9]+)", said)[1])

    assert chance("", "", "") > 25 > 10 > chance("0 4", "0 0", "0 0")  # four to a flush, and then ace high


def test_a_wild_card_is_not_called_wild_before_it_is_paid_for():
    view = call("turn", hand=hand("", "", "", game="baseball", cards=("Ks Qd 3h", "", "")), seed=0)
    assert text(view["frames"][-1]["words"]) == "You get the 3♥ face up."
    assert [each["words"] for each in view["question"]["moves"]] == ["Don't pay", "Pay 5¢"]


def test_a_pot_may_be_won_before_the_persons_turn():
    won = hand("15", "", "", game="in-between", cards=("2c Ah 8d", "", ""), me=1)
    assert text(call("debrief", hand=won)) == "It was over before you had a card."
