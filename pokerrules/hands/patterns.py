"""The words in which a class of hand is defined.

A class is a set of patterns. A pattern is a tie-break key and one slot for each card; a slot is the set of cards that
fit it, as a bit mask. A pattern needn't exclude better hands: the ladder is searched from the top.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from pokerrules.basics.cards import ACE, JOKER, LOW_ACE, RANKS, STANDARD_PACK, SUITS, Card, card_of

Slot = int
Key = tuple[int, ...]  # between two hands of one class, the greater key is the higher hand
Pattern = tuple[Key, tuple[Slot, ...]]

# No card uses a mask's lowest bits, so they can say that nothing may stand in for this slot.
NOT_WILD = 1  # only a card that is not wild
AS_PRINTED = 2  # any card that is printed so, wild or not
NO_STAND_IN = NOT_WILD | AS_PRINTED
REAL_JOKER = 1 << JOKER | AS_PRINTED


@dataclass(frozen=True)
class Scale:
    """What a class's patterns depend on."""

    ranks: tuple[int, ...]  # the pack's, from the top; an ace that is always low comes last, as LOW_ACE
    size: int = 5
    copies: int = 1
    ace_low_runs: bool = True
    loose_skeet: bool = False

    @property
    def by_the_book(self) -> "Scale":
        return Scale(self.ranks, self.size, self.copies)

    def runs(self, length: int, step: int = 1) -> list[tuple[int, ...]]:
        """Each run of ranks, written from its top."""
        line = (*self.ranks, LOW_ACE) if self.ace_low_runs and ACE in self.ranks else self.ranks
        runs = (line[top::step][:length] for top in range(len(line)))
        return [run for run in runs if len(run) == length and not (ACE in run and LOW_ACE in run)]


@cache
def slot(rank: int, suits: tuple[int, ...] = SUITS) -> Slot:
    return sum(1 << card_of(rank, suit) for suit in suits)


RANK_SLOTS = frozenset(map(slot, RANKS))


@cache
def cards_of(mask: Slot) -> tuple[Card, ...]:
    return tuple(card for card in (*STANDARD_PACK, JOKER) if mask >> card & 1)


def most_of_a_suit(slots: Iterable[Slot]) -> int:
    """How many cards of one suit a pattern names."""
    suits = [cards[0].suit for cards in map(cards_of, slots) if len(cards) == 1]
    return max(map(suits.count, SUITS))


def any_suit(ranks: Iterable[int]) -> tuple[Slot, ...]:
    return tuple(map(slot, ranks))


def in_suit(ranks: Iterable[int], suit: int) -> tuple[Slot, ...]:
    return tuple([slot(rank, (suit,)) for rank in ranks])


def besides(rank: int, taken: Sequence[Slot]) -> Slot:
    """Any card of a rank but those that the pattern already names."""
    mask = slot(rank)
    for named in taken:
        mask &= ~named
    return mask


def grouped(shape: Sequence[int], ranks: Sequence[int]) -> Iterator[tuple[Key, tuple[int, ...]]]:
    """Each way to give ranks to groups of these sizes: (2, 2, 1) yields the key K 9 4 for the ranks K K 9 9 4."""
    if not shape:
        yield (), ()
        return
    alike = shape.count(shape[0])
    for chosen in combinations(ranks, alike):
        spelt = tuple(rank for rank in chosen for _ in range(shape[0]))
        if alike == len(shape):
            yield chosen, spelt
            continue
        for key, rest in grouped(shape[alike:], [rank for rank in ranks if rank not in chosen]):
            yield chosen + key, spelt + rest
