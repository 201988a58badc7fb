"""Pots that last several hands: legs, lives and turns."""

from itertools import product

import pytest

from pokerrules import PokerError, judge
from pokerrules.browser import table
from tests.differences import differences
from tests.play.deals import rules

NAMES = ("Ann", "Bob", "Cy")


def request(game, *hands, **fields):
    players = [{"cards": hand} if isinstance(hand, str) else hand for hand in hands]
    return {
        "game": game,
        "players": [{"name": name, **each} for name, each in zip(NAMES, players, strict=False)],
        **fields,
    }


def verdict(game, *hands, **fields):
    asked = request(game, *hands, **fields)
    assert differences(asked) == {}
    return judge(asked).to_json()


@pytest.mark.parametrize(
    ("ann", "bob", "options"),
    [
        ("3s 2d 9c", "Ah Kh Qh", {}),  # a wild three, and no straight flush
        ("4s 4d 9c", "5h 7h Ad", {}),  # fives and sevens must wait
        ("4h 6h 8h Th Qh", "3s 3d Ac Ad 7c", {}),
        ("5s 2d 2c 9h Jd", "3s 3d Ac Ad 7c", {}),
        ("7s 2d 2c 9h Jd Kc 4h", "3s 5d Ac Ad Qc 8h 6s", {}),
        ("Kc Qd Ts 9h 8c", "7s 6d 4c 3h 8s", {"freaks": ["cats-and-dogs"]}),
        ("2c 2d Ts", "Ac Kd Qs", {"freaks": ["cats-and-dogs"]}),  # which wait for five cards
        ("2c 3d 4s", "Ac Ad Qs", {"wild": ["2"]}),
    ],
)
def test_each_round_has_its_own_rules(ann, bob, options):
    assert verdict("three-five-seven", ann, bob, options=options)["winners"] == {"high": ["Ann"]}


def test_losers_pay_the_winners_up_to_the_cap_in_whole_chips():
    found = verdict("three-five-seven", "Ks Kd 2c", "Kh Kc 2d", "9s 8d 4c", pot=80, chip=5, options={"cap": 35})
    assert (found["owes"], found["collects"], found["carried"]) == ({"Cy": 35}, {"Ann": 20, "Bob": 15}, 80)
    assert not any(found["legs"].values())


@pytest.mark.parametrize(("had", "paid"), [(0, {}), (1, {}), (2, {"Ann": 100})])
def test_the_third_leg_takes_the_pot(had, paid):
    found = verdict("three-five-seven", {"cards": "2c 4d 9s", "legs": had}, {"cards": "", "folded": True, "legs": 2})
    assert (found["legs"], found["payouts"]) == ({"Ann": had + 1, "Bob": 2}, paid)


@pytest.mark.parametrize(
    ("held", "after", "paid"),
    [
        ({"As": 3, "2d": 3, "Kc": 3}, [2, 3, 3], {}),
        ({"4s": 1, "4d": 2, "9c": 1}, [0, 1, 1], {}),
        ({"4s": 1, "4d": 1, "9c": 1}, [0, 0, 1], {"Cy": 100}),
        ({"4s": 1, "4d": 2}, [0, 1], {"Bob": 100}),
        ({"4s": 1, "4d": 1, "4c": 1}, [1, 1, 1], {}),
    ],
)
def test_the_lowest_rank_loses_a_life_unless_nobody_would_be_left(held, after, paid):
    found = verdict("screw-your-neighbour", *({"cards": card, "lives": lives} for card, lives in held.items()))
    assert (list(found["lives"].values()), found["payouts"]) == (after, paid)
    assert found["losers"] == [name for name, was, now in zip(NAMES, held.values(), after, strict=False) if now < was]


@pytest.mark.parametrize(
    ("cards", "result", "gain"),
    [
        ("Jd 4s 5h", "between", 30),
        ("2c Ad Kh", "between", 30),
        ("2c Kd Ah", "outside", -30),
        ("Jd 4s Jh", "post", -60),
        ("8c 9d 9h", "no-room", 0),
        ("Ac Kd", "no-room", 0),
        ("7c 7d", "no-room", 0),
        ("Jd 4s ??", "posts", 0),
    ],
)
def test_what_a_third_card_pays(cards, result, gain):
    found = verdict("in-between", {"cards": cards, "bet": 30})
    assert (found["result"], sum(found["payouts"].values()) - sum(found["owes"].values())) == (result, gain)


