"""The one error that bad input raises."""

from collections.abc import Iterable
from typing import Any, Literal

from pokerrules.basics.cards import Card
from pokerrules.basics.words import printable

Code = Literal[
    "bad-request",
    "unknown-game",
    "bad-recipe",
    "bad-option",
    "conflict",
    "bad-card",
    "not-in-pack",
    "duplicate-card",
    "duplicate-name",
    "card-count",
    "unknown-card",
    "missing-declare",
    "missing-named",
    "nobody-in",
    "too-close",
    "bad-pot",
    "limit",
]


class PokerError(ValueError):
    """Input that can't be used. `code` is for programs, and `message` for people.

    `players` and `cards` are those at fault, where there are any, so that a form can point at them.
    """

    # Where a recipe's parts don't fit: a clause for a dealer who has never seen its keys, and any one part at fault.
    why = ""
    part: object = None

    def __init__(self, code: Code, message: str, players: Iterable[str] = (), cards: Iterable[Card] = ()) -> None:
        self.code = code
        self.message = printable(message)  # it may repeat a name that a user typed
        super().__init__(self.message)
        self.players = tuple(players)
        self.cards = tuple(cards)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.message, self.players, self.cards)

    def to_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": self.message}}
