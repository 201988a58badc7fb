"""Lookup tables from counts of ranks to strengths. They are caches of a ladder's patterns, with no rule of their own.

Each card has a code, and the sum of a hand's codes holds its count of each rank, of wild cards and of each suit.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache, partial, reduce
from itertools import accumulate, combinations
from operator import or_
from typing import TypeVar

from pokerrules.basics.cards import ACE, LOW_ACE, STANDARD_PACK, SUITS, UNSEEN
from pokerrules.basics.memory import remember
from pokerrules.hands.hand import HandClass
from pokerrules.hands.index import Index, index_of, matching
from pokerrules.hands.patterns import Pattern, Scale, cards_of, slot

# A code has the counts of the suits in its lowest bits. Above them, from bit KEY, is all that a table looks at: the
# ranks, counted in the smallest base that holds them, and from these bits of the key the wild cards and the bugs.
KEY, WILDS, BUGS = 28, 31, 37
ONE_OF_SUIT = [1 << 7 * suit for suit in SUITS]
ONE_OF_EACH = sum(ONE_OF_SUIT)
_FULL = 64  # counts start so that a flush's worth of a suit reaches this
ANY_SUIT_FULL = _FULL * ONE_OF_EACH
FULL_SUITS = {
    sum(_FULL * ONE_OF_SUIT[suit] for suit in suits): suits
    for count in range(5)
    for suits in combinations(SUITS, count)
}
_RANK_COUNTS = (1 << WILDS) - 1
_AT_ONCE = 3
MOST_REMEMBERED = 120_000
T = TypeVar("T")


def suit_counts_start(size: int) -> int:
    return (_FULL - size) * ONE_OF_EACH


def longest_suit(total: int) -> int:
    """In a sum of codes, with a wild card counting for every suit."""
    return max(total & 127, total >> 7 & 127, total >> 14 & 127, total >> 21 & 127)


def _counted_ranks(scale: Scale) -> tuple[int, list[int]]:
    """The base, and the ranks in the order of their places."""
    return 4 * scale.copies + 1, sorted(ACE if rank == LOW_ACE else rank for rank in scale.ranks)


@lru_cache(maxsize=32)
def natural_codes(scale: Scale) -> list[int]:
    """By card."""
    base, ranks = _counted_ranks(scale)
    codes = [0] * (UNSEEN + 1)
    for card in STANDARD_PACK:
        if card.rank in ranks:
            codes[card] = base ** ranks.index(card.rank) << KEY | ONE_OF_SUIT[card.suit]
    return codes


class Patterns:
    """The patterns of several classes in one row, the worst first. A set of them is one int, with a bit for each."""

    def __init__(self, rungs: Sequence[HandClass], scale: Scale, suits: tuple[int, ...] = SUITS) -> None:
        """The classes see only the ranks of cards in these suits."""
        self.rungs = rungs[::-1]
        self.indexes: list[Index] = [index_of(rung, scale) for rung in self.rungs]
        self.starts = [0, *accumulate(len(index.patterns) for index in self.indexes)]
        self._size, self._all = scale.size, (1 << self.starts[-1]) - 1
        self._base, self._ranks = _counted_ranks(scale)
        # By a rank's place: the patterns that want at least one such card, at least two...
        wanting = [self._wanting(slot(rank, suits)) for rank in self._ranks]
        self._possible = matching([each for sets in wanting for each in sets if each], self._size, self._all)
        # Several ranks at a time, so that a key is taken apart in fewer steps.
        self._step = self._base**_AT_ONCE
        some_ranks = [wanting[first : first + _AT_ONCE] for first in range(0, len(wanting), _AT_ONCE)]
        self._helped = [Table(partial(self._helped_by, each)) for each in some_ranks]
        self._content = [Table(partial(self._content_with, each)) for each in some_ranks]

    def _wanting(self, mask: int) -> list[int]:
        wanting = [0] * self._base
        for start, index in zip(self.starts, self.indexes, strict=False):
            for nth, patterns in enumerate(index.wanting.get(mask, ())):
                wanting[nth] |= patterns << start
        return wanting

    def _held(self, wanting: list[list[int]], counts: int) -> list[tuple[list[int], int]]:
        return [(sets, counts // self._base**at % self._base) for at, sets in enumerate(wanting)]

    def _helped_by(self, wanting: list[list[int]], counts: int) -> list[int]:
        """For each card held of these ranks, the patterns that it helps."""
        return [each for sets, count in self._held(wanting, counts) for each in sets[:count] if each]

    def _content_with(self, wanting: list[list[int]], counts: int) -> int:
        """The patterns that want no more of these ranks than are held."""
        return self._possible & ~reduce(or_, [sets[count] for sets, count in self._held(wanting, counts)])

    def within_reach(self, key: int) -> int:
        """Those that the cards miss by no more than they have wild."""
        counts, wilds, step = key & _RANK_COUNTS, key >> WILDS, self._step
        if wilds:
            helped: list[int] = []
            for by_counts in self._helped:
                helped += by_counts[counts % step]
                counts //= step
            return matching(helped, self._size - wilds, self._all)
        found = self._possible
        for content in self._content:
            found &= content[counts % step]
            counts //= step
        return found

    def at(self, place: int) -> tuple[HandClass, Pattern]:
        nth = bisect_right(self.starts, place) - 1
        return self.rungs[nth], self.indexes[nth].patterns[place - self.starts[nth]]

    def naturals(self, key: int, pattern: Pattern) -> int:
        """How many of a pattern's slots need no wild card."""
        wanted = [cards_of(mask)[0].rank for mask in pattern[1]]
        counts = key & _RANK_COUNTS
        return sum(
            min(wanted.count(rank), counts // self._base**at % self._base) for at, rank in enumerate(self._ranks)
        )


class Table(dict[int, T]):
    """Answers by key, learnt as they are asked for, and forgotten when there are too many."""

    def __init__(self, learn: Callable[[int], T]) -> None:
        self.learn = learn

    def __missing__(self, key: int) -> T:
        return remember(self, key, self.learn(key), MOST_REMEMBERED)
