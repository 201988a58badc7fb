"""What the builder of games asks a dealer, so as to fill in a part's keys."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pokerrules.basics.cards import RANK_LETTERS, RANK_NAMES
from pokerrules.basics.words import capital

Answers = Sequence[tuple[Any, str]]  # each value with its label; the value None leaves the key out


class Ask(NamedTuple):
    key: str  # a dot reaches inside one: "values.A"
    label: str
    answers: Answers = ()  # a new part starts with the first
    kind: Literal["one", "cards", "spots", "lines", "text"] = "one"
    only_with: tuple[str, Sequence[Any]] | None = None  # another key, and the values that it must have


CARDS = Ask("cards", "Which cards?", kind="cards")
SPOTS = Ask("spots", "Which table cards?", kind="spots")


def or_better(ranks: range) -> Answers:
    return [(RANK_LETTERS[rank], f"{capital(RANK_NAMES[rank])} or better") for rank in ranks]
