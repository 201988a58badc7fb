"""Which of a class's patterns a holding might fit. A cache of the class's definition, with no rule of its own."""

from collections.abc import Iterator
from functools import lru_cache

from pokerrules.cards import ACE, Card
from pokerrules.hands.hand import HandClass
from pokerrules.hands.holding import BUG, WILD, Holding
from pokerrules.hands.patterns import AS_PRINTED, NO_STAND_IN, REAL_JOKER, Pattern, Scale, Slot, cards_of, slot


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
        self._jokers = slots.count(REAL_JOKER)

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
        filled: list[Slot] = []
        free = bound = 0
        for card, power, _ in holding.cards:
            slots = self._slots_for.get(card, ())
            filled += [mask for mask in slots if mask & AS_PRINTED] if power else slots
            if power == WILD or (power == BUG and bug_fills):
                free += 1
            elif power == BUG:
                bound += 1
                filled += self._ace_slots
        needed = self._size - max(0, min(free, free + bound - self._jokers, self._open))

        with_at_least = [self._all] + [0] * needed
        counts = range(needed, 0, -1)
        seen: dict[Slot, int] = {}
        for mask in filled:
            nth = seen[mask] = seen.get(mask, -1) + 1
            if nth < len(wanting := self._wanting[mask]):
                for count in counts:
                    with_at_least[count] |= with_at_least[count - 1] & wanting[nth]
        return with_at_least[needed]


@lru_cache(maxsize=192)
def index_of(hand_class: HandClass, scale: Scale) -> Index:
    return Index(list(hand_class.patterns(scale)))
