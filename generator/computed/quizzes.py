"""The puzzles that are built into pages. None is published until the reference has solved it."""

from collections.abc import Iterable, Sequence
from typing import Any

from generator.computed.data_files import data_files
from generator.tools.cache import cached
from generator.tools.errors import BuildError
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.kinds import KINDS, WHO_WINS
from pokerrules.puzzles.links import puzzle_link, read_link
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.sets import nth_puzzle, puzzles
from pokerrules.puzzles.topics import find_topic
from pokerrules.puzzles.verify import Disagreement, verified
from pokerrules.views.markup import Html
from pokerrules.views.puzzle import quiz_view

SCRIPT = "quiz.js"
QUIZ_COMING = "The puzzles are being dealt."
_SEED = "book"


def quiz_block(topic: str) -> Html:
    """A quiz of five. Its page needs `SCRIPT`."""
    return Html(cached(_quiz, topic, label="Making puzzles", depends=data_files))


def mixed_block(questions: Sequence[Sequence[Any]]) -> Html:
    """One quiz. Each question is a topic and a level, and then perhaps a kind, and then options.

    Those on a hand or a low are plain.
    """
    files = data_files(*(topic for topic, *_ in questions))
    return Html(cached(_mixed, questions, label="Making puzzles", depends=files))


def _quiz(id: str) -> str:
    topic = find_topic(id)
    made = list(puzzles(topic, _SEED))
    return checked(quiz_view(made, topic), made)


def _mixed(questions: Sequence[Sequence[Any]]) -> str:
    def puzzle(at: int, id: str, level: int, kind: str = WHO_WINS.id, options: object = None) -> Puzzle:
        topic = find_topic(id, read_options(options))
        return nth_puzzle(topic if topic.is_game else topic.plain, "mixed", at, KINDS[kind], level)

    made = [puzzle(at, *question) for at, question in enumerate(questions)]
    return checked(quiz_view(made), made)


def checked(html: Html, made: Iterable[Puzzle]) -> str:
    """The view of these puzzles, once the reference has solved each from its link."""
    for puzzle in made:
        link = puzzle_link(puzzle)
        try:
            again = verified(read_link(link))
        except Disagreement as error:
            raise BuildError(str(error)) from None
        if puzzle.to_json() != again.to_json():
            raise BuildError(f"The link {link} does not open the puzzle that it was made from.")
    return str(html)
