"""The course: its lessons as docs/learn/ has them, and checked puzzles for their exercises."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import quote

import yaml

from generator.computed.quizzes import checked
from generator.tools.errors import BuildError
from generator.tools.folders import DOCS
from pokerrules.puzzles.exercises import Exercise
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.views.markup import Html

ORDER = ("ladder", "ties", "betting", "draw", "stud", "table-cards", "wild-cards", "lows", "split-pots", "freaks")
HEADING = re.compile(r"^## (.+) \{#([a-z-]+)\}$", re.MULTILINE)
_STAKES = {"min_bet": 10, "max_bet": 10}  # one size of bet, so that there is less to choose from
_TAUGHT = re.compile(r"\*\*(.+?)\*\*")


@dataclass(frozen=True)
class Screen:
    id: str
    title: str
    words: tuple[str, ...]  # those that it teaches, which it sets in bold
    exercises: tuple[Exercise, ...]  # any one of them follows it


@dataclass(frozen=True)
class Lesson:
    number: int
    id: str
    title: str
    idea: str  # in one line
    cards: str  # its picture
    chapter: tuple[str, str]  # the title and the address of the page that says more
    screens: tuple[Screen, ...]  # the last leads to the hand
    hand: Mapping[str, Any]  # stacked, as play/ reads it

    @property
    def path(self) -> str:
        return f"learn/{self.id}.md"

    @property
    def hand_link(self) -> str:
        return f"play/#v=1&lesson={self.id}&hand={quote(json.dumps(self.hand, separators=(',', ':')))}"

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(each for screen in self.screens for each in screen.exercises)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for screen in self.screens for word in screen.words)


@cache
def lessons() -> tuple[Lesson, ...]:
    texts = [(DOCS / "learn" / f"{id}.md").read_text("utf-8") for id in ORDER]
    untaught = [word.lower().removesuffix("s") for text in texts for word in _TAUGHT.findall(text)]
    found = []
    for number, (id, text) in enumerate(zip(ORDER, texts, strict=True), 1):
        about, screens = yaml.safe_load(text.split("---\n")[1]), []
        for title, anchor, prose in sections(text):
            words = tuple(_TAUGHT.findall(prose))
            untaught = untaught[len(words) :]
            exercises = (Exercise(**each, untaught=untaught) for each in about["exercises"].pop(anchor, ()))
            screens.append(Screen(anchor, title, words, tuple(exercises)))
        if about["exercises"]:
            raise BuildError(f"docs/learn/{id}.md has exercises for no screen: {', '.join(about['exercises'])}.")
        told = about["title"], about["description"], about["cards"], tuple(about["chapter"])
        found.append(Lesson(number, id, *told, tuple(screens), {"stakes": _STAKES, **about["hand"]}))
    return tuple(found)


def sections(text: str) -> list[tuple[str, str, str]]:
    """Each screen's title, anchor and text."""
    parts = HEADING.split(text)[1:]
    return list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))


def checked_puzzles(exercise: Exercise, seed: int | str, count: int = 1) -> list[Puzzle]:
    """Different puzzles, each solved again by the reference. A cached job passes an exercise as its `to_json()`."""
    made: list[Puzzle] = []
    for place in range(count):
        made.append(exercise.puzzle(f"{seed} {place}", [each.likeness for each in made]))
    checked(Html(), made)
    return made
