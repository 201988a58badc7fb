"""Ways to answer a "who wins?" without reading the cards. The tests and the benchmark both score them."""

from collections.abc import Callable, Sequence
from typing import Any

Json = dict[str, Any]
Guess = Callable[[Json], Json]  # from a puzzle to one of its choices


def _first_seat(puzzle: Json) -> Json:
    """The choice that gives the first player the largest part of the pot."""
    name = puzzle["request"]["players"][0]["name"]

    def share(choice: Json) -> float:
        sides = choice["winners"].values()
        return float(sum((name in names) / len(names) for names in sides) / max(1, len(sides)))

    return max(puzzle["choices"], key=share)  # type: ignore[no-any-return]


GUESSES: dict[str, Guess] = {
    "the first seat": _first_seat,
    "the first choice": lambda puzzle: puzzle["choices"][0],
    "the longest text": lambda puzzle: max(puzzle["choices"], key=lambda choice: len(choice["text"])),
}


def edge(puzzles: Sequence[Json], guess: Guess) -> float:
    """How many points in a hundred the guess scores above chance."""
    return float(100 * sum(guess(each)["correct"] - 1 / len(each["choices"]) for each in puzzles) / len(puzzles))
