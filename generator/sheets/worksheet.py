"""A page of puzzles, and their answers on the next."""

from collections.abc import Iterator
from typing import Any

from generator.sheets.typeset import Sheet, picture
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.puzzle import Puzzle
from pokerrules.puzzles.sets import puzzles
from pokerrules.puzzles.topics import Topic
from pokerrules.puzzles.verify import verified
from pokerrules.views.cards import Shown
from pokerrules.views.position import circumstances, dealt, middle_rows

MOST_PUZZLES = 6  # fewer are set where these would not fit on the page
_HOW_TO = "Tick one answer to each. Where it matters, cards are in the order dealt. The answers are on the next page."


def worksheet(topic: Topic, seed: int, level: int | None = None) -> Sheet:
    chosen = map(verified, puzzles(topic, seed, MOST_PUZZLES, WHO_WINS, level))
    return {
        "layout": "worksheet",
        "title": f"{topic.name}: worksheet {seed}",
        "lede": f"{topic.call} {_HOW_TO}" if topic.call else _HOW_TO,
        "puzzles": [written(puzzle) for puzzle in chosen],
    }


def written(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "question": puzzle.in_words,
        "rows": [{"name": name, "note": note, "cards": picture(cards)} for name, note, cards in _rows(puzzle)],
        "choices": [choice.text for choice in puzzle.choices],
        "answer": puzzle.right.text,
        "why": " ".join(puzzle.why),
        "traps": " ".join(f"“{trap.text}” comes from {trap.misreadings[0].mistake}." for trap in puzzle.traps),
    }


def _rows(puzzle: Puzzle) -> Iterator[tuple[str, str, list[Shown]]]:
    rules, position = puzzle.scene.rules, puzzle.shown
    centre = dict(enumerate(position.table, 1)).get(rules.layout.centre or 0)
    for name, cards in middle_rows(rules, position.table):
        yield name, "", [Shown(card, note="center" * (card is centre)) for card in cards]
    for seat in position.seats:
        yield seat.name, circumstances(rules, seat), dealt(seat)
