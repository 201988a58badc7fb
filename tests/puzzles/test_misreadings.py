"""Each named mistake gives the answer that it should on a known hand, and stays silent where it shouldn't."""

from dataclasses import replace
from random import Random

import pytest

from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.parts.option_layers import write_options
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.puzzle import pose
from pokerrules.puzzles.sets import lessons, puzzles, teaching
from pokerrules.puzzles.topics import find_topic, game_topic, topic_ids
from pokerrules.showdown.checks import check
from pokerrules.showdown.request import read_request

SPLIT = "Ann and Bob split the pot"


def posed(game, ann, bob, **fields):
    hands = [hand if isinstance(hand, dict) else {"cards": hand} for hand in (ann, bob)]
    players = [{"name": name, **hand} for name, hand in zip(("Ann", "Bob"), hands, strict=True)]
    rules, position = read_request({"game": game, "players": players, **fields})
    check(rules, position)
    return pose(game_topic(rules), WHO_WINS, rules, position)


def tags(puzzle):
    return {mistake.id: choice.text for choice in puzzle.choices for mistake in choice.misreadings}


@pytest.mark.parametrize(
    ("mistake", "right", "wrong", "game", "ann", "bob", "table"),
    [
        ("three-hole-cards", "Ann wins", "Bob wins", "omaha", "Kc Kd 5s 6s", "Ah Qh 9h 3c", "Jh 4h 7c 2d 2s"),
        ("one-hole-card", "Ann wins", "Bob wins", "omaha", "Kc Kd 5s 6s", "Ah Qc 9d 3c", "Jh 4h 8h 2h 2s"),
        ("wheel-is-best", "Ann wins", "Bob wins", "lowball", "8c 7d 4s 3h 2c", "5s 4d 3c 2h As", ""),
        ("big-cat-forgotten", "Ann wins", "Bob wins", "blind-and-straddle", "Kc Qd Ts 9h 8c", "7s 6d 5c 4h 3s", ""),
        ("straight-rolled-out-of-order", "Ann wins", "Bob wins", "anaconda", "9c 6d 8s 5h 7c", "Ks Kd Kc 2h 3s", ""),
        ("knocker-wins-tie", SPLIT, "Ann wins", "knock-poker", "Kc Kd 9c 5d 3c", "Ks Kh 9s 5h 3s", ""),
        ("suit-breaks-tie", SPLIT, "Bob wins", "one-card-poker", "Kc", "Ks", ""),
        (
            "first-queen-stays",
            "Bob wins",
            "Ann wins",
            "follow-the-queen",
            "[5h 5d] Qc 9s Qd 2c [Kh]",
            "[Jd Js] 5c 3h 7c 8h [4s]",
            "",
        ),
        (
            "spare-card-breaks-tie",
            SPLIT,
            "Ann wins",
            "texas-holdem",
            "8c 2d",
            "7s 3h",
            "Ah Ad Ks Qc 9h",
        ),
        (
            "unpaid-card-wild",
            "Ann high, Ann low",
            "Bob high, Ann low",
            "baseball",
            "[Ac Ad] 2h 5s 6c 7d [Jh]",
            {"cards": "[Kc Kd] 9h Qs 8c Td [2s]", "unpaid": "9h"},
            "",
        ),
        (
            "row-and-column-mixed",
            "Ann high, Ann low",
            "Bob high, Ann low",
            "criss-cross",
            "Ac Ad 3h 5s",
            "Kc Qd Jh 8s",
            "Kd Kh 2c 7d 6s",
        ),
    ],
)
def test_a_mistake_leads_to_its_wrong_answer(mistake, right, wrong, game, ann, bob, table):
    puzzle = posed(game, ann, bob, table=table)
    assert (puzzle.right.text, tags(puzzle).get(mistake)) == (right, wrong)
    assert puzzle.level > 1


@pytest.mark.parametrize(
    ("game", "ann", "bob", "table"),
    [
        ("omaha", "Kc Kd 5s Ts", "Ah Qh 9d 3c", "Jh 4h 8h 2d 7c"),  # a flush by the rules
        ("lowball", "7c 5d 4s 3h 2c", "Ks Qd 9c 8h 6s", ""),
        ("anaconda", "5c 6d 7s 8h 9c", "Ks Kd Jc 2h 3s", ""),  # rolled in order
        ("five-card-draw", "9c 9d 9s 3h 2c", "Ks Qd 7c 7h 6s", ""),
    ],
)
def test_a_plain_hand_gets_no_trap(game, ann, bob, table):
    puzzle = posed(game, ann, bob, table=table)
    assert (puzzle.level, puzzle.traps) == (1, [])


def test_the_knocker_is_named_only_where_the_hands_are_close():
    close, far = (posed("knock-poker", "Kc Kd 9c 5d 3c", bob) for bob in ("Ks Kh 9s 5h 2s", "As Ah Ad 5h 2s"))
    assert (close.conditions, far.conditions) == (["Ann knocked."], [])


def test_muddling_two_classes_is_blamed_only_where_they_meet():
    against_a_dog = posed("blind-and-straddle", "Ac Kd Js Th 9c", "7s 6d 5c 4h 3s")
    against_a_flush = posed("blind-and-straddle", "Ac Kc Jc 8c 2c", "7s 6d 5c 4h 3s")
    assert "flush-under-straight" not in tags(against_a_dog)
    assert tags(against_a_flush)["flush-under-straight"] == "Bob wins"


def test_every_game_has_two_misreadings_and_every_hand_one():
    for id in topic_ids():
        topic = find_topic(id)
        known = lessons(topic, topic.rules, WHO_WINS)
        assert len([each for each in known if not each.basic]) >= (2 if topic.is_game else 1), id
        assert len({(each.id, each.shares) for each in known}) == len(known), id  # two shares may have one alike


PLAIN_TWISTS = ("ace-counts-one", "wild-card-overlooked")


def has_a_twist(game):
    """Whether anything sets its showdown apart from one of five-card draw."""
    deal = rules_for(game).deal
    in_the_play = deal.ends_with_a_knock or deal.total("roll")
    return bool(
        write_options(rules_for(game).options)
        or game.recipe.effects
        or not game.recipe.shares[0].ranking.side
        or len(deal.faces) != 5
        or in_the_play
    )


@pytest.mark.parametrize("game", list(filter(has_a_twist, all_games())), ids=lambda game: game.id)
def test_a_twist_has_a_misreading_that_really_misleads(game):
    topic = find_topic(game.id)
    twists = [each for each in misreadings(topic.rules) if each.twist and not each.basic]
    # A game of one card, or with nothing to it but some wild ranks, has only a plain mistake.
    twists = twists or [each for each in misreadings(topic.rules) if each.id in PLAIN_TWISTS]
    puzzle = teaching(topic, twists[0].id, Random(1))
    assert twists[0].id in tags(puzzle)


def test_a_new_game_gets_its_misreadings_from_its_mechanisms():
    stud = find_game("follow-the-queen")
    invented = replace(stud, id="queen-of-the-lows", name="Queen of the Lows", options={"split": "high-low"})
    topic = game_topic(rules_for(invented))
    assert {"first-queen-stays", "wheel-is-best"} <= {each.id for each in misreadings(topic.rules)}
    assert all(puzzle.traps for puzzle in puzzles(topic, 1, 3, WHO_WINS, 2))
