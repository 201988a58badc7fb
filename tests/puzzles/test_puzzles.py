"""A sample of what `python run.py bench puzzles` sweeps in full, put through the judge and the reference."""

import json
from dataclasses import replace
from random import Random

import pytest

import pokerrules
from pokerrules import PokerError, reference
from pokerrules.options.declared import OPTIONS
from pokerrules.parts.option_text import CHOICES, read_options
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import Stack, play
from pokerrules.puzzles import effort, kinds
from pokerrules.puzzles.conditions import RULINGS
from pokerrules.puzzles.examples import worked_examples
from pokerrules.puzzles.kinds import KINDS, WHO_WINS
from pokerrules.puzzles.links import puzzle_link, read_link
from pokerrules.puzzles.offers import offers
from pokerrules.puzzles.puzzle import LEVELS
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import find_topic, topic_ids
from pokerrules.puzzles.verify import Disagreement, verified
from tests.puzzles.guessing import GUESSES, edge


@pytest.mark.parametrize("id", topic_ids())
def test_every_topic_has_a_sound_puzzle_at_every_level(id):
    for level in LEVELS:
        puzzle = next(puzzles(find_topic(id), "test", 1, WHO_WINS, level))
        written = json.loads(json.dumps(verified(puzzle).to_json()))
        assert list(written) == ["id", "topic", "kind", "level", "question", "request", "choices", "why"]
        assert (written["topic"], written["level"]) == (id, level)
        verdict = pokerrules.judge(written["request"]).to_json()
        (right,) = (choice for choice in written["choices"] if choice["correct"])
        assert right["winners"] == verdict["winners"] and "misreading" not in right
        assert len({choice["text"] for choice in written["choices"]}) == len(written["choices"]) > 1
        assert level == 1 or any("misreading" in choice for choice in written["choices"])
        if puzzle.topic.focus:
            assert verdict["hands"][verdict["winners"]["high"][0]]["high"]["class"] == id
        assert all(sum(hand.wild) <= 2 for sides in puzzle.outcome.hands.values() for hand in sides.values())
        assert read_link(puzzle_link(puzzle)).to_json() == written
        check_that_a_ruling_which_the_answer_hinges_on_is_stated(puzzle)
        if can_be_stacked(id) and not puzzle.outcome.now.void:  # the dealer stops at the card that calls the hand off
            check_that_the_dealer_can_deal(puzzle)


def check_that_a_ruling_which_the_answer_hinges_on_is_stated(puzzle):
    rulings = [id for id, each in OPTIONS.items() if each.kind == "ruling" and id not in ("low", "use")]
    options, winners = puzzle.scene.rules.options, pokerrules.judge(puzzle.request).winners
    for ruling in rulings:
        ours = getattr(options, ruling.replace("-", "_"))
        is_stated = RULINGS[ruling][ours] in puzzle.question
        is_stated |= ruling == "wilds-in-low" and ours and "wild only for the half" in puzzle.question
        for value in set(CHOICES[ruling]) - {ours}:
            other = {**puzzle.request, "options": {**puzzle.request.get("options", {}), ruling: value}}
            assert is_stated or pokerrules.judge(other).winners == winners
    assert not puzzle.scene.rules.poker_share("low") or "The best low is" in puzzle.question


class Scripted(Choices):
    """Players who do whatever a position shows that they did."""

    def seat(self, player):
        return next(seat for seat in self.position.seats if seat.name == player.name)

    def declares(self, table, player):
        return self.seat(player).declare

    def takes_up(self, table, player):
        return not self.seat(player).down[-1]

    def takes_bonus_up(self, table, player):
        return False

    def buys_wild(self, table, player):
        return player.shown[-1] not in self.seat(player).unpaid


# Where a hand is chosen from more cards, any cards can be the ones kept; a stacked pack can't arrange which.
_CHOSEN = {"pass", "take-one-or-two", "gather", "discard", "in-between"}


def can_be_stacked(id):
    rules = find_topic(id).rules
    chosen = _CHOSEN | ({"flip"} if rules.faces_matter else set())
    return rules.game.id == id and id != "chameleon" and not chosen & {step.name for step in rules.deal.steps}


