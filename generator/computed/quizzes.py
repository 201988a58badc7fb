"""The puzzles that are built into pages. None is published until the reference has solved it."""

from collections.abc import Iterable, Sequence

from generator.computed.data_files import data_files
from generator.tools.cache import cached
from generator.tools.errors import BuildError
from pokerrules.puzzles.kinds import WHO_WINS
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


def mixed_block(topics_and_levels: Sequence[tuple[str, int]]) -> Html:
    """One quiz, with a "who wins?" for each of these."""
    files = data_files(*(topic for topic, _ in topics_and_levels))
    return Html(cached(_mixed, topics_and_levels, label="Making puzzles", depends=files))


def _quiz(id: str) -> str:
    topic = find_topic(id)
    made = list(puzzles(topic, _SEED))
    return checked(quiz_view(made, topic), made)


def _mixed(topics_and_levels: Sequence[tuple[str, int]]) -> str:
    made = [
        nth_puzzle(find_topic(id), "mixed", at, WHO_WINS, level) for at, (id, level) in enumerate(topics_and_levels)
    ]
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
