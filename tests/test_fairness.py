"""The comparisons that the pages on odds make are checked, and a false one stops the build."""

import re
from math import comb

import pytest

from generator.computed.fairness import two_orders
from generator.pages.odds import dealt
from generator.prose.claims import FalseClaim
from pokerrules.hands.odds import Odds

FOURS = ["Four aces", "Blaze fours", "Four of a kind"]


def test_a_comparison_is_counted_and_a_false_one_fails():
    three = dealt(3, hand_size=3)
    assert three.commoner("flush", than="straight") == "1.5 times"
    with pytest.raises(FalseClaim, match="720 to 1096"):
        three.commoner("straight", than="flush")
    with pytest.raises(FalseClaim):
        three.in_order()


def test_swapping_two_classes_moves_the_wild_hands_between_them():
    joker = dealt(pack="twenty", jokers=1)
    usual, swapped = joker.odds.counts, joker.swapped("three-of-a-kind", "two-pairs").odds.counts
    pair_and_joker = 5 * comb(4, 2) * comb(4, 2) * 4 * 4
    assert swapped["two-pairs"] - usual["two-pairs"] == pair_and_joker
    assert usual["three-of-a-kind"] - swapped["three-of-a-kind"] == pair_and_joker


def test_a_hand_far_out_of_its_place_stands_out():
    counts = {"straight-flush": 2, "full-house": 3, "flush": 4, "straight": 5, "blaze": 1, "zebra": 0}
    picture = str(two_orders(Odds(counts), "Caption"))
    assert picture.count('<li class="short">Blaze</li>') == 2
    assert picture.count("<path") == 5


def test_four_aces_stand_apart_above_blaze_fours():
    blazing = dealt(freaks="blaze-fours")
    assert list(blazing.odds.counts.items())[1:5] == [
        ("straight-flush", 40),
        ("four aces", 48),
        ("blaze-fours", 3 * 8),
        ("four-of-a-kind", 12 * 48 - 3 * 8),
    ]
    for picture in (blazing.two_orders(""), blazing.chart("")):
        assert re.findall("Four aces|Blaze fours|Four of a kind", picture)[:3] == FOURS