def test_the_odds_of_any_posts():
    for (low, one), (high, other) in product(enumerate("23456789TJQKA"), repeat=2):
        winners, posts = 4 * max(0, abs(high - low) - 1), 2 if low == high else 6
        odds = judge(request("in-between", f"{one}s {other}h")).series["odds"]
        assert odds == {"between": winners, "outside": 50 - winners - posts, "post": posts}
    assert verdict("in-between", "7s Jd", options={"pack": "italian"})["result"] == "no-room"
    assert table.stakes(request("in-between", "3s Jd")).endswith("breaks even.")


def test_the_charts_are_exact():
    lives, turns = (rules(game).series for game in ("screw-your-neighbour", "in-between"))
    assert list(lives.chances(2).values())[-2:] == pytest.approx([4 / 51, 0]) and lives.chances(5)["a king"] == 1
    assert turns.chances(4)["seven ranks: breaks even"] == 28 / 50


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (request("three-five-seven", "As Ad 2c", "Ks Kd 4c 6d 8h"), "Ann has three cards.*five in this round"),
        (request("three-five-seven", "As Ad 2c", "Ks Kd 4c", round=2), "five in this round"),
        (request("three-five-seven", "a flush", "pair of nines", round=1), "flush"),
        (request("three-five-seven", "As Ad 2c", round=4), "from 1 to 3"),
        (request("guts", "As Ad", round=1), "Leave out round"),
        (request("three-five-seven", {"cards": "As Ad 2c", "legs": 3}), "more than two legs"),
        (request("three-five-seven", {"cards": "As Ad 2c", "legs": -1}), "Ann's legs"),
        (request("three-five-seven", "As Ad Kc", options={"pack": "pinochle"}), "pinochle"),
        (request("guts", {"cards": "As Ad", "legs": 1}), "nobody earns legs"),
        (request("screw-your-neighbour", "As"), "everybody who has a life"),
        (request("screw-your-neighbour", "As", {"cards": "2c", "lives": 4}), "more than three lives"),
        (request("screw-your-neighbour", "As", {"cards": "2c", "folded": True}), "nobody folds"),
        (request("screw-your-neighbour", "As", "2c 3c"), "Bob has two cards"),
        (request("in-between", "As 2c", "3c 9d"), "one player's"),
        (request("in-between", "As"), "Ann has one card"),
        (request("in-between", "As ?? 5c"), "unseen"),
        (request("in-between", {"cards": "As 2c 5d", "bet": 101}), "more than the pot"),
        (request("in-between", {"cards": "As 2c 5d", "bet": 7}, chip=5), "whole chips"),
        (request({"like": "in-between", "deal": "{in-between}|"}, "As 2c"), "must be"),
        (request({"like": "three-five-seven", "rounds": [{"wild": "2"}]}, "As 2c"), "key rounds"),
        (request({"like": "three-five-seven", "rounds": [{"low": "ace-to-five"}]}, "As 2c"), "key rounds"),
        (request({"deal": "ddddd", "legs": 2}, "As 2c"), "key legs"),
    ],
)
def test_what_such_a_game_could_not_come_to_is_refused(asked, words):
    with pytest.raises(PokerError, match=words):
        judge(asked)


@pytest.mark.parametrize(
    ("asked", "pot", "round"),
    [
        (request("three-five-seven", "As Ad 2c", "Ks Kd 4c", pot=60), 60, 1),
        (request("three-five-seven", "As Ad 2c 4d 6h 8s 9c", pot=60), 60 + 4 * 5, 0),
        (request("three-five-seven", "pair of aces", "pair of nines", pot=60, round=2), 60, 2),
        (request("in-between", {"cards": "As 2c 2d", "bet": 25}, pot=60), 110, 0),
        (request("in-between", "As 2c 5d"), None, 0),  # nobody has said that the bet was the whole pot
        (request("guts", "As Ad", "Ks Kd", "Qs Qd", pot=150, options={"cap": 100}), 200, 0),
    ],
)
def test_what_the_checker_carries_on(asked, pot, round):
    following = table.settle(asked, ante=5, seats=4)["next"]
    assert (following["pot"], following["carry"]["round"]) == (pot, round)
