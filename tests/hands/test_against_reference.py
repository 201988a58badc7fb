"""The engine and the reference agree, and the reference itself gives the rulings."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pokerrules import parse_cards, reference
from pokerrules.basics.cards import write_cards
from pokerrules.hands.examples import home_options, random_example
from pokerrules.hands.holding import holding
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.packs import full_pack
from pokerrules.hands.showing import showing
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.parts.option_layers import combine, write_options
from tests.covering import covering
from tests.differences import differences, is_quick, misordered, quick_hands
from tests.random_showdowns import CORNERS, custom_request, game_request, random_options

RULINGS = (Path(__file__).parents[1] / "cases" / "rulings.jsonl").read_text(encoding="utf-8").splitlines()
# Hypothesis's own choices would mostly be the plainest; a seed reaches the corners.
WITH_EVERY_PART = covering([])
randoms = st.randoms(use_true_random=True)


def examples(share):
    """A share of the profile's examples, for a test that runs once for each of many parameters."""
    return settings(max_examples=round(settings().max_examples * share))


def test_the_reference_gives_every_ruling():
    for case in map(json.loads, RULINGS):
        verdict = reference.judge(case["request"])
        verdict["classes"] = {name: verdict["classes"]["high"][name] for name in case["expect"].get("classes", {})}
        assert {field: verdict[field] for field in case["expect"]} == case["expect"], case["note"]


@pytest.mark.parametrize("corner", CORNERS)
@examples(0.12)
@given(randoms)
def test_showdowns_under_any_options(corner, rng):
    request = custom_request(rng, **CORNERS[corner])
    assume(is_quick(request))
    assert differences(request) == {}, request


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", WITH_EVERY_PART, ids=lambda game: game.id)
@examples(0.04)
@given(randoms)
def test_showdowns_of_each_part_under_random_options(game, rng):
    """Every game is given to both engines under its own rules in `tests/play/test_every_deal.py`."""
    request = game_request(rng, game)
    assume(is_quick(request))
    assert differences(request) == {}, request


@pytest.mark.parametrize("side", ["high", "low"])
@examples(0.5)
@given(randoms)
def test_hands_stand_in_the_same_order(side, rng):
    options = random_options(rng)
    assert misordered(quick_hands(rng, options, 20, most=1), options, side) == [], options


@pytest.mark.parametrize(
    ("options", "hands"),
    [
        ({"jokers": 1, "joker": "narrow-bug"}, ["Ah 9h 7h 3h Jk", "9h 8h 7h 6h Jk", "9h 8d 7h 6h Jk"]),
        ({"jokers": 1, "joker": "bug", "freaks": ["all"]}, ["9h 8c 7h 6c Jk", "9h 7h 5h 2h Jk", "Qh Th 8h 6h Jk"]),
        ({"jokers": 2, "joker": "bug", "freaks": ["flash"]}, ["Kh 9c 3d Jk Jk", "Kh 9c 3d As Jk", "Kh Kc 3d 3s Jk"]),
        ({"wild": ["Ah"], "freaks": ["double-ace-flush"], "jokers": 1}, ["Ah 9h 7h 3h Jk", "As 9s 7s 3s Ah"]),
        ({"wild": ["2", "Ah"], "natural-beats-wild": True}, ["Ah Kh Qh Jh Th 2c As Ks Qs", "Ad Kd Qd Jd 2c"]),
        ({"wild": ["2"], "natural-beats-wild": True}, ["9h 8h 7h 6h 9s 8s 7s 2c 2d", "9c 8c 7c 6c 2c 2d"]),
        ({"wild": ["2"], "natural-beats-wild": True}, ["9s 8s 7s 6s 9h 8h 7h 2c 2d", "9c 8c 7c 6c 2c 2d"]),
        ({"wild": ["2"], "natural-beats-wild": True}, ["Ah Kh Qh Jh As Ks Qs 2c 2d", "Ac Kc Qc Jc 2c"]),
        ({"pack": "italian", "freaks": ["skip-straight"]}, ["Ah Qc 7d 5s 3h", "Kh Jc 6d 4s 2h"]),
        ({"pack": "stripped-24", "freaks": ["all"], "ace-low-runs": False}, ["Ah 9h Td Js Qh", "9h Ah Kd Qs Jh"]),
    ],
)
def test_corners_that_chance_seldom_reaches(options, hands):
    assert misordered(hands, options, "high") == []


def test_four_cards_with_the_lowest_rank_wild():
    options = {"hand-size": 4, "wild": ["lowest-rank"]}
    assert misordered(["2c 3h 3c 2h", "4d 8h 7d 5d"], options, "high") == []


def test_an_unpaid_card_is_at_face_value_whatever_else_would_make_it_wild():
    ann = {"name": "Ann", "cards": "[Ac Ad] 9s Kh 7c 6d [2h]", "unpaid": "9s"}
    bob = {"name": "Bob", "cards": "[Qc Qd] Jh Jd 8c 5h [Tc]"}
    request = {"game": "baseball", "options": {"wild": ["spades"]}, "players": [ann, bob]}
    assert reference.judge(request)["classes"]["high"]["Ann"] == "one-pair"
    assert differences(request) == {}


@pytest.mark.parametrize("class_id", CLASSES)
def test_each_class_breaks_its_ties_alike(class_id):
    options, rng = home_options(class_id), random.Random(class_id)
    hands = [write_cards(random_example(CLASSES[class_id], options, rng).cards) for _ in range(40)]
    assert misordered(hands, write_options(options), "high") == []


@given(randoms)
def test_cards_showing_stand_in_the_same_order(rng):
    stated = {"wild": ["2"], "freaks": ["canadian"], "pack": "standard"}
    options = combine(stated)
    few_ranks = [card for card in full_pack(options) if card.rank in (2, 9, 10, 11, 12)]
    one, other = (write_cards(rng.sample(few_ranks, rng.randint(1, 5))) for _ in range(2))
    assume(max(one.count("2"), other.count("2")) <= 1)
    ours = [
        showing(holding(parse_cards(cards), wild=fixed_wild_cards(options.wild)), options) for cards in (one, other)
    ]
    theirs = [reference.best_showing(cards, stated) for cards in (one, other)]
    assert [hand.class_id for hand in ours] == [value.class_id for value in theirs]
    assert (ours[0].strength > ours[1].strength) == (theirs[0] > theirs[1])
