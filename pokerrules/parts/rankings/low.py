"""The worst poker hand."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

from pokerrules.basics.cards import ACE, JACK, LOW_ACE, RANK_NAMES, SIX, Card
from pokerrules.basics.words import a, counted
from pokerrules.hands.examples import perfect_low
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.holding import Holding
from pokerrules.hands.lows import LOWS, LowLadder, low_ladder
from pokerrules.hands.packs import PACKS
from pokerrules.hands.standard import HIGH_CARD, STRAIGHT
from pokerrules.hands.strengths import LowStrengths, low_strengths
from pokerrules.hands.unsuited import Unsuited, low_without_flushes, may_be_a_flush
from pokerrules.parts.asks import Ask, or_better
from pokerrules.parts.keys import Keys
from pokerrules.parts.rankings.high import NO_TIE_BREAK, STANDARD_ORDER, grouped, so_high
from pokerrules.parts.rankings.ranking import NO_HAND, QUALIFIES, Band, Bounds, ShareRanking

if TYPE_CHECKING:
    from pokerrules.hands.hand_names import HandName


@dataclass(frozen=True)
class Low(ShareRanking):
    id = side = "low"
    keys = ("needs",)
    asks = (Ask("needs", "To win, it must be", [(None, "As in any low"), *or_better(range(SIX, JACK))]),)
    sources = ("any", "own", "hole")
    share_options = ("wild", "low", "hand-size", *STANDARD_ORDER)
    beats = ("is lower than", "are lower than")

    needs: int | None = None  # without it, the option low-limit holds

    @classmethod
    def read(cls, keys: Keys) -> Self:
        return cls(needs=keys.rank("needs"))

    def misfit(self) -> str:
        if self.needs and sum(rank <= self.needs for rank in self.ladder.ladder.scale.ranks) < self.size:
            return f"no {counted(self.size, 'rank')} of this deck are as low as it needs: raise needs"
        return ""

    @property
    def heeds(self) -> tuple[str, ...]:
        return (*self.share_options, "jokers", "wilds-in-low", *["low-limit"] * (not self.needs))

    @property
    def limit(self) -> int | None:
        return self.needs or self.options.low_limit

    @cached_property
    def ladder(self) -> LowLadder:
        return low_ladder(self.options, self.limit)

    @cached_property
    def _strengths(self) -> LowStrengths:
        return low_strengths(self.ladder)

    @property
    def size(self) -> int:
        return self.options.hand_size

    @property
    def uses_wild(self) -> bool:
        return self.options.wilds_in_low

    @property
    def has_qualifier(self) -> bool:
        return bool(self.limit)

    @property
    def classes(self) -> tuple[HandClass, ...]:
        return tuple(rung for rung in self.ladder.ladder.rungs if not rung.may_copy)

    def best(self, cards: Holding) -> Hand | None:
        return self.ladder.best(cards) if cards.makes(self.size) else None

    def score(self, cards: Holding) -> int | None:
        if not cards.makes(self.options.hand_size):
            return None
        strength = self._strengths.of(cards)
        return strength + QUALIFIES if strength > 0 or not self.ladder.limit else strength

    def unsuited(self, cards: Unsuited) -> Bounds:
        if not (cards.bare and cards.cards.makes(self.size) and any(rung.suited for rung in self.classes)):
            return super().unsuited(cards)
        hand = low_without_flushes(self.ladder, cards)
        best, why = self.exactly(hand), "there may be a flush, which counts against a low"
        if wanted := tuple(card for card in hand.cards if card in cards.wanted and card.is_bare):
            return best._replace(least=NO_HAND, wanted=wanted, why=why) if may_be_a_flush(hand, cards) else best
        sure = self.exactly(self.best(cards.known()))  # if those cards are a flush, a bare one might break it up
        return sure._replace(most=best.most, wanted=cards.wanted, why=why)

    def named(self, name: "HandName", may_be_wild: bool) -> tuple[Hand, Hand] | None:
        from pokerrules.hands.named import extremes

        ends = extremes(name, self.ladder.ladder, may_be_wild, is_low=True)
        return ends and (self.ladder.rated(ends[1]), self.ladder.rated(ends[0]))

    @property
    def winner(self) -> str:
        return "low hand"

    @property
    def what_counts(self) -> str:
        if self.limit:
            return f"qualifying low (no pair, and nothing above {a(RANK_NAMES[self.limit])})"
        return f"low of {counted(self.size, 'card')}"

    @property
    def rules(self) -> tuple[str, ...]:
        best = f"The best low is {', '.join(RANK_NAMES[card.rank] for card in perfect_low(self.options).plays_as)}."
        return (best, f"A low must be {RANK_NAMES[self.limit]} or better.") if self.limit else (best,)

    def reminders(self, winning: Sequence[Hand], losing: Sequence[Hand]) -> Iterator[str]:
        if any(hand.hand_class.suited or hand.hand_class is STRAIGHT for hand in losing):
            yield "Straights and flushes count against a low here."
        if len(winning) > 1:
            yield NO_TIE_BREAK

    def band(self, hand: Hand) -> Band:
        height = self.ladder.ladder.rungs.index(hand.hand_class)
        if hand.hand_class is HIGH_CARD:
            return Band((height, -hand.key[0]), so_high(hand.key[0], self.size))
        return Band((height,), hand.hand_class.name)

    def _value(self, card: Card) -> int:
        return LOW_ACE if card.rank == ACE and LOWS[self.options.low].ace_is_low else card.rank

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        """One card of each low rank."""
        ranks = PACKS[self.options.pack].ranks
        by_value = {self._value(card): card for card in cards}
        return [by_value[value] for value in sorted(by_value) if value <= ranks[(len(ranks) - 1) // 2]]

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=self._value)

    def has_a_start(self, own: Sequence[Card], shared: Sequence[Card] = ()) -> bool:
        cards = [*own, *shared]
        return len(self.keeps(cards)) * 2 > min(len(cards), self.size)

    def is_worth_aiming_at(self, cards: Sequence[Card]) -> bool:
        """One pair is worth breaking for a low that lacks only a card."""
        pairs_to_break = len(self.keeps(cards)) >= self.size - 1
        return self.has_a_start(cards) and len(grouped(cards)) <= 2 * pairs_to_break
