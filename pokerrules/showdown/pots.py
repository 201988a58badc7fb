"""Cutting the pot where players ran out of money, and sharing each part in whole chips."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pokerrules.parts.position import Seat


def side_pots(pot: int, seats: Sequence[Seat]) -> Iterator[tuple[int, list[Seat]]]:
    """Each part's amount and who has a claim on it, the main pot first."""
    below = 0
    for cut in sorted({pot, *[seat.all_in for seat in seats if seat.all_in]}):
        yield cut - below, [seat for seat in seats if (seat.all_in or pot) >= cut]
        below = cut


def divide(amount: int, chip: int, shares: Sequence[Sequence[str]]) -> Counter[str]:
    """What each winner gets, given the winners of each share that was won."""
    paid: Counter[str] = Counter()
    for winners, share in zip(shares, _evenly(amount // chip, len(shares)), strict=True):
        for name, chips in zip(winners, _evenly(share, len(winners)), strict=True):
            paid[name] += chips * chip
    return paid


def _evenly(chips: int, ways: int) -> list[int]:
    """Odd chips go one each to the first."""
    return [chips // ways + (place < chips % ways) for place in range(ways)]