def check_that_the_dealer_can_deal(puzzle):
    position = puzzle.scene.position
    players = type("Players", (Scripted,), {"position": position})(Random(1), folding=False, pat=True)
    stack = Stack([seat.cards for seat in position.seats], position.table)
    dealt = play(
        puzzle.topic.rules.rounds[len(puzzle.scene.rules.rounds) - 1], len(position.seats), players, stack
    ).outcome
    assert [sorted(seat.cards) for seat in dealt.position.seats] == [sorted(seat.cards) for seat in position.seats]
    assert dealt.winners == puzzle.outcome.winners or any(seat.lives for seat in position.seats)


@pytest.mark.parametrize(
    ("kind", "topics"),
    [
        ("what-is-wild", "follow-the-queen dirty-schultz kings-and-little-ones spit-in-the-ocean"),
        ("tap-the-wilds", "follow-the-queen football kings-and-little-ones criss-cross"),
        ("which-cards-play", "omaha razz criss-cross seven-card-stud"),
        ("name-the-hand", "baseball canadian-poker texas-holdem"),
        ("in-order", "lowball short-pack-poker flush-poker big-dog"),
        ("which-card", "five-card-draw omaha follow-the-queen"),
        ("declare", "four-by-four"),
    ],
)
def test_the_reference_agrees_on_every_other_kind(kind, topics):
    for id in topics.split():
        for level in (1, 2):
            puzzle = verified(next(puzzles(find_topic(id), 1, 1, KINDS[kind], level)))
            assert (puzzle.kind.id, puzzle.level, bool(puzzle.traps)) == (kind, level, level == 2)
            assert read_link(puzzle_link(puzzle)).to_json() == puzzle.to_json()


@pytest.mark.parametrize(
    ("id", "kind", "level"),
    [("five-card-draw", "in-order", 3), ("skeet", "in-order", 3), ("big-cat", "which-card", 1)],
)
def test_other_kinds_need_no_trap_to_be_close_or_to_complete_a_class(id, kind, level):
    topic = find_topic(id)
    puzzle = verified(next(puzzles(topic, 1, 1, KINDS[kind], level)))
    winner, *_ = puzzle.outcome.winners["high"]
    assert puzzle.level == level
    assert topic.is_game or puzzle.outcome.hands[winner]["high"].class_id == id


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_wrong_answer_key_does_not_pass_the_reference(kind):
    declared = {"split": "high-low", "declare": True} if kind.id == "declare" else {}
    topic = find_topic("guts" if kind.id == "next-pot" else "kings-and-little-ones", declared)
    puzzle = next(puzzles(find_topic("in-between") if kind.id == "the-odds" else topic, 1, 1, kind))
    marks = [choice.correct for choice in puzzle.choices]
    shifted = zip(puzzle.choices, marks[1:] + marks[:1], strict=True)
    with pytest.raises(Disagreement):
        verified(replace(puzzle, choices=tuple(replace(choice, correct=mark) for choice, mark in shifted)))


@pytest.mark.parametrize(
    ("id", "options", "stated"),
    [
        ("five-card-draw", {"wild": "2", "freaks": "cats-and-dogs"}, "Wild: deuces. In play: cats and dogs"),
        ("lowball", {"low": "deuce-to-seven", "form": "stud"}, "The best low is 7-5-4-3-2."),
        ("dirty-schultz", {"centre-card": True}, "Each pair brings a center card."),
        ("seven-card-stud", {"jokers": 1, "joker": "bug", "split": "high-spade"}, "highest spade in the hole"),
        ("five-card-stud", {"wild": "named-rank", "pack": "stripped-32"}, "32-card deck"),
        ("criss-cross", {"use": "two-and-three", "centre-in-low": "face-value"}, "A low may use the center"),
        ("seven-card-stud", {"pack": "twenty"}, "twenty-card deck"),
        ("custom", {"use": "two-and-three", "split": "high-low", "low-limit": 8}, "eight or better"),
    ],
)
def test_puzzles_follow_a_tables_own_rules_and_say_so(id, options, stated):
    asked = read_options(options)
    for puzzle in puzzles(find_topic(id, asked), 1, 3):
        assert stated in verified(puzzle).question
        assert puzzle.request["options"].keys() == asked.keys()


@pytest.mark.exhaustive
def test_guessing_does_no_better_than_chance():
    ids = ("five-card-draw", "lowball", "hurricane", "bloody-sevens", "three-card-poker", "flush", "skeet", "omaha")
    made = [
        each.to_json() for id in ids for level in LEVELS for each in puzzles(find_topic(id), 2, 20, WHO_WINS, level)
    ]
    assert len({json.dumps(each["request"]) for each in made}) == len(made)
    assert {name: points for name, guess in GUESSES.items() if abs(points := edge(made, guess)) > 5} == {}
    answers = [choice["winners"] for each in made for choice in each["choices"] if choice["correct"]]
    assert {} in answers and {"high": ["Ann", "Bob"]} in answers


