"""The top cards of a great many shuffled packs. A long int holds a byte for each pack, so one sum serves them all."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from random import Random

from pokerrules.basics.cards import Card

_AT_ONCE = 1000
_TOP_BITS = int.from_bytes(b"\x80" * _AT_ONCE)


def random_rows(rng: Random, pack: Sequence[Card], size: int) -> Iterator[bytes]:
    """Without end: the numbers of so many different cards of the pack."""
    return chain.from_iterable(_some_rows(rng, pack, size) for _ in count())


def _some_rows(rng: Random, pack: Sequence[Card], size: int) -> list[bytes]:
    # Each card is chosen by its place among those that are left. Putting the earlier cards back, the latest first,
    # moves up by one every place that is not below theirs.
    places = [_below(rng, len(pack) - drawn) for drawn in range(size)]
    for earlier in reversed(range(size)):
        for later in range(earlier + 1, size):
            places[later] += ((places[later] | _TOP_BITS) - places[earlier] & _TOP_BITS) >> 7
    numbers = bytes(pack).ljust(256)
    return transposed([each.to_bytes(_AT_ONCE).translate(numbers) for each in places]) or [b""] * _AT_ONCE


def transposed(lines: Sequence[bytes]) -> list[bytes]:
    """From a row for each deal to a column for each place, or back."""
    joined, length = b"".join(lines), len(lines[0]) if lines else 0
    return [joined[at::length] for at in range(length)]


def _below(rng: Random, limit: int) -> int:
    """The highest bytes are thrown away, as they would favor the lowest numbers."""
    remainders, uneven = bytes(range(limit)) * (256 // limit), bytes(range(256 - 256 % limit, 256))
    drawn = b""
    while len(drawn) < _AT_ONCE:
        drawn += rng.randbytes(_AT_ONCE // 4).translate(remainders + uneven, uneven)
    return int.from_bytes(drawn[:_AT_ONCE])
