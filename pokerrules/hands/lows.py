"""The three lows. The best low is the worst poker hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from pokerrules.basics.cards import LOW_ACE, Card
from pokerrules.hands import standard
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import Ladder, shared_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.index import outline_of
from pokerrules.hands.ladder import rungs
from pokerrules.hands.packs import PACKS
from pokerrules.hands.patterns import Scale
from pokerrules.options.declared import Options


@dataclass(frozen=True)
class Low:
    id: str
    name: str
    ace_is_low: bool
    straights_and_flushes: bool  # whether they count against you
    aliases: tuple[str, ...] = ()


LOWS = {
    low.id: low
    for low in (
        Low("ace-to-six", "Ace-to-six low", True, True, ("swinging ace low", "A-6", "six-four", "London")),
        Low("ace-to-five", "Ace-to-five low", True, False, ("wheel", "bicycle", "A-5", "California")),
        Low("deuce-to-seven", "Deuce-to-seven low", False, True, ("seventy-five", "2-7", "2 to 7", "Kansas City")),
    )
}

QUALIFIED = 1 << 40  # more than any hand's strength, so that a qualifying low beats every other


@dataclass(frozen=True, eq=False)
class LowLadder:
    """Ranks low hands under one set of options."""

    ladder: Ladder
    limit: int | None = None
    _classes: dict[tuple[int, ...], HandClass] = field(default_factory=dict, repr=False)  # at most 8,000 keys

    def best(self, cards: Holding) -> Hand:
        if self.limit and (hand := next(self._lows(cards, self.limit), None)):
            return replace(hand, strength=hand.strength + QUALIFIED)
        hand = next(self._lows(cards, None))
        return replace(hand, qualifies=False) if self.limit else hand

    def rated(self, hand: Hand) -> Hand:
        """A hand that was found some other way, with its strength on this ladder."""
        rung, limit = hand.hand_class, self.limit
        is_low_enough = bool(limit and not self.ladder.index(rung).needs.repeats and hand.key[0] <= limit)
        strength = QUALIFIED * is_low_enough - self.ladder.strength(rung, hand.key)
        return replace(hand, strength=strength, qualifies=is_low_enough or not limit)

    def _lows(self, cards: Holding, limit: int | None) -> Iterator[Hand]:
        outline = outline_of(cards)
        for rung in reversed(self.ladder.rungs):
            index = self.ladder.index(rung)
            if (limit and index.needs.repeats) or not outline.reaches(index.needs):
                continue
            for key, slots in index.candidates(cards, False, worst_first=True):
                if limit and key[0] > limit:  # an unpaired hand's key starts with its top card
                    break
                for seating in self.ladder.seatings(rung, slots, cards):
                    # Unlike a high hand, a low can't be passed off as less than it is.
                    if self._counts_as(seating.plays_as) is rung:
                        hand = self.ladder.hand(rung, key, seating)
                        name = _UNPAIRED.call(key) if rung is standard.HIGH_CARD and len(key) > 1 else hand.name
                        yield replace(hand, name=name, strength=-hand.strength)
                    elif not _suited(seating.plays_as):
                        break  # these ranks are a straight, whatever the suits

    def _counts_as(self, cards: Sequence[Card]) -> HandClass:
        alike = (_suited(cards), *sorted([card.rank for card in cards]))
        if alike not in self._classes:
            self._classes[alike] = self.ladder.counts_as(cards)
        return self._classes[alike]


def _suited(cards: Sequence[Card]) -> bool:
    return len({card.suit for card in cards}) == 1


_UNPAIRED = replace(standard.HIGH_CARD, called="{spelt}")  # a low is read out card by card: 7-5-4-3-2


_shared_low = lru_cache(maxsize=32)(LowLadder)


@lru_cache(maxsize=32)
def low_ladder(options: Options, limit: int | None = None) -> LowLadder:
    """With a `limit`, a low qualifies only if it has no pair and no higher card."""
    low, pack = LOWS[options.low], PACKS[options.pack]
    ranks = (*pack.ranks[1:], LOW_ACE) if low.ace_is_low else pack.ranks
    order = rungs(replace(options, freaks=(), natural_royal_on_top=False), low.straights_and_flushes)
    return _shared_low(shared_ladder(order, Scale(ranks, options.hand_size, pack.copies, ace_low_runs=False)), limit)
