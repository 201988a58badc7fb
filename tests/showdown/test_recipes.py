"""What the parts of a recipe rule, where the generated cases seldom or never go."""

import pytest

from pokerrules import PokerError, judge
from tests.showdown.requests import folded, showdown

STUD = "ddu|u|u|u|d|"
GUTS = {"deal": "dd{hold-or-drop}", "losers": "match", "options": {"hand-size": 2}}
AGAINST_THE_DECK = GUTS | {"deal": "dd{extra-hand 2}{hold-or-drop}", "dummy": True}
GRID = {"deal": "dd|ttt|ttt|", "layout": ["1 . 4", "2 5 .", "6 3"], "lines": [[1, 2, 3], [4, 5, 6]]}
GOOD_BAD_UGLY = {
    "deal": "ddu|ut|ut|ut|d|",
    "lines": [],
    "effects": [{"on": "table", "spots": [spot], "do": do} for spot, do in enumerate(("wild", "kill", "fold"), 1)],
}


def ruled(game, *hands, **fields):
    return judge(showdown(game, *hands, **fields)).to_json()


def lone(share, cards, deal="", **fields):
    (hand,) = ruled({"deal": deal, "shares": [share]}, cards, **fields)["hands"]["Ann"].values()
    return hand


def refusal(game, *hands, **fields):
    with pytest.raises(PokerError) as error:
        ruled(game, *hands, **fields)
    return error.value


@pytest.mark.parametrize(
    ("share", "cards", "name"),
    [
        ({"ranking": "badugi"}, "As 2h 3d 4c", "4-3-2-A badugi"),
        ({"ranking": "badugi", "ace": "high"}, "As 2h 3d 4c", "A-4-3-2 badugi"),
        ({"ranking": "badugi"}, "As 2s 3d 3c", "two-card 3-A"),
        ({"ranking": "badugi"}, "As Ah 2s Kd", "three-card K-2-A"),
        ({"ranking": "badugi", "options": {"wild": "K"}}, "As 3h Kh Kd", "4-3-2-A badugi"),
        ({"ranking": "card", "of": "spades", "best": "lowest"}, "As 2s Ks", "2♠"),
        ({"ranking": "card", "of": "spades", "best": "lowest", "ace": "low"}, "As 2s Ks", "A♠"),
        ({"ranking": "points", "goal": 7, "values": {"A": [1, 11], "courts": 0.5}}, "As Ah 5d", "total of 7"),
        ({"ranking": "points", "goal": 27, "values": {"A": [1, 11], "courts": 0.5}}, "As Ah 5d Kc", "total of 27½"),
        ({"ranking": "points", "goal": "most", "values": {"courts": 0, "K": 13}}, "Ks Qs 2d", "total of 15"),
    ],
)
def test_a_shares_best_hand(share, cards, name):
    assert lone(share, cards)["name"] == name


@pytest.mark.parametrize(("over", "winners"), [("loses-ties", ["Bob"]), ("ties", ["Ann", "Bob"]), ("busts", ["Bob"])])
def test_going_over(over, winners):
    game = {"deal": "du|{hit}", "shares": [{"ranking": "points", "goal": 21, "over": over}]}
    assert ruled(game, "Ks Qs 2d", "Kh 5h 5d")["winners"] == {"points": winners}


def test_a_hand_that_hits_may_pass_eleven_cards():
    game = {"deal": "du|{hit}", "shares": [{"ranking": "points", "goal": 27}]}
    assert ruled(game, "As Ah Ad Ac 2s 2h 2d 2c 3s 3h 3d 3c", "Ks Qs")["winners"] == {"points": ["Ann"]}


def test_equal_hands_hold_one_place():
    game = {"options": {"hand-size": 1}, "shares": [{"ranking": "high", "place": 2}]}
    assert ruled(game, "As", "Ah", "Kd", "2c")["winners"] == {"high": ["Cy"]}
    assert ruled(game, "As", "Ah")["winners"] == {"high": ["Ann", "Bob"]}


def test_an_unwon_pot_stays_or_goes_to_the_best_hand():
    game = {"deal": "ddddd|", "shares": [{"ranking": "high", "needs": "pair of jacks"}]}
    hands = "Ts Th 2d 3c 5s", "9s 9h Ad Kc Qs"
    assert ruled(game, *hands)["carried"] == 100
    assert ruled(game | {"unwon": "best"}, *hands)["payouts"] == {"Ann": 100}
    assert ruled(game, hands[0], folded(hands[1]))["winners"] == {"last-in": ["Ann"]}
    assert ruled(game | {"must-show": True}, hands[0], folded(hands[1]))["carried"] == 100


