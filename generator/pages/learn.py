"""The course: the page `learn/`, and a page for each lesson of docs/learn/."""

import json
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from generator.computed.course import Lesson, Screen, checked_puzzles, lessons, sections
from generator.computed.data_files import data_files
from generator.site.drafts import when_ready
from generator.site.section import Content, Section, Site, page, stand_in
from generator.tools.cache import cached, cached_map
from pokerrules.browser.play import turn
from pokerrules.puzzles.exercises import Exercise
from pokerrules.views.exercise import exercise_view

INDEX = "learn/index.md"
# For each screen. The first lesson must start before the runtime has loaded, and differently on each visit.
_BUILT_IN, _BUILT_IN_AT_FIRST = 1, 5


def build(site: Site) -> Section:
    files: dict[str, Content] = {}
    for lesson in lessons():
        site.claim(lesson.path)
        if site.wants(lesson.path):
            draft = partial(stand_in, _page(lesson, ""), "Its exercises are being dealt.")
            files[lesson.path] = when_ready(partial(_lesson, site, lesson), draft)
    site.claim(INDEX)
    if site.wants(INDEX):
        files[INDEX] = site.prose(INDEX, lessons=lessons())
    return Section(files, nav=[lesson.path for lesson in lessons()])


def _page(lesson: Lesson, body: str) -> str:
    title = f"Lesson {lesson.number}: {lesson.title}"
    return page(
        body, title=title, description=lesson.idea, tags=["learn"], scripts=["learn/lesson.js"], hide=["toc", "turn"]
    )


def _lesson(site: Site, lesson: Lesson) -> str:
    built_in = _built_in(lesson)
    prose = {anchor: text for _, anchor, text in sections(site.prose(lesson.path))}
    body = site.render(
        "lesson.md",
        lesson=lesson,
        lessons=lessons(),
        prose=prose,
        built_in=built_in,
        written=_written,
        table=cached(_first_turn, lesson.hand, label="Dealing", depends=_game_of),
        known=[word for each in lessons()[: lesson.number] for word in each.words],
    )
    return _page(lesson, body)


def _written(screen: Screen) -> str:
    return json.dumps([each.to_json() for each in screen.exercises], separators=(",", ":"))


def _first_turn(hand: dict[str, Any]) -> str:
    """The table as the learner will find it."""
    return str(turn(hand, seed=0)["question"]["felt"])


def _game_of(hand: dict[str, Any]) -> list[Path]:
    return data_files(hand["game"]) if isinstance(hand["game"], str) else data_files()


def _built_in(lesson: Lesson) -> dict[str, list[str]]:
    """By screen."""
    count = _BUILT_IN_AT_FIRST if lesson.number == 1 else _BUILT_IN
    screens = [screen for screen in lesson.screens if screen.exercises]
    calls = [([each.to_json() for each in screen.exercises], f"{lesson.id} {screen.id}", count) for screen in screens]
    files = data_files(*(each.topic for each in lesson.exercises))
    made = cached_map(_asked, calls, "Making puzzles", depends=files)
    return {screen.id: views for screen, views in zip(screens, made, strict=True)}


def _asked(exercises: list[dict[str, Any]], seed: str, count: int) -> list[str]:
    in_turn = enumerate(islice(cycle(Exercise(**each) for each in exercises), count))
    return [str(exercise_view(each, *checked_puzzles(each, f"{seed} {at}"))) for at, each in in_turn]
