"""The call of a lesson's page."""

from typing import Any

from pokerrules.puzzles.exercises import Exercise
from pokerrules.views.exercise import exercise_view


def deal(exercise: dict[str, Any], seed: int) -> str:
    about = Exercise(**exercise)
    return exercise_view(about, about.puzzle(seed))
