"""The hand of the day."""

import json
import subprocess
import sys
from datetime import date, timedelta
from random import Random

import pytest

from pokerrules.browser import call
from pokerrules.puzzles import daily
from pokerrules.puzzles.daily import WEEK, candidates, hand_of
from pokerrules.puzzles.topics import find_topic
from pokerrules.puzzles.verify import Disagreement, verified

CHRISTMAS = date(2026, 12, 25)


def assert_hard(puzzle):
    assert puzzle.level == 3 and len(puzzle.choices) >= 3
    assert any(mistake.twist for trap in puzzle.traps for mistake in trap.misreadings)


def test_a_fortnight_has_a_different_game_each_day_and_many_traps():
    hands = [verified(next(candidates(CHRISTMAS + timedelta(days)))) for days in range(14)]
    for puzzle in hands:
        assert_hard(puzzle)
    assert len({puzzle.topic.id for puzzle in hands}) == 14
    assert len({puzzle.lessons[0] for puzzle in hands}) >= 10
    assert len({puzzle.choices.index(puzzle.right) for puzzle in hands}) >= 3
    assert hand_of(CHRISTMAS + timedelta(3)).to_json() == hands[3].to_json()


def test_any_date_has_a_hand():
    later = Random(17).sample(range(CHRISTMAS.toordinal(), date.max.toordinal()), 5)
    for day in (date.min, date.max, date(2028, 2, 29), *map(date.fromordinal, later)):
        assert_hard(hand_of(day))


def test_each_game_of_the_week_is_in_the_book_and_there_once():
    ids = [id for games in WEEK for id in games]
    assert len(WEEK) == 7 and len(set(ids)) == len(ids)
    assert [id for id in ids if not (find_topic(id).is_game and find_topic(id).id == id)] == []


def test_a_hand_that_the_engines_disagree_on_is_not_shown(monkeypatch):
    monday = date(2026, 12, 28)
    disputed = hand_of(monday)

    def disagreeing(puzzle):
        if puzzle.id == disputed.id:
            raise Disagreement
        return verified(puzzle)

    monkeypatch.setattr(daily, "verified", disagreeing)
    assert hand_of(monday).id != disputed.id


@pytest.mark.parametrize("day", ["2027-02-29", "Friday", ""])
def test_a_day_that_is_none_is_refused(day):
    assert json.loads(call("today.hand", json.dumps({"day": day})))["error"]["code"] == "bad-request"


def test_the_checker_does_not_load_the_reference():
    code = "import sys, pokerrules.browser.table; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "pokerrules.showdown.settle" in loaded and "pokerrules.reference" not in loaded
