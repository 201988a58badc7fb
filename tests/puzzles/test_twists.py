"""A game's puzzles are about what makes it that game, and not about poker at large."""

import pytest

from pokerrules import reference
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.kinds import KINDS, WHO_WINS
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import find_topic
from pokerrules.puzzles.verify import verified
from tests.puzzles.test_misreadings import posed, tags

# With the words in the ids of the mistakes that are each game's own.
TWISTS = {
    "chicago": ("spade", "hole-card", "card-half", "card-breaks"),
    "kankakee": ("first-up", "wild"),
    "beat-the-deck": ("dummy",),
    "archie": ("qualifier", "unwon", "turned-away"),
    "new-york-stud": ("four-flush", "same-class", "highest-card"),
    "dr-pepper": ("wild",),
    "badugi": ("badugi", "lower-beats-longer", "poker-hands"),
}


@pytest.mark.parametrize("id", TWISTS)
def test_puzzles_turn_on_the_games_own_twist_at_every_level(id):
    topic = find_topic(id)
    # Where overlooking the twist is itself a trap, a plain puzzle can only bring the twist into play.
    levels = (1, 2, 3) if any(each.basic for each in misreadings(topic.rules)) else (2, 3)
    for level in levels:
        made = list(puzzles(topic, 1, 4, WHO_WINS, level))
        assert all(any(each.twist for choice in one.choices for each in choice.misreadings) for one in made), level
        assert sum(any(word in " ".join(one.lessons) for word in TWISTS[id]) for one in made) >= 2, level


@pytest.mark.parametrize(
    ("mistake", "right", "wrong", "game", "ann", "bob", "table"),
    [
        (
            "last-hole-card-overlooked",
            "Ann high, Bob spade",
            "Ann high, Ann spade",
            "chicago",
            "[Kh 3s] Kd Kc 8d 6h [2c]",
            "[9d 3h] Jh 7c 5d Qh [4s]",
            "",
        ),
        (
            "card-breaks-tie",
            "Ann and Bob high, Bob spade",
            "Bob high, Bob spade",
            "chicago",
            "[Kh Kd] 9c 8c 6d 3h [2c]",
            "[Ks Kc] 9d 8h 6h 3d [2d]",
            "",
        ),
        (
            "first-up-card-wild-for-all",
            "Ann wins",
            "Bob wins",
            "kankakee",
            "[Kd Kc] 8s Kh 3d Jc [5h]",
            "[8h 8c] 4s Ad 9c Ah [2d]",
            "",
        ),
        (
            "all-who-beat-the-dummy-win",
            "Ann wins",
            "Ann and Bob split the pot",
            "beat-the-deck",
            "Kh Kd 4c",
            "Ah 8c 2d",
            "Js 7h 3d",
        ),
        ("better-hand-turned-away", "Ann wins", "Nobody wins", "trips-to-win", "9c 8d 7s 6h 5c", "Ks Kd Qc Qh 3s", ""),
        ("wild-card-only-matches", "Ann wins", "Bob wins", "deuces-wild", "9c 8d 7s 6h 2c", "Ks Kd Qc Qh 3s", ""),
    ],
)
def test_a_mistake_about_a_twist_leads_to_its_wrong_answer(mistake, right, wrong, game, ann, bob, table):
    puzzle = verified(posed(game, ann, bob, table=table))
    assert (puzzle.right.text, tags(puzzle).get(mistake)) == (right, wrong)


@pytest.mark.parametrize(("id", "cap"), [("guts", None), ("three-card-guts", 100), ("beat-the-deck", None)])
def test_the_next_pot_is_what_stays_and_what_the_losers_pay(id, cap):
    for puzzle in puzzles(find_topic(id, read_options({"cap": cap})), 1, 6, KINDS["next-pot"]):
        pot, winners = puzzle.scene.position.pot, reference.judge(puzzle.request)["winners"].get("high", [])
        losers = len(puzzle.request["players"]) - len(winners)
        assert verified(puzzle).right.value == losers * min(pot, cap or pot) + pot * (not winners)
        assert len(puzzle.choices) == 4 and ("the cap is $1.00" in puzzle.ask) == bool(cap)
