import json
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerrules import PokerError
from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.links import read_link
from pokerrules.views.puzzle import puzzle_view
from tests.showdown.requests import cases

# As version 1 wrote it. It must open for ever.
VERSION_1 = (
    "quiz/#v=1&kind=who-wins&seat=1&request=%7B%22game%22:%22lowball%22,%22players%22:%5B"
    "%7B%22name%22:%22Ann%22,%22cards%22:%228c%207d%204s%203h%202c%22%7D,"
    "%7B%22name%22:%22Bob%22,%22cards%22:%225s%204d%203c%202h%20As%22%7D%5D%7D"
)


def test_a_version_1_link_opens():
    puzzle = read_link(VERSION_1)
    assert (puzzle.right.text, puzzle.lessons[0]) == ("Ann wins", "wheel-is-best")


def test_a_name_in_a_link_stays_text():
    html = puzzle_view(read_link(VERSION_1.replace("Ann", quote("<img src=x>"))))
    assert "<img" not in html and "&lt;img src=x&gt; wins" in html


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (VERSION_1.replace("v=1", "v=2"), "newer edition"),
        (VERSION_1[:30], "is missing"),
        (VERSION_1[:-20], "The puzzle in this link"),
        (VERSION_1 + "x" * 5000, "too long"),
        (VERSION_1.replace("seat=1", "seat=9"), "don't make a puzzle"),
        (VERSION_1.replace("who-wins", "declare"), "don't make a puzzle"),
        (VERSION_1 + "&topic=big-cat", "don't make a puzzle"),
        (VERSION_1.replace("8c", "As"), "appears twice"),
    ],
    ids=["newer", "cut short", "broken", "long", "seat", "kind", "topic", "cards"],
)
def test_a_broken_link_gets_a_sentence(link, words):
    with pytest.raises(PokerError, match=words):
        read_link(link)


@given(st.sampled_from([case["request"] for case in cases("rulings")]), st.sampled_from(["", "&topic=flush"]))
def test_any_showdown_makes_a_puzzle_with_one_answer_or_is_refused(request, topic):
    for kind in KINDS:
        with suppress(PokerError):
            puzzle = read_link(f"v=1&kind={kind}{topic}&seat=1&request={quote(json.dumps(request))}")
            assert puzzle_view(puzzle, titled=True).count("data-correct") == 1
