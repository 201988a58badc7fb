import json
import re
from urllib.parse import quote

import pytest

from pokerrules import PokerError
from pokerrules.puzzles.kinds import KINDS
from pokerrules.puzzles.links import puzzle_link, read_link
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
        (VERSION_1[:-20], "missing or damaged"),
        (VERSION_1 + "x" * 5_000_000, "too long"),
        (VERSION_1.replace("seat=1", "seat=9"), "don't make a puzzle"),
        (VERSION_1.replace("who-wins", "declare"), "don't make a puzzle"),
        (VERSION_1 + "&topic=big-cat", "don't make a puzzle"),
        (VERSION_1.replace("8c", "As"), "missing or damaged"),
    ],
    ids=["newer", "cut short", "broken", "long", "seat", "kind", "topic", "cards"],
)
def test_a_broken_link_gets_a_sentence(link, words):
    with pytest.raises(PokerError, match=words):
        read_link(link)


def test_a_link_cut_short_anywhere_is_refused_in_a_players_words():
    for end in range(len(VERSION_1)):
        with pytest.raises(PokerError, match="ask for it to be sent again") as refusal:
            read_link(VERSION_1[:end])
        assert not re.search(r'JSON|request|[{}"%]', refusal.value.message)


@pytest.mark.parametrize("mark", [".", "!", "?", ",", ").", "...", "…", "”", "%22", "%3E", "%E2%80%9D.", "*", "_", " "])
def test_punctuation_after_a_link_is_forgiven(mark):
    assert read_link(VERSION_1 + mark).to_json() == read_link(VERSION_1).to_json()


def opened(link):
    try:
        return read_link(link)
    except PokerError:
        return None


@pytest.mark.parametrize("kind", [id for id, kind in KINDS.items() if not kind.is_about_chips])
def test_any_showdown_makes_a_puzzle_with_one_answer_or_is_refused(kind):
    asked = [case["request"] for case in cases("rulings")]
    declared = [each for each in asked if "declare" in each["players"][0]]
    guts = {"game": "guts", "players": [{"cards": "As Ah"}, {"cards": "Ks Kh"}]}
    posts = {"game": "in-between", "players": [{"cards": "4s Jd"}]}
    requests = [quote(json.dumps(each)) for each in [*asked[::12], *declared[:3], guts, posts]]
    links = (f"v=1&kind={kind}{topic}&seat=1&request={each}" for each in requests for topic in ("", "&topic=flush"))
    made = list(filter(None, map(opened, links)))
    assert made
    for puzzle in made:
        assert puzzle_view(puzzle, titled=True).count("data-correct") == 1
        assert read_link(puzzle_link(puzzle)).to_json() == puzzle.to_json()
