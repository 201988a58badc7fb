"""The course: its lessons as docs/learn/ has them, and checked puzzles for their exercises."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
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
_HEADING = re.compile(r"^## (.+) \{#([a-z-]+)\}$", re.MULTILINE)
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
    written = [_lesson(number, id, text) for number, (id, text) in enumerate(zip(ORDER, texts, strict=True), 1)]
    course = [screen for lesson in written for screen in lesson.screens]
    in_turn = (_in_its_place(course, at) for at in range(len(course)))
    return tuple(replace(lesson, screens=tuple(islice(in_turn, len(lesson.screens)))) for lesson in written)


def _lesson(number: int, id: str, text: str) -> Lesson:
    about, screens = yaml.safe_load(text.split("---\n")[1]), []
    for title, anchor, prose in sections(text):
        exercises = tuple(Exercise(**each) for each in about["exercises"].pop(anchor, ()))
        screens.append(Screen(anchor, title, tuple(_TAUGHT.findall(prose)), exercises))
    if about["exercises"] or not all(each.exercises for each in screens[:-1]):
        raise BuildError(f"docs/learn/{id}.md must have exercises for each screen but its last, and for no other.")
    told = about["title"], about["description"], about["cards"], tuple(about["chapter"])
    return Lesson(number, id, *told, tuple(screens), {"stakes": _STAKES, **about["hand"]})


def _in_its_place(course: Sequence[Screen], at: int) -> Screen:
    """Its exercises must keep clear of all that later screens teach."""

    def traps(screens: Sequence[Screen]) -> set[str]:
        return {each.lesson for screen in screens for each in screen.exercises if each.lesson}

    so_far, later = course[: at + 1], course[at + 1 :]
    untaught = [word.lower().removesuffix("s") for screen in later for word in screen.words]
    unmet = sorted(traps(later) - traps(so_far))
    exercises = (replace(each, untaught=untaught, unmet=unmet) for each in course[at].exercises)
    return replace(course[at], exercises=tuple(exercises))


def sections(text: str) -> list[tuple[str, str, str]]:
    """Each screen's title, anchor and text."""
    parts = _HEADING.split(text)[1:]
    return list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))


def checked_puzzles(exercise: Exercise, seed: int | str, count: int = 1) -> list[Puzzle]:
    """Different puzzles, each solved again by the reference. A cached job passes an exercise as its `to_json()`."""
    made: list[Puzzle] = []
    for place in range(count):
        made.append(exercise.puzzle(f"{seed} {place}", [each.likeness for each in made]))
    checked(Html(), made)
    return made
