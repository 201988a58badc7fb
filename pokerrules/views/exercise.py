"""A puzzle as a lesson asks it."""

from pokerrules.puzzles.exercises import Exercise
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.puzzle import puzzle_view


def exercise_view(exercise: Exercise, puzzle: Puzzle) -> Html:
    return join(tag("p.puzzle-conditions", exercise.setting) if exercise.setting else None, puzzle_view(puzzle))