def test_odd_chips_go_to_the_earlier_shares():
    shares = [{"ranking": "card", "of": suit} for suit in ("spades", "hearts", "clubs", "diamonds")]
    assert ruled({"deal": "d|", "shares": shares}, "2c", "2h", "2s", pot=25, chip=5)["payouts"] == {
        "Ann": 5,
        "Bob": 10,
        "Cy": 10,
    }


def test_any_two_shares_may_be_declared():
    hands = ({"cards": "[As 2d] Kh Kd 3c 4c [9h]", "declare": "high"}, {"cards": "[3s 2h] Qh Jd 5c 6c [9d]"})
    options = {"split": "high-spade", "declare": True}
    verdict = ruled("seven-card-stud", hands[0], hands[1] | {"declare": "spade"}, options=options)
    assert verdict["winners"] == {"high": ["Ann"], "spade": ["Bob"]}
    assert "high, the high spade or both" in refusal("seven-card-stud", *hands, options=options).message


@pytest.mark.parametrize(
    ("game", "hands", "fields", "payouts", "owes"),
    [
        (GUTS, ("As Ah", "Ks Kh", folded("2s 3s")), {}, {"Ann": 100}, {"Bob": 100}),
        (GUTS, ("As Ah", "Ks Kh"), {"options": {"cap": 25}}, {"Ann": 100}, {"Bob": 25}),
        (GUTS, ("As Kh", "Ah Ks"), {}, {"Ann": 50, "Bob": 50}, {}),
        (GUTS, (folded("As Ah"), folded("Ks Kh")), {}, {}, {}),
        (AGAINST_THE_DECK, ("As Kh", "Qs Jh"), {"table": "Ad Kd"}, {}, {"Ann": 100, "Bob": 100}),
        (AGAINST_THE_DECK, ("As Kh", "Qs Jh"), {"table": "Ad Qd"}, {"Ann": 100}, {"Bob": 100}),
        (
            "bloody-sevens",
            ("As Ah 2d", "Ks Kh 3d"),
            {"table": "4c 5c 6c", "options": {"penalty": "pot"}},
            {"Ann": 100},
            {"Bob": 100},
        ),
    ],
)
def test_guts(game, hands, fields, payouts, owes):
    verdict = ruled(game, *hands, **fields)
    assert (verdict["payouts"], verdict["owes"]) == (payouts, owes)


def test_a_table_may_be_given_as_it_lies():
    hands = "As Ah", "Ks Kh"
    assert ruled(GRID, *hands, table="Kd . 9c / 2c 4d / Js 7h") == ruled(GRID, *hands, table="Kd 2c 7h 9c 4d Js")
    assert "second row" in refusal(GRID, *hands, table="Kd 9c / 2c / 4d Js 7h").message
    assert ruled("texas-holdem", *hands, table="Kd 2c 7h / 9c / 4d")["winners"] == {"high": ["Bob"]}


def test_a_short_hand_keeps_its_groups_but_has_no_low():
    game = {"deal": "ddddd|t|", "lines": [], "effects": [{"on": "table", "spots": 1, "do": "kill"}]}
    verdict = ruled(game, "As Ah Ad Ac 2s", "Ks Kh Kd Qs Qh", table="2d", options={"split": "high-low"})
    assert verdict["winners"] == {"high": ["Ann"], "low": ["Bob"]}
    assert ruled(game, "As Ah Ad Ac", "Ks Kh Kd Qs Qh", table="2d")["winners"] == {"high": ["Ann"]}
    assert refusal(game, "As", "Ks Kh Kd Qs Qh", table="2d").code == "card-count"  # there aren't four more deuces


def test_dead_cards_left_out_need_brackets_where_faces_matter():
    bob = "[Kh Kd] 5c 6c 7d 8h [Qs]"
    assert ruled(GOOD_BAD_UGLY, "[As] Ah Ad 4c 4d [Js]", bob, table="2s 3s Jd")["winners"] == {"high": ["Ann"]}
    assert "brackets" in refusal(GOOD_BAD_UGLY, "As Ah Ad 4c 4d 9s", bob, table="2s 3s Jd").message


def test_a_kill_spares_a_player_only_if_it_comes_first():
    hands = "[As Ah] 9c Ad 4c 4d [Js]", "[Kh Kd] 5c 6c 7d 8h [Qs]"
    assert ruled(GOOD_BAD_UGLY, *hands, table="2s 9s 9d")["winners"] == {"high": ["Ann"]}
    effects = [{"on": "table", "spots": [2], "do": "fold"}, {"on": "table", "spots": [3], "do": "kill"}]
    assert ruled(GOOD_BAD_UGLY | {"effects": effects}, *hands, table="2s 9s 9d")["winners"] == {"last-in": ["Bob"]}


