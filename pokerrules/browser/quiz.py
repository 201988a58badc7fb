"""The calls of `quiz.js`: new puzzles, the puzzle in a link, and worked examples for a table's own rules."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.parts.option_text import read_options
from pokerrules.puzzles.aimed import on_a_difference, on_a_mistake
from pokerrules.puzzles.examples import worked_examples
from pokerrules.puzzles.kinds import KIND_NAMES, KINDS, WHO_WINS
from pokerrules.puzzles.links import read_link
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.sets import nth_puzzle
from pokerrules.puzzles.topics import Topic, find_topic, game_topic
from pokerrules.views.puzzle import examples_view, puzzle_view


def deal(
    topic: str | dict[str, Any],
    seed: int,
    place: int = 0,
    *,
    options: dict[str, Any] | None = None,
    name: str = "",
    kind: str | None = None,
    level: int | None = None,
    plain: bool = False,
    seen: Sequence[str] = (),
    recent: Sequence[str] = (),
    titled: bool = True,
    difference: str = "",
) -> dict[str, Any]:
    """One puzzle. A `plain` one has few cards. With a `difference`, it turns on that option if any can be found."""
    about, asked = _topic(json.dumps([topic, options]), name), KIND_NAMES.find(kind) if kind else None
    about = about.plain if plain else about
    puzzle = on_a_difference(about, difference, seed, place, seen) if difference else None
    puzzle = puzzle or nth_puzzle(about, seed, place, asked, level, seen, recent)
    return _sent(puzzle, titled)


def revise(
    topic: str | dict[str, Any],
    mistake: str,
    seed: int,
    *,
    options: dict[str, Any] | None = None,
    name: str = "",
    kind: str = WHO_WINS.id,
    level: int | None = None,
    plain: bool = False,
    titled: bool = True,
) -> dict[str, Any] | None:
    """A puzzle on a player's old mistake. None if this edition, under these rules, has none."""
    try:
        about = _topic(json.dumps([topic, options]), name)
        asked, tries = KINDS.get(kind, WHO_WINS), (about.plain, about) if plain else (about,)
        puzzle = next(filter(None, (on_a_mistake(each, mistake, asked, level, seed) for each in tries)), None)
    except PokerError:
        return None
    return _sent(puzzle, titled) if puzzle else None


def reopen(link: str) -> dict[str, Any]:
    return _sent(read_link(link), titled=True)


def examples(topic: str | dict[str, Any], options: dict[str, Any] | None = None) -> str:
    return examples_view(worked_examples(_topic(json.dumps([topic, options]), "")))


def _sent(puzzle: Puzzle, titled: bool) -> dict[str, Any]:
    html = puzzle_view(puzzle, titled=titled)
    return {"puzzle": puzzle, "likeness": puzzle.likeness, "lessons": puzzle.lessons, "html": html}


@lru_cache(maxsize=16)
def _topic(written: str, name: str) -> Topic:
    """Kept, since what is worked out for a topic's rules serves all its puzzles."""
    id, options = json.loads(written)  # in place of an id, there may be a recipe
    plain, asked = find_topic(id), read_options(options)
    if plain.is_game:
        return game_topic(find_topic(id, asked).rules, name)
    # A house's rules for poker at large may leave no room for this hand or this low; then the book's stand.
    try:
        return find_topic(id, {option: value for option, value in asked.items() if option != "low"})
    except PokerError:
        return plain
