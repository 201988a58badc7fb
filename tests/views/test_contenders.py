"""What "Which is better?" says, against the judge."""

import json
import re
from random import Random

import pytest

from generator.pages.hands.better_page import comparisons
from pokerrules import judge
from pokerrules.browser.compare import by_name, question
from pokerrules.hands.hand_names import read_hand_name
from pokerrules.hands.ladder import FREAKS


def cards_in(picture):
    return " ".join(re.findall(r'data-card="(\w+)"', picture))


def class_of(picture, id):
    options = {"jokers": 1, "joker": "bug" if id == "flash" else "wild", "freaks": [id] * (id in FREAKS)}
    verdict = judge({"options": options, "players": [{"name": "Ann", "cards": cards_in(picture)}]})
    return verdict.hands["Ann"]["high"]


def test_every_listed_name_and_picture_is_read_alike_by_the_judge():
    book = json.loads(comparisons())
    for hand in (*book["classes"], *(each for asked in book["questions"].values() for each in asked["answers"])):
        for picture in hand["pictures"][::3]:
            made = class_of(picture, hand["id"])
            assert (made.class_id, list(made.key[: len(hand["key"])])) == (hand["id"], hand["key"]), hand["said"]
        for name in {hand["said"], *hand["names"]} - {"cat", "dog"}:
            read = read_hand_name(name)
            assert (read.hand_class.id, list(read.ranks)) == (hand["id"], hand["key"]), name


@pytest.mark.parametrize("id", ["two-pairs", "flush", "big-cat", "four-flush"])
def test_ranks_are_asked_for_until_the_hand_is_known_and_come_best_first(id):
    rng, known = Random(id), []
    while asked := question(id, known, {}):
        strengths = [class_of(answer["pictures"][0], id).strength for answer in asked["answers"]]
        assert len(strengths) > 1 and strengths == sorted(set(strengths), reverse=True)
        known = list(rng.choice(asked["answers"])["key"])
    assert len(known) > 1


def test_a_loose_skeet_has_more_ranks_to_offer():
    offered = [
        [answer["label"] for answer in question("skeet", [9, 8], options)["answers"]]
        for options in ({}, {"loose-skeet": True})
    ]
    assert offered == [["Four", "Three"], ["Seven", "Six", "Five"]]


@pytest.mark.parametrize(
    ("first", "second", "game", "headline"),
    [
        ("aces full of kings", "aces full of queens", None, "A full house (aces over kings) beats a full house (aces"),
        ("K K 9 5 2", "a straight", None, "A straight beats a pair of kings"),
        ("pair of nines with a king", "pair of nines with an ace", None, "The second hand wins"),
        ("trips", "a straight", "baseball", "In Baseball, a straight beats three of a kind"),
        ("broadway", "A K Q J 10", None, "They tie"),
        ("a full house", "a flush", "short deck", "In Short Deck Hold'em, a flush beats a full house"),
    ],
)
def test_the_judge_answers_what_is_not_listed(first, second, game, headline):
    answer = by_name(first, second, {}, game)
    assert answer["headline"].startswith(headline)
    assert [len(cards_in(hand["pictures"][0]).split()) for hand in answer["hands"]] == [5, 5]


def test_it_follows_the_house_asks_for_more_and_keeps_quiet_about_nonsense():
    assert by_name("9 9 9 K K", "a flush", {"options": {"flush-beats-full-house": True}})["winner"] == 1
    assert "kicker" in by_name("pair of kings with a nine", "pair of kings", {})["refusal"]
    assert by_name("high and low", "a flush", {}) is by_name("a pair", "a flush", {}, "the basement") is None
