"""A player's best high hand."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from pokerrules.basics.cards import ACE, Card
from pokerrules.hands import standard
from pokerrules.hands.hand import Hand, HandClass, key_number
from pokerrules.hands.holding import Holding, holding
from pokerrules.hands.index import Index, index_of, outline_of
from pokerrules.hands.ladder import rungs
from pokerrules.hands.packs import PACKS
from pokerrules.hands.patterns import Key, Scale, Slot
from pokerrules.hands.seating import Seating, seatings
from pokerrules.options.declared import Options

# Besides being an ace, a bug may be any card with which the hand counts as one of these.
BUG_FILLS = {
    "wild": (),
    "bug": ("straight-flush", "two-pair-flush", "one-pair-flush", "flush", "straight"),
    "narrow-bug": ("straight-flush",),
}


@dataclass(frozen=True, eq=False)
class Ladder:
    """Ranks high hands under one set of options."""

    rungs: tuple[HandClass, ...]  # best first
    scale: Scale
    bug_fills: tuple[str, ...] = ()
    natural_beats_wild: bool = False
    _indexes: dict[HandClass, Index] = field(default_factory=dict, init=False, repr=False)

    def index(self, rung: HandClass) -> Index:
        """Built when first wanted, so that a page's first verdict waits only for the classes that it reaches."""
        return self._indexes.get(rung) or self._indexes.setdefault(rung, index_of(rung, self.scale))

    def best(self, cards: Holding) -> Hand:
        hand = self.best_of(self.rungs, cards)
        assert hand, "enough cards always make a high card"
        return hand

    def best_of(self, classes: Iterable[HandClass], cards: Holding) -> Hand | None:
        """The best hand in the first of these classes that the cards can make."""
        found = self._search(classes, cards)
        return self.hand(*found) if found else None

    def strength_of(self, classes: Iterable[HandClass], cards: Holding) -> int:
        """The strength of `best_of`, or 0, without the cost of naming the hand."""
        found = self._search(classes, cards)
        return self.strength(found[0], found[1], self._naturals(found[2])) if found else 0

    def _search(self, classes: Iterable[HandClass], cards: Holding) -> tuple[HandClass, Key, Seating] | None:
        outline = outline_of(cards)
        for rung in classes:
            if rung.suited and outline.of_a_suit < self.scale.size:
                continue  # before its index is built: flushes are half of all the patterns
            index = self.index(rung)
            if not outline.reaches(index.needs):
                continue
            found: tuple[Key, Seating] | None = None
            for key, slots in index.candidates(cards, rung.id in self.bug_fills):
                # An equal hand in another suit may need fewer wild cards.
                if found and (key != found[0] or not found[1].wilds):
                    break
                seating = next(self._allowed(rung, slots, cards), None)
                if seating and (not found or seating.wilds < found[1].wilds):
                    found = key, seating
            if found:
                return rung, *found
        return None

    def counts_as(self, cards: Sequence[Card]) -> HandClass:
        """The class of these cards, with none of them wild."""
        return self.rung_of(self.strength_of(self.rungs, holding(cards)))

    def seatings(self, rung: HandClass, slots: Sequence[Slot], cards: Holding) -> Iterator[Seating]:
        return seatings(slots, cards, self.scale.copies, rung.may_copy, rung.id in self.bug_fills)

    def _allowed(self, rung: HandClass, slots: Sequence[Slot], cards: Holding) -> Iterator[Seating]:
        for seating in self.seatings(rung, slots, cards):
            if not (self.bug_fills and seating.bug_fills) or self.counts_as(seating.plays_as).id == rung.id:
                yield seating

    def strength(self, rung: HandClass, key: Key, naturals: int = 0) -> int:
        height = len(self.rungs) - self.rungs.index(rung)
        return (height << 24 | key_number(key)) << 3 | naturals

    def rung_of(self, strength: int) -> HandClass:
        return self.rungs[-(strength >> 27)]

    def key_of(self, strength: int) -> Key:
        """Filled out with zeros."""
        return tuple([strength >> shift & 15 for shift in range(23, 0, -4)])

    def _naturals(self, seating: Seating) -> int:
        return len(seating.held) - seating.wilds if self.natural_beats_wild else 0

    def hand(self, rung: HandClass, key: Key, seating: Seating) -> Hand:
        royal = rung.id == standard.STRAIGHT_FLUSH.id and key[0] == ACE and self.scale.size == 5
        return Hand(
            name="royal flush" if royal else rung.call(key),
            cards=tuple([held.card for held in seating.held]),
            plays_as=seating.plays_as,
            wild=tuple([bool(held.power) for held in seating.held]),
            strength=self.strength(rung, key, self._naturals(seating)),
            hand_class=rung,
            key=key,
        )


shared_ladder = lru_cache(maxsize=128)(Ladder)  # so that options which rank alike share their tables


@lru_cache(maxsize=128)
def high_ladder(options: Options) -> Ladder:
    pack = PACKS[options.pack]
    scale = Scale(pack.ranks, options.hand_size, pack.copies, options.ace_low_runs, options.loose_skeet)
    order = rungs(options, options.straights_and_flushes)
    return shared_ladder(order, scale, BUG_FILLS[options.joker], options.natural_beats_wild)
