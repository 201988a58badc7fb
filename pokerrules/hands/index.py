"""Which of a class's patterns a holding might fit. A cache of the class's definition, with no rule of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import ge, or_
from typing import NamedTuple

from pokerrules.basics.cards import ACE, JOKER, RED, SUITS, Card
from pokerrules.hands.hand import HandClass
from pokerrules.hands.holding import BUG, WILD, Held, Holding
from pokerrules.hands.patterns import (
    AS_PRINTED,
    NO_STAND_IN,
    RANK_SLOTS,
    REAL_JOKER,
    Pattern,
    Scale,
    Slot,
    cards_of,
    most_of_a_suit,
    slot,
)


class Outline(NamedTuple):
    """A few counts, as the most that a holding can reach or the least that a class needs.

    Comparing them rules out most classes at a glance.
    """

    ranks: int  # different ones
    repeats: int  # cards beyond the first of their rank
    of_a_rank: int
    of_a_suit: int
    jokers: int

    def reaches(self, needs: "Outline") -> bool:
        return all(map(ge, self, needs))


def outline_of(holding: Holding) -> Outline:
    ranks = [card.rank for card, power, _ in holding.cards if not power]
    suits = [card.suit for card, power, _ in holding.cards if not power]
    wilds, different = len(holding.cards) - len(ranks), set(ranks)
    return Outline(
        len(different) + wilds,
        len(ranks) - len(different) + wilds,
        max(map(ranks.count, different), default=0) + wilds,
        max(map(suits.count, SUITS)) + wilds,
        sum([held.card is JOKER for held in holding.cards]) if wilds else 0,
    )


class Index:
    """A set of patterns is one big int, with a bit for each, the worst first."""

    def __init__(self, patterns: list[Pattern]) -> None:
        self.patterns = sorted(patterns)
        self._all = (1 << len(patterns)) - 1
        self.wanting = self._patterns_by_slot()
        self._slots_for: dict[Card, list[Slot]] = {}
        for mask in self.wanting:
            for card in cards_of(mask):
                self._slots_for.setdefault(card, []).append(mask)
        self._ace_slots = [mask for mask in self.wanting if mask & slot(ACE) and not mask & NO_STAND_IN]
        slots = patterns[0][1] if patterns else ()
        self._size = len(slots)
        self._open = sum(not mask & NO_STAND_IN for mask in slots)
        self.needs = self._least_outline(slots)
        self.sees_only_ranks = all(mask in RANK_SLOTS for mask in self.wanting)
        self.sees_colours = any(len(cards_of(mask)) == len(RED) for mask in self.wanting)

    def _least_outline(self, slots: tuple[Slot, ...]) -> Outline:
        """The patterns of one class are alike in their suits and jokers, so any one's `slots` speak for all."""
        rank_of = {mask: cards_of(mask)[0].rank for mask in self.wanting}.__getitem__
        ranks = {len(set(map(rank_of, each))) for _, each in self.patterns} or {0}
        repeated = (
            reduce(or_, (sets[nth] for sets in self.wanting.values() if nth < len(sets)), 0) for nth in range(5)
        )
        return Outline(
            min(ranks),
            len(slots) - max(ranks),
            sum(patterns == self._all for patterns in repeated),
            most_of_a_suit(slots),
            slots.count(REAL_JOKER),
        )

    def _patterns_by_slot(self) -> dict[Slot, list[int]]:
        """For each slot: the patterns that have it at least once, at least twice..."""
        masks = sorted({mask for _, slots in self.patterns for mask in slots})
        numbers = {mask: number for number, mask in enumerate(masks)}
        wanting: dict[Slot, list[int]] = {mask: [] for mask in masks}
        # A column of slots is spelt as bytes, so that no step is taken in Python for each of 40,000 patterns.
        for column in zip(*[slots for _, slots in reversed(self.patterns)], strict=True):
            spelt = bytes(map(numbers.__getitem__, column))
            for number in set(spelt):
                only_this = (b"0" * number + b"1").ljust(256, b"0")
                _count_in(wanting[masks[number]], int(spelt.translate(only_this), 2))
        return wanting

    def candidates(self, holding: Holding, bug_fills: bool, worst_first: bool = False) -> Iterator[Pattern]:
        """Every pattern that the holding fits, and a few that it only seems to: `seating.py` has the last word."""
        found = self._within_reach(holding, bug_fills)
        if found and holding.own_to_play is not None:
            found &= self._in_proportion(holding)
        while found:
            place = ((found & -found) if worst_first else found).bit_length() - 1
            yield self.patterns[place]
            found ^= 1 << place

    def _within_reach(self, holding: Holding, bug_fills: bool) -> int:
        """The patterns that the holding misses by no more cards than it has wild."""
        fills: list[Slot] = []  # the slots that each card could take
        free = bound = 0
        for card, power, _ in holding.cards:
            slots = self._slots_for.get(card, ())
            fills += [mask for mask in slots if mask & AS_PRINTED] if power else slots
            if power == WILD or (power == BUG and bug_fills):
                free += 1
            elif power == BUG:
                bound += 1
                fills += self._ace_slots if bound > self.needs.jokers else ()  # it can't be a joker and an ace too
        return self._having(fills, self._size - max(0, min(free, free + bound - self.needs.jokers, self._open)))

    def _in_proportion(self, holding: Holding) -> int:
        """The patterns towards which the player's own cards and the table's can each do their part."""

        def helped(cards: Sequence[Held], count: int) -> int:
            naturals = [held.card for held in cards if not held.power]
            fills = [mask for card in naturals for mask in self._slots_for.get(card, ())]
            return self._having(fills, count - len(cards) + len(naturals))

        own, table = holding.cards[: len(holding.own)], holding.cards[len(holding.own) :]
        parts = (helped(own, count) & helped(table, self._size - count) for count in holding.own_counts(self._size))
        return reduce(or_, parts, 0)

    def _having(self, fills: list[Slot], needed: int) -> int:
        helped = [patterns for mask, count in Counter(fills).items() for patterns in self.wanting[mask][:count]]
        return matching(helped, needed, self._all)


def _count_in(sets: list[int], members: int) -> None:
    """The sets are of those counted at least once, at least twice..."""
    for nth, counted in enumerate(sets):
        sets[nth], members = counted | members, counted & members
    if members:
        sets.append(members)


def matching(sets: Sequence[int], needed: int, everything: int) -> int:
    """The members of at least so many of these sets."""
    if needed <= 0:
        return everything
    # `running[at]`: the members of enough of the sets so far, given that `at` of them have been passed over.
    running = [everything] * (len(sets) - needed + 1)
    for first in range(needed):
        found = 0
        for at, members in enumerate(running):
            found = running[at] = found | members & sets[first + at]
    return running[-1] if running else 0


@lru_cache(maxsize=192)
def index_of(hand_class: HandClass, scale: Scale) -> Index:
    if hand_class.ignores_rulings and scale != scale.by_the_book:
        return index_of(hand_class, scale.by_the_book)
    return Index(list(hand_class.patterns(scale)))
