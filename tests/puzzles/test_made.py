"""Answers that are made: every right one is known, and so is each that a misreading leads to."""

import json
from dataclasses import replace

import pytest

from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.links import read_link
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import find_topic
from pokerrules.puzzles.verify import Disagreement, verified


def link(kind, game, *hands, **more):
    players = [each if isinstance(each, dict) else {"cards": each} for each in hands]
    players = [{"name": name, **each} for name, each in zip(("Ann", "Bob", "Cy"), players, strict=False)]
    return f"quiz/#v=1&kind={kind}&seat=1&request={json.dumps({'game': game, 'players': players, **more})}"


def rights(puzzle):
    return {" ".join(map(str, each.value)) for each in verified(puzzle).made if each.correct}


def misled(puzzle):
    return {" ".join(map(str, each.value)): each.misreadings[0].id for each in puzzle.made if not each.correct}


TWO_SIXES = link("which-cards-play", "omaha", "9c 8d 2s 2h", table="7h 6s 6d 5c Kh")


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        (TWO_SIXES, {"9c 8d 7h 6s 5c", "9c 8d 7h 6d 5c"}),
        # The table's king and nine are as good as Ann's own, but only two of hers may play.
        (link("which-cards-play", "omaha", "Kc 9d 3s 2h", table="Kd Qh Js Tc 9c"), {"Kc Qh Js Tc 9d"}),
        (
            link("which-cards-play", "texas-holdem", "Kc 2d", table="Kd Qh Js Tc 9c"),
            {"Kc Qh Js Tc 9c", "Kd Qh Js Tc 9c"},
        ),
        (link("which-cards-play", "razz", "Ac 2d 3s 4h 7c 7d Ks"), {"Ac 7c 4h 3s 2d", "Ac 7d 4h 3s 2d"}),
        (link("tap-the-wilds", "baseball", {"cards": "[9c 2d] 3s 9h 7c Kd [Ks]", "unpaid": "3s"}), {"9h 9c"}),
        (
            link("tap-the-wilds", "five-card-draw", "Jk Js Jd 4c 2h", options={"jokers": 1, "wild": "one-eyed-jacks"}),
            {"Jk Js"},
        ),
        (
            link("in-order", "five-card-draw", "Kc Kd 9s 4h 2c", "Ac Ad 8s 4c 3c", "Ks Kh 9d 4d 2d"),
            {"Bob Ann Cy", "Bob Cy Ann"},
        ),
        (
            link(
                "in-order", "omaha-hi-lo", "Kc Qd Js Jh", "Ac 2d Ks Kh", "9c 9d Td Th", table="3c 5d 8h Qs Qc"
            ).replace("&seat", "&share=2&seat"),
            {"Bob Ann Cy", "Bob Cy Ann"},
        ),
    ],
    ids=["either six", "two and three", "either king", "low", "unpaid", "joker", "tied hands", "no low"],
)
def test_every_right_answer_is_known_and_no_other(asked, expected):
    puzzle = read_link(asked)
    assert rights(puzzle) == expected
    assert sum(choice.correct for choice in puzzle.choices) == 1
    assert ("in either order" in puzzle.why[-1]) == (puzzle.kind.id == "in-order")


def test_a_hand_that_does_not_qualify_is_said_not_to_and_is_not_asked_for():
    hands = ("Kc Qd Js Jh", "Ac 2d Ks Kh", "Ah 4c Td Th")
    asked = link("in-order", "omaha-hi-lo", *hands, table="3c 5d 8h Qs Qc").replace("&seat", "&share=2&seat")
    assert read_link(asked).why[-1] == "Ann is last, with Q-J-8-5-3, which doesn't qualify."
    for puzzle in puzzles(find_topic("omaha-hi-lo"), 1, 8, KINDS["which-cards-play"], 2):
        assert puzzle.scene.hand.qualifies
        assert ("The best low" in puzzle.question) == (puzzle.scene.share.id == "low")


@pytest.mark.parametrize(
    ("hand", "text"), [("Jk Ks 9d 4c 3h", "The joker alone"), ("Jk Jk 9d 4c 2h", "Two jokers and 2♥")]
)
def test_jokers_are_named_in_words(hand, text):
    assert read_link(link("tap-the-wilds", "deuces-wild", hand, options={"jokers": 2})).right.text == text


def test_each_answer_of_a_misreading_is_put_down_to_it():
    puzzle = read_link(link("which-cards-play", "omaha", "9c 9d 3s 2h", table="Kd Qh Js Tc 4c"))
    assert misled(puzzle) == {"Kd Qh Js Tc 9c": "one-hole-card", "Kd Qh Js Tc 9d": "one-hole-card"}


@pytest.mark.parametrize("spoilt", ["one is left out", "one is wrong"])
def test_the_reference_checks_the_made_answers(spoilt):
    puzzle = read_link(TWO_SIXES)
    first, second = puzzle.made[:2]
    vars(puzzle)["made"] = (first,) if spoilt == "one is left out" else (first, replace(second, correct=False))
    with pytest.raises(Disagreement):
        verified(puzzle)


@pytest.mark.parametrize("id", ["five-card-draw", "omaha", "razz", "flush", "deuce-to-seven"])
def test_a_round_has_an_answer_to_make(id):
    assert any(puzzle.made for puzzle in puzzles(find_topic(id), 1, 4))


@pytest.mark.parametrize("kind", ["share-the-pot", "side-pot"])
def test_chips_can_be_shared_out_as_every_known_answer_has_them(kind):
    for puzzle in puzzles(find_topic("omaha-hi-lo"), 1, 5, KINDS[kind]):
        position = puzzle.scene.position
        assert {sum(each.value) for each in puzzle.made} == {position.whole_pot}
        assert all(cents >= 0 and cents % position.chip == 0 for each in puzzle.made for cents in each.value)
