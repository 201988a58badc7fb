"""The cards from which one player makes a hand, and what each may stand for."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

from pokerrules.basics.cards import JOKER, Card

NATURAL, WILD, BUG = range(3)


class Held(NamedTuple):
    card: Card
    power: int  # NATURAL, WILD or BUG
    own: bool  # False for a table card


@dataclass(unsafe_hash=True)  # never changed, but a frozen class takes four times as long to make
class Holding:
    """Jokers are always wild: fully, unless they are the `bug`."""

    own: tuple[Card, ...]
    table: tuple[Card, ...] = ()
    wild: frozenset[Card] = frozenset()
    bug: bool = False
    own_to_play: tuple[int, ...] | None = None  # how many of the player's own cards a hand may have; None for any
    unpaid: tuple[Card, ...] = ()  # these are only what they say

    @cached_property
    def cards(self) -> tuple[Held, ...]:
        joker = BUG if self.bug else WILD
        cards = [
            Held(card, joker if card is JOKER else WILD if card in self.wild else NATURAL, is_own)
            for is_own, some in ((True, self.own), (False, self.table))
            for card in some
        ]
        for card in self.unpaid:  # one copy at a time, since a Pinochle hand may have paid for the other
            if (paid := Held(card, WILD, True)) in cards:
                cards[cards.index(paid)] = Held(card, NATURAL, True)
        return tuple(cards)

    def own_counts(self, size: int) -> list[int]:
        """Those of `own_to_play` for which there are enough cards to make a hand of this size."""
        return [count for count in self.own_to_play or () if max(0, size - len(self.table)) <= count <= len(self.own)]

    def makes(self, size: int) -> bool:
        """Whether there are cards enough for a hand of this size."""
        if self.own_to_play is None:
            return len(self.own) + len(self.table) >= size
        return bool(_ways_to_choose(len(self.own), len(self.table), self.own_to_play, size))

    def ways_to_choose(self, size: int) -> int:
        """How many hands of this size `own_to_play` allows; none where any cards may play."""
        return _ways_to_choose(len(self.own), len(self.table), self.own_to_play or (), size)


@lru_cache(maxsize=256)
def _ways_to_choose(own: int, table: int, own_to_play: tuple[int, ...], size: int) -> int:
    return sum(comb(own, count) * comb(table, size - count) for count in own_to_play if count <= size)


def pooled(lines: Sequence[Holding]) -> Holding:
    """One player's cards with those of all these lines of the table."""
    table: Counter[Card] = Counter()
    for line in lines:
        table |= Counter(line.table)
    return replace(lines[0], table=tuple(table.elements()))


def holding(own: Iterable[Card], wild: Iterable[Card] = (), bug: bool = False, unpaid: Iterable[Card] = ()) -> Holding:
    """Any cards, all of them a player's own."""
    return Holding(tuple(own), (), frozenset(wild), bug, None, tuple(unpaid))