def test_a_void_deal_needs_no_more_cards():
    game = {"deal": STUD, "effects": [{"on": "up", "cards": "Qs", "do": "redeal"}]}
    verdict = ruled(game, "[As Ah] 2c", folded("[?? ??] Qs"))
    assert (verdict["winners"], verdict["carried"]) == ({}, 100)
    assert verdict["why"] == ["Bob got the Q♠ face up, so the deal is void and the pot stays."]


def test_an_extra_card_is_face_down_without_brackets():
    game = {
        "deal": STUD,
        "effects": [{"on": "up", "cards": "2", "do": "extra-card"}],
        "options": {"split": "high-spade"},
    }
    verdict = ruled(game, "3h 4h 2c As 9d 9c Kd 5h", "Ks Qh Ac Ad 7c 8d Jh")
    assert verdict["winners"]["spade"] == ["Ann"]


def test_an_order_that_the_hands_no_longer_show_must_be_told():
    game = {"deal": "ddd|u|u|{draw 3}|", "effects": [{"on": "up", "cards": "Q", "do": "follow"}]}
    hands = "As Ah 2d 3c 9s", "Ks Kh 5d 4c 9h"
    assert refusal(game, *hands).code == "unknown-card"
    assert ruled(game, *hands, wild_now=["5"])["winners"] == {"high": ["Bob"]}


def test_like_starts_from_a_game():
    hands = "[As Ah] 3c 9d Kc Qd [2s]", "[2h 5d] 6c 7d 8c Jd [Js]"
    assert ruled({"like": "Baseball"}, *hands)["winners"] == ruled("baseball", *hands)["winners"]
    verdict = ruled({"like": "baseball", "shares": [{"ranking": "badugi"}], "options": {"wild": "K"}}, *hands)
    assert verdict["hands"]["Ann"]["badugi"]["name"] == "4-3-2-A badugi"


def test_a_variation_changes_the_recipe():
    hands = {"cards": "[As Ah] 3c 8d Kc Qd [2s]", "unpaid": "3c"}, "[2h 5d] 6c 7d 8c Jd [Js]"
    assert ruled("baseball", *hands)["hands"]["Ann"]["high"]["class"] == "one-pair"
    options = {"variations": "threes-match-the-pot"}
    assert (
        ruled("baseball", hands[0]["cards"], hands[1], options=options)["hands"]["Ann"]["high"]["name"] == "three aces"
    )
    assert refusal("baseball", *hands, options=options).code == "bad-request"  # such a three is paid for, or folds
    assert "threes-match-the-pot" in refusal("baseball", *hands, options={"variations": "threes-match"}).message


@pytest.mark.parametrize(
    ("options", "hands", "winner"),
    [
        ({"trips-beat-straight": True}, ("2s 2h 2d 5c 9s", "As Kh Qd Jc Ts"), "Ann"),
        ({"straights-and-flushes": False}, ("2s 2h 4d 5c 9s", "Ac Kc Qc Jc Tc"), "Ann"),
        ({"natural-royal-on-top": True, "wild": "2"}, ("As Ks Qs Js Ts", "9s 9h 9d 2c 2h"), "Ann"),
        ({"natural-royal-on-top": True, "wild": "2"}, ("As Ks Qs Js 2s", "9s 9h 9d 2c 2h"), "Bob"),
        ({"wild": "first-up-rank"}, ("[Ks 4h] 4d Kc 9s", "[As Ah] 3c Ad 7s"), "Bob"),
        ({"wild": "first-up-rank"}, ("[Ks 4h] 4d Kc 9s", "[As Ah] 3c 8d 7s"), "Ann"),
    ],
)
def test_the_options_of_recipes(options, hands, winner):
    assert ruled("custom", *hands, options=options)["winners"] == {"high": [winner]}


def test_a_recipes_words_for_its_lines_go_when_the_lines_do():
    hands, table = ("As Ah 2d 3c", "Ks Kh 5d 4c"), "2s 7h 8d 9c Js Qd"
    assert (
        "A hand may use one card from each row, and no other table card."
        in ruled("pyramid", *hands, table=table)["why"]
    )
    why = ruled({"like": "pyramid", "lines": [[1, 2, 3]]}, *hands, table=table)["why"]
    assert "A hand may use only the bottom row." in why
    assert "lines" in refusal({"like": "pyramid", "line-words": "any two"}, *hands, table=table).message


def test_a_tie_with_the_extra_hand_is_spoken_of_only_if_there_is_one():
    why = [" ".join(ruled(AGAINST_THE_DECK, "As Kh", "Qs Jh", table=table)["why"]) for table in ("Ad Kd", "Ad Qd")]
    assert ["a tie with it" in each for each in why] == [True, False]
