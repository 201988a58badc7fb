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
    assert "You hold queen high." in said and "Risking 25¢ to win 65¢ needs 28%, so it is not worth it." in said
    assert "so it is worth it." in text(call("coach", hand=hand("0", "25", "25")))
    assert "An even share among three is 33%, so it is worth a bet." in text(call("coach", hand=hand("", "", "")))
    guts = text(call("coach", hand=hand("", "", "", game="guts", cards=("Jd 4c", "", ""))))
    assert "Risking 15¢ to win 15¢ needs 50%, so it is not worth it." in guts


def test_the_coach_judges_no_price_while_cards_may_still_be_taken():
    said = text(call("coach", hand=hand("25", "", game="seven-twenty-seven", cards=("", ""), me=1)))
    assert "That is if nobody takes or changes a card." in said and "worth" not in said


def test_the_coach_says_what_to_throw_away_and_which_rank_is_wild_for_you():
    assert "would tap the 9♣, 6♥ and 3♠." in text(call("coach", hand=hand("0", "0", "0", game="five-card-draw")))
    low_hole = hand("", "", game="low-hole-wild", cards=("Ks 4d Ah", "9c 8c 2d"))
    assert "You hold a pair of aces. Wild: fours for you. You have the 4♦." in text(call("coach", hand=low_hole))


def test_the_coach_warns_of_the_trap_as_it_arises():
    omaha = {"game": "omaha", "cards": ("Ah Kc 8d 3s", "", ""), "table": "Qh 9h 6h 2h Jc"}
    assert "Careful" not in text(call("coach", hand=hand("0 0", "0 0", "0 0", **omaha)))
    assert "easy to take this for an ace-high flush" in text(
        call("coach", hand=hand("0 0 0", "0 0 0", "0 0 0", **omaha))
    )
    assert "Careful" not in text(call("coach", hand=hand("0 0 0 0", "0 0 0 5", "0 0 0 5", **omaha)))  # once is enough


def test_the_debrief_finds_the_card_that_mattered():
    checks = "0 0 0 0"
    river = {"game": "texas-holdem", "cards": ("4h 3h", "Ks Kd", "Qs Qd"), "table": "Jh 9h 8c Tc 2h"}
    said = text(call("debrief", hand=hand("0 0 0 0 25", "0 0 0 25", "0 0 0 fold", **river)))
    assert (
        "The 2♥ is turned up on the table. Your chance rose" in said and "staying was worth it. You stayed in." in said
    )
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

    assert chance("", "", "") > 25 > 15 > chance("0 4", "0 0", "0 0")  # four to a flush, and then ace high


def chance_after(game, mine, *theirs, cards=""):
    seats = [
        {"cards": cards, "moves": mine},
        *({"style": "loose", "cards": held, "moves": said} for held, said in theirs),
    ]
    return int(re.search("--chance:([0-9]+)", call("coach", hand={"game": game, "seats": seats}))[1])


def test_a_chance_goes_by_how_many_cards_the_others_drew():
    def against(draw):
        return chance_after("five-card-draw", ["0", "4"], ("", ["0", draw]), cards="As Ad Kc Kh 3s 2d")

    assert against("0 1 2") > 80 > 30 > against("")


def test_a_chance_in_anaconda_goes_by_the_pass_and_by_what_is_rolled():
    def against(cards, rolls):
        moves = ["0", "4 5 6", "4 5", "0 1 2 3 4", *["0"] * rolls]
        return chance_after("anaconda", moves, (cards, moves), cards="As Ad 9c 9h 3s 4d 7c")

    hearts = "Kh Qh 6h 5h 2s 2d 8c"
    assert 80 > against(hearts, 0) > 50 > against(hearts, 4)  # aces up would beat 96% of any five cards


def test_an_opponent_breaks_a_nine_low_against_a_pat_hand_but_not_against_a_draw():
    def draw_after(mine):
        seats = [{"moves": ["0", mine]}, {"style": "careful", "cards": "9c 8d 7s 4h 2c", "moves": ["0"]}]
        view = call("turn", hand={"game": "kansas-city-lowball", "seats": seats}, seed=0)
        return view["hand"]["seats"][1]["moves"][1]

    assert (draw_after(""), draw_after("0 1 2")) == ("0", "")


def test_opponents_declare_by_their_chance_each_way_and_the_coach_gives_yours():
    wheel, low, high = "Ah 2h 3h 4h 5h", "As 2c 3d 4s 7c", "Ks Kd Kc 9s 9d"
    seats = [*({"style": "careful", "cards": cards, "moves": ["0"]} for cards in (wheel, low)), {"cards": high}]
    game = {"game": "straight-poker", "options": {"split": "high-low", "declare": True, "low": "ace-to-five"}}
    asked = call("turn", hand=game | {"seats": seats}, move="0", seed=0)["hand"]
    assert [each["moves"][1] for each in asked["seats"][:2]] == ["both", "low"]
    assert "your chance is over 98% for high and under 2% for low." in text(call("coach", hand=asked))
    calls = call("turn", hand=asked, move="high", seed=0)["frames"][-1]["showdown"]["calls"]
    assert [each["answers"][-1]["name"] for each in calls] == ["Nobody", "Nobody"]


def test_the_debrief_names_the_costliest_mistake_and_a_needless_fold():
    beaten = {"game": "texas-holdem", "cards": ("3c 2d", "As Ad"), "table": "Kh Qh 9s 8d 7h"}
    said = text(call("debrief", hand=hand("0 25 0 0 0 20", "25 0 0 20", **beaten)))
    assert "Risking 20¢ to win 80¢ needed a chance of 20%" in said and "was not worth it. You stayed in." in said
    assert "A check would have kept you in" in text(call("debrief", hand=hand("fold", "0", "0")))


def test_the_commentary_names_your_down_cards_and_says_who_buys_more():
    frames = call("turn", hand=hand("", "", game="guts", cards=("Kd 4c", ""), chips=(0, 300)), seed=0)["frames"]
    assert [text(each["words"]) for each in frames[1:]] == ["Two cards each, face down. You get the K♦ and 4♣."]
    assert text(frames[0]["words"]).endswith("Everyone antes 5¢. You run out, and buy $3.00 more.")


def test_a_wild_card_is_not_called_wild_before_it_is_paid_for():
    view = call("turn", hand=hand("", "", "", game="baseball", cards=("Ks Qd 3h", "", "")), seed=0)
    assert text(view["frames"][-1]["words"]) == "You get the 3♥ face up."
    assert [each["words"] for each in view["question"]["moves"]] == ["Don't pay", "Pay 5¢"]
    assert text(call("coach", hand=view["hand"])).startswith("If you pay: For high you hold a pair of kings")


def test_a_pot_may_be_won_before_the_persons_turn():
    won = hand("15", "", "", game="in-between", cards=("2c Ah 8d", "", ""), me=1)
    assert text(call("debrief", hand=won)) == "It was over before you had a card."
