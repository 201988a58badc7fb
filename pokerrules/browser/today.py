"""The call of `today/`. It alone loads the reference engine."""

from datetime import date
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.puzzles.daily import hand_of
from pokerrules.puzzles.topics import Topic
from pokerrules.views.cards import prose
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.puzzle import puzzle_view

_MARK_LENGTH = 4  # of a puzzle's id: enough to tell one edition's hand from another's


def hand(day: str) -> dict[str, Any]:
    """For a date such as "2026-12-25": the game's name and call, the puzzle, and a `mark` that gives nothing away."""
    try:
        when = date.fromisoformat(day)
    except ValueError:
        raise PokerError("bad-request", "That is no day of the calendar.") from None
    puzzle = hand_of(when)
    topic = puzzle.topic
    return {"game": topic.name, "call": _call(topic), "html": puzzle_view(puzzle), "mark": puzzle.id[:_MARK_LENGTH]}


def _call(topic: Topic) -> Html:
    before, name, after = topic.rules.game.call.partition(topic.name)
    rules = tag("a", "The rules in full", href=f"~/{topic.address}")
    return join(
        tag("p.kicker", "The dealer calls"),
        tag("p.today-words", prose(before), tag("b", name) if name else None, prose(after)),
        tag("p.hint", "No house rules apply. ", rules),
    )
