"""Early questions are few cards, and cards are sorted wherever their order means nothing."""

import pytest

from pokerrules.browser import quiz
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import find_topic


def is_sorted(cards):
    return list(cards) == sorted(cards, reverse=True)


@pytest.mark.parametrize("id", ["flush", "two-pairs", "ace-to-five"])
def test_a_quiz_on_hands_opens_with_two_hands_of_five_sorted_cards(id):
    for seed in range(3):
        for puzzle in puzzles(find_topic(id), seed, 3, WHO_WINS):
            assert [(len(seat.cards), is_sorted(seat.cards)) for seat in puzzle.shown.seats] == [(5, True)] * 2


@pytest.mark.parametrize("id", ["seven-card-stud", "omaha"])
def test_cards_are_sorted_where_their_order_means_nothing(id):
    puzzle = next(puzzles(find_topic(id), 1, 1))
    assert all(is_sorted(cards) for cards in (puzzle.shown.table, *(seat.cards for seat in puzzle.shown.seats)))
    assert [set(seat.cards) for seat in puzzle.shown.seats] == [set(seat.cards) for seat in puzzle.scene.position.seats]


@pytest.mark.parametrize("id", ["follow-the-queen", "chicago", "beat-your-neighbour", "in-between"])
def test_cards_lie_as_dealt_where_that_decides(id):
    puzzle = next(puzzles(find_topic(id), 1, 1))
    assert puzzle.shown == puzzle.scene.position


def test_an_exercise_may_be_plain_and_on_one_mistake():
    dealt = quiz.revise("omaha", "one-hole-card", 1, kind="which-cards-play")["puzzle"]
    assert dealt.kind.id == "which-cards-play" and "one-hole-card" in dealt.lessons
    plain = [quiz.deal("flush", 1, place, kind="who-wins", level=2, plain=True)["puzzle"] for place in range(3, 9)]
    assert {tuple(len(seat.cards) for seat in each.shown.seats) for each in plain} == {(5, 5)}