@pytest.mark.parametrize("id", ["three-five-seven", "screw-your-neighbour", "in-between"])
def test_a_game_of_several_hands_has_examples_that_name_a_wrong_answer(id):
    plain, *tricky = worked_examples(find_topic(id))
    assert verified(plain.puzzle).outcome.winners and len(tricky) == 2
    assert all(each.wrong_answer not in ("", verified(each.puzzle).right.text) for each in tricky)


def test_a_seed_fixes_the_puzzles_whatever_came_before():
    def made(seed, count):
        return [puzzle.to_json() for puzzle in puzzles(find_topic("dynamite"), seed, count)]

    assert made(1, 5)[:3] == made(1, 3) != made(2, 3)


@pytest.mark.parametrize(
    ("id", "kind", "level", "words"),
    [
        ("lowball", "declare", None, "Lowball has no “What should you declare.” puzzles"),
        ("flush", "name-the-hand", 3, "No “Name this hand” puzzles at level 3"),
    ],
)
def test_what_cannot_be_met_is_refused(id, kind, level, words):
    with pytest.raises(PokerError, match=words):
        next(puzzles(find_topic(id), 1, 1, KINDS[kind], level))


def test_a_search_that_fails_stops_when_its_effort_is_spent(monkeypatch):
    monkeypatch.setattr(effort, "A_SEARCH", 50_000)
    judged, settle = [], kinds.kind._settled
    monkeypatch.setattr(kinds.kind, "_settled", lambda *scene: judged.append(scene) or settle(*scene))
    with pytest.raises(PokerError, match="could be dealt"):
        next(puzzles(find_topic("one-card-poker"), 1, 1, KINDS["which-card"], 2))
    assert 250 < len(judged) < 2000


@pytest.mark.parametrize("id", ["one-card-poker", "three-card-monty", "spit-in-the-ocean", "six-card-stud", "skeet"])
def test_what_is_offered_can_be_dealt(id):
    topic = find_topic(id)
    for kind, levels in offers(topic).items():
        assert [next(puzzles(topic, 1, 1, KINDS[kind], level)).level for level in levels] == levels != []


@pytest.mark.parametrize("id", ["skeet", "flush", "three-pairs", "flash", "high-card"])
def test_the_hand_to_name_is_not_always_the_one_that_the_quiz_is_on(id):
    made = list(puzzles(find_topic(id), 1, 16, KINDS["name-the-hand"]))
    assert 3 <= [verified(each).right.value for each in made].count(id) <= 11
    assert all(id in [choice.value for choice in each.choices] for each in made)


@pytest.mark.parametrize(
    ("id", "options", "stated"),
    [
        ("follow-the-queen", {"queens-wild": True}, "Queens are wild too."),
        ("kings-and-little-ones", {"ace-is-lowest": True}, "An ace is the lowest rank."),
        ("five-card-draw", {"jokers": 1, "joker": "bug"}, "The deck has one joker. A joker is the bug."),
        ("texas-holdem", {"use": "two-and-three"}, "Exactly two"),
        ("five-card-stud", {"flush-beats-full-house": True}, "A flush beats a full house."),
        ("flush-poker", {"split": "high-low", "low": "ace-to-five"}, "The best low is 5-4-3-2-A."),
    ],
)
def test_a_shared_puzzle_tells_the_houses_rule_whether_or_not_it_decides(id, options, stated):
    for puzzle in puzzles(find_topic(id, read_options(options)), 1, 3):
        assert stated in read_link(puzzle_link(puzzle)).question


@pytest.mark.parametrize("id", ["omaha", "follow-the-queen", "bloody-sevens", "butcher-boy"])
def test_worked_examples_are_plain_then_a_trap_then_a_tie(id):
    plain, trap, last = worked_examples(find_topic(id))
    assert not plain.puzzle.traps
    assert trap.misreading.twist and trap.wrong_answer not in ("", trap.puzzle.right.text)
    tied = len(reference.judge(last.puzzle.request)["winners"]["high"]) > 1
    assert (last.role, tied) == (("trap", False) if id == "butcher-boy" else ("tie", True))
