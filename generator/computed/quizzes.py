"""The puzzles and worked examples that are built into pages. None is published until the reference has solved it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from generator.tools.cache import cached_map
from generator.tools.errors import BuildError
from pokerrules.puzzles.examples import worked_examples
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.links import puzzle_link, read_link
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.sets import nth_puzzle, puzzles
from pokerrules.puzzles.topics import find_topic
from pokerrules.puzzles.verify import Disagreement, verified
from pokerrules.views.markup import Html
from pokerrules.views.puzzle import examples_view, quiz_view

SCRIPT = "quiz.js"
_SEED = "book"


class _Block(NamedTuple):
    html: str
    puzzles: dict[str, dict[str, Any]]  # by link, which is to say by position


def quiz_blocks(topics: Sequence[str]) -> dict[str, Html]:
    """For each topic, a quiz of five. Its page needs `SCRIPT`."""
    return dict(zip(topics, _checked(cached_map(_quiz, [(id,) for id in topics], "Making puzzles")), strict=True))


def example_blocks(games: Sequence[str]) -> dict[str, Html]:
    """For each game, its worked examples under third-level headings."""
    return dict(zip(games, _checked(cached_map(_examples, [(id,) for id in games], "Working examples")), strict=True))


def mixed_block(topics_and_levels: Sequence[tuple[str, int]]) -> Html:
    """One quiz, with a "who wins?" for each of these."""
    return _checked(cached_map(_mixed, [(topics_and_levels,)], "Making puzzles"))[0]


def _quiz(id: str) -> _Block:
    topic = find_topic(id)
    made = list(puzzles(topic, _SEED))
    return _block(quiz_view(made, topic), made)


def _examples(id: str) -> _Block:
    examples = worked_examples(find_topic(id))
    return _block(examples_view(examples), (example.puzzle for example in examples))


def _mixed(topics_and_levels: Sequence[tuple[str, int]]) -> _Block:
    made = [
        nth_puzzle(find_topic(id), "mixed", at, WHO_WINS, level) for at, (id, level) in enumerate(topics_and_levels)
    ]
    return _block(quiz_view(made), made)


def _block(html: Html, made: Iterable[Puzzle]) -> _Block:
    return _Block(str(html), {puzzle_link(puzzle): puzzle.to_json() for puzzle in made})


def _checked(blocks: list[_Block]) -> list[Html]:
    published = {link: puzzle for block in blocks for link, puzzle in block.puzzles.items()}
    solved = cached_map(_solved_again, [(link,) for link in published], "Checking puzzles")
    for (link, puzzle), again in zip(published.items(), solved, strict=True):
        if puzzle != again:
            raise BuildError(f"The link {link} does not open the puzzle that it was made from.")
    return [Html(block.html) for block in blocks]


def _solved_again(link: str) -> dict[str, Any]:
    try:
        return verified(read_link(link)).to_json()
    except Disagreement as error:
        raise BuildError(str(error)) from None
