"""Which of a class's patterns a holding might fit. A cache of the class's definition, with no rule of its own."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import ge, or_
from typing import NamedTuple

from pokerrules.cards import ACE, JOKER, RANKS, RED, SUITS, Card
from pokerrules.hands.hand import HandClass
from pokerrules.hands.holding import BUG, WILD, Holding
from pokerrules.hands.patterns import AS_PRINTED, NO_STAND_IN, REAL_JOKER, Pattern, Scale, Slot, cards_of, slot

_RANK_SLOTS = frozenset(map(slot, RANKS))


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
        self._wanting = self._patterns_by_slot()
        self._slots_for: dict[Card, list[Slot]] = {}
        for mask in self._wanting:
            for card in cards_of(mask):
                self._slots_for.setdefault(card, []).append(mask)
        self._ace_slots = [mask for mask in self._wanting if mask & slot(ACE) and not mask & NO_STAND_IN]
        slots = patterns[0][1] if patterns else ()
        self._size = len(slots)
        self._open = sum(not mask & NO_STAND_IN for mask in slots)
        self.needs = self._least_outline(slots)
        self.sees_only_ranks = all(mask in _RANK_SLOTS for mask in self._wanting)
        self.sees_colours = any(len(cards_of(mask)) == len(RED) for mask in self._wanting)

    def _least_outline(self, slots: tuple[Slot, ...]) -> Outline:
        """The patterns of one class are alike in their suits and jokers, so any one's `slots` speak for all."""
        rank_of = {mask: cards_of(mask)[0].rank for mask in self._wanting}.__getitem__
        ranks = {len(set(map(rank_of, each))) for _, each in self.patterns} or {0}
        repeated = (
            reduce(or_, (sets[nth] for sets in self._wanting.values() if nth < len(sets)), 0) for nth in range(5)
        )
        suits = [cards[0].suit for cards in map(cards_of, slots) if len(cards) == 1]
        return Outline(
            min(ranks),
            len(slots) - max(ranks),
            sum(patterns == self._all for patterns in repeated),
            max(map(suits.count, SUITS)),
            slots.count(REAL_JOKER),
        )

    def _patterns_by_slot(self) -> dict[Slot, list[int]]:
        """For each slot: the patterns that have it at least once, at least twice..."""
        found: dict[tuple[int, Slot], bytearray] = {}
        for place, (_, slots) in enumerate(self.patterns):
            byte, bit = place >> 3, 1 << (place & 7)
            for at, mask in enumerate(slots):
                feature = slots[:at].count(mask), mask
                if feature not in found:
                    found[feature] = bytearray(len(self.patterns) // 8 + 1)
                found[feature][byte] |= bit
        wanting: dict[Slot, list[int]] = {}
        for (_, mask), bits in sorted(found.items()):
            wanting.setdefault(mask, []).append(int.from_bytes(bits, "little"))
        return wanting

    def candidates(self, holding: Holding, bug_fills: bool, worst_first: bool = False) -> Iterator[Pattern]:
        """Every pattern that the holding fits, and a few that it only seems to: `seating.py` has the last word."""
        found = self._within_reach(holding, bug_fills)
        while found:
            place = ((found & -found) if worst_first else found).bit_length() - 1
            yield self.patterns[place]
            found ^= 1 << place

    def _within_reach(self, holding: Holding, bug_fills: bool) -> int:
        """The patterns that the holding misses by no more cards than it has wild."""
        fills: list[Sequence[Slot]] = []  # for each card, the slots that it could take
        free = bound = 0
        for card, power, _ in holding.cards:
            slots = self._slots_for.get(card, [])
            if power:
                slots = [mask for mask in slots if mask & AS_PRINTED]
            if power == WILD or (power == BUG and bug_fills):
                free += 1
            elif power == BUG:
                bound += 1
                slots += self._ace_slots
            if slots:
                fills.append(slots)
        needed = self._size - max(0, min(free, free + bound - self.needs.jokers, self._open))

        with_at_least = [self._all] + [0] * needed
        seen: dict[Slot, int] = {}
        for to_come, masks in zip(range(len(fills), 0, -1), fills, strict=True):
            counts = range(needed, max(0, needed - to_come), -1)  # any fewer, and the cards to come can't make it up
            for mask in masks:
                nth = seen[mask] = seen.get(mask, -1) + 1
                if nth < len(wanting := self._wanting[mask]):
                    for count in counts:
                        if reached := with_at_least[count - 1] & wanting[nth]:  # adding nothing still copies an int
                            with_at_least[count] |= reached
        return with_at_least[needed]


@lru_cache(maxsize=192)
def index_of(hand_class: HandClass, scale: Scale) -> Index:
    return Index(list(hand_class.patterns(scale)))
