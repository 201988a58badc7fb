"""Cutting the pot where players ran out of money, and sharing each part in whole chips."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pokerrules.games.position import Seat


def side_pots(pot: int, seats: Sequence[Seat]) -> Iterator[tuple[int, list[Seat]]]:
    """Each part's amount and who has a claim on it, the main pot first."""
    cuts = sorted({0, pot, *(seat.all_in for seat in seats if seat.all_in)})
    for below, cut in pairwise(cuts):
        yield cut - below, [seat for seat in seats if (seat.all_in or pot) >= cut]


def shares(amount: int, chip: int, sides: Sequence[Sequence[str]]) -> Counter[str]:
    """What each winner gets, given the winners of each side that was won."""
    paid: Counter[str] = Counter()
    for winners, half in zip(sides, _evenly(amount // chip, len(sides)), strict=True):
        for name, chips in zip(winners, _evenly(half, len(winners)), strict=True):
            paid[name] += chips * chip
    return paid


def _evenly(chips: int, ways: int) -> list[int]:
    """Odd chips go one each to the first."""
    return [chips // ways + (place < chips % ways) for place in range(ways)]
