"""The best poker hand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Self

from pokerrules.basics.cards import ACE, JACK, RANK_NAMES, SEVEN, SUITS, TWO, Card, rank_of, rank_plural
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import a, counted
from pokerrules.hands import standard
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import Ladder, high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.packs import PACKS
from pokerrules.hands.showing import showing, strength_showing
from pokerrules.hands.strengths import HighStrengths, high_strengths
from pokerrules.hands.unsuited import Unsuited, possible_highs, sure_high
from pokerrules.options.declared import OPTIONS
from pokerrules.parts.asks import Ask
from pokerrules.parts.keys import Keys
from pokerrules.parts.option_text import RANK_NAMES as RANKS_BY_NAME
from pokerrules.parts.rankings.ranking import QUALIFIES, Band, Bounds, ShareRanking, from_the_top

if TYPE_CHECKING:
    from pokerrules.hands.hand_names import HandName

NO_TIE_BREAK = "Neither a suit nor an unplayed card breaks a tie."
_HIGH_ONLY = ("freaks", "dogs-beat-cats", "loose-skeet", "ace-low-runs", "straights-and-flushes")
_WITH_WILD_CARDS = ("natural-beats-wild", "natural-royal-on-top")
# The options that move the classes that a high and a low have in common.
STANDARD_ORDER = tuple(id for id, each in OPTIONS.items() if each.reorders and id not in _HIGH_ONLY + _WITH_WILD_CARDS)
_GROUPS = {
    standard.ONE_PAIR: "pair of {}",
    standard.TWO_PAIRS: "two pair with {} up",
    standard.THREE_OF_A_KIND: "three {}",
}
_PAIRS = (
    (ACE, "a pair of aces"),
    (JACK, "a pair of face cards"),
    (SEVEN, "a pair of sevens to tens"),
    (TWO, "a smaller pair"),
)
_NEEDS = (  # those that the builder offers
    (None, "Anything"),
    (standard.ONE_PAIR.id, "A pair or better"),
    (f"{standard.ONE_PAIR.id} J", "Jacks or better"),
    *(
        (each.id, f"{each.name} or better")
        for each in (
            standard.TWO_PAIRS,
            standard.THREE_OF_A_KIND,
            standard.STRAIGHT,
            standard.FLUSH,
            standard.FULL_HOUSE,
        )
    ),
)


@dataclass(frozen=True)
class High(ShareRanking):
    id = side = "high"
    keys = ("needs",)
    asks = (Ask("needs", "To win, it must be", _NEEDS),)
    sources = ("any", "own", "hole")
    share_options = ("wild", "hand-size", *STANDARD_ORDER, *_HIGH_ONLY, *_WITH_WILD_CARDS)
    splits = True

    needs: HandClass | None = None
    needs_rank: int | None = None

    @classmethod
    def read(cls, keys: Keys) -> Self:
        if "needs" not in keys:
            return cls()
        text = keys.text("needs", 80)
        name, _, rank = text.rpartition(" ")
        if text in _class_names() or rank not in RANKS_BY_NAME or not name:
            return cls(needs=keys.named("needs", _class_names()))
        needs = keys.named("needs", _class_names(), re.sub(r"(?i)\s+of$", "", name))
        if needs not in _GROUPS:
            raise keys.fault(
                "needs", "takes a rank only with one-pair, two-pairs or three-of-a-kind: leave the rank out"
            )
        return cls(needs=needs, needs_rank=rank_of(RANKS_BY_NAME.find(rank)))

    def misfit(self) -> str:
        if self.needs and self.needs not in self.ladder.rungs:
            return f"it needs {self.needs.id}, which is no hand under these options: choose another class"
        return ""

    @property
    def heeds(self) -> tuple[str, ...]:
        return (*self.share_options, "jokers", "joker")

    @cached_property
    def ladder(self) -> Ladder:
        return high_ladder(self.options)

    @cached_property
    def _strengths(self) -> HighStrengths:
        return high_strengths(self.ladder)

    @cached_property
    def _least(self) -> int:
        return self.ladder.strength(self.needs, (self.needs_rank or 0,)) if self.needs else 0

    @property
    def size(self) -> int:
        return self.options.hand_size

    @property
    def uses_wild(self) -> bool:
        return True

    @property
    def has_bug(self) -> bool:
        return self.options.joker != "wild"

    @property
    def has_qualifier(self) -> bool:
        return bool(self.needs)

    @property
    def classes(self) -> tuple[HandClass, ...]:
        return self.ladder.rungs

    def best(self, cards: Holding) -> Hand | None:
        can_be_made = cards.own_to_play is None or cards.makes(self.size)
        return self.held_to_its_needs(showing(cards, self.options)) if can_be_made else None

    def held_to_its_needs(self, hand: Hand | None) -> Hand | None:
        return replace(hand, qualifies=False) if hand and hand.strength < self._least else hand

    def score_if_at_least(self, cards: Holding, least: int = 0) -> int | None:
        if cards.makes(self.options.hand_size):
            strength = self._strengths.of(cards, least % QUALIFIES)
        elif cards.own_to_play is not None or not (strength := strength_showing(cards, self.options) or 0):
            return None
        return strength + QUALIFIES if strength >= self._least else strength

    score = score_if_at_least

    def unsuited(self, cards: Unsuited) -> Bounds:
        if not cards.cards.makes(self.size):
            return super().unsuited(cards)
        sure = sure_high(self.ladder, cards)
        bounds = self.exactly(self.held_to_its_needs(sure))
        if not (better := [each for each in possible_highs(self.ladder, cards) if each[0].strength > sure.strength]):
            return bounds
        best = max((hand for hand, _ in better), key=lambda hand: hand.strength)
        wanted = tuple(card for card in cards.wanted if any(card in used for _, used in better))
        what = "flush" if best.hand_class.suited else best.hand_class.name.lower()
        most = self.exactly(self.held_to_its_needs(best)).most
        return bounds._replace(most=most, wanted=wanted, why=f"there may be {a(what)}")

    def named(self, name: "HandName", may_be_wild: bool) -> tuple[Hand, Hand] | None:
        from pokerrules.hands.named import extremes

        if not (ends := extremes(name, self.ladder, may_be_wild, is_low=False)):
            return None
        worst, best = (replace(hand, qualifies=hand.strength >= self._least) for hand in ends)
        return worst, best

    @property
    def winner(self) -> str:
        return "high hand"

    @property
    def what_counts(self) -> str:
        return f"hand as good as {self._least_hand}" if self.needs else "hand for high"

    @property
    def _least_hand(self) -> str:
        assert self.needs
        name = _GROUPS[self.needs].format(rank_plural(self.needs_rank)) if self.needs_rank else self.needs.name.lower()
        return name if self.needs.plural or name.startswith(("one ", "high ")) else a(name)

    @property
    def rules(self) -> tuple[str, ...]:
        return (f"High needs {self._least_hand} or better.",) if self.needs else ()

    def reminders(self, winning: Sequence[Hand], losing: Sequence[Hand]) -> Iterator[str]:
        if any(0 < len(hand.cards) < self.size for hand in (*winning, *losing)):
            yield f"With fewer than {counted(self.size, 'card')}, there are no straights or flushes."
        if len(winning) > 1:
            yield NO_TIE_BREAK

    def band(self, hand: Hand) -> Band:
        height, top = -self.ladder.rungs.index(hand.hand_class), hand.key[0]
        if self.size > 2:
            return Band((height,), hand.hand_class.name)
        # Where nearly every winner is of one class, its top card says more.
        if hand.hand_class is standard.HIGH_CARD:
            return Band((height, top), so_high(top, self.size))
        least, name = next(band for band in _PAIRS if top >= band[0])
        return Band((height, least), name)

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        ranks, has_flushes = PACKS[self.options.pack].ranks, standard.FLUSH in self.ladder.rungs
        drawing = self.size > 3 and has_flushes and wilds < 2 and _nearly_made(cards, self.size - 1 - wilds)
        good = ranks[len(ranks) // 3]
        return grouped(cards) or drawing or [card for card in from_the_top(cards)[:2] if card.rank >= good]

    def has_a_start(self, own: Sequence[Card], shared: Sequence[Card] = ()) -> bool:
        cards = [*own, *shared]
        if len(cards) < 4 or self.size < 4:
            return bool(grouped(cards)) or any(card.rank >= JACK for card in own)
        return bool(grouped(cards) or _nearly_made(cards, self.size - 1))


@cache
def _class_names() -> Names[HandClass]:
    return Names(
        "a class of hand", "bad-recipe", [(each, (id, each.name, *each.aliases)) for id, each in CLASSES.items()]
    )


def so_high(top: int, size: int) -> str:
    return a(RANK_NAMES[top]) if size == 1 else f"{RANK_NAMES[top]} high"


def grouped(cards: Sequence[Card]) -> list[Card]:
    """The pairs and better, the largest first."""
    ranks = [card.rank for card in cards]
    alike = (card for card in cards if ranks.count(card.rank) > 1)
    return sorted(alike, key=lambda card: (ranks.count(card.rank), card), reverse=True)


def longest_suit(cards: Sequence[Card]) -> list[Card]:
    """From the top; of equal lengths, the higher."""
    suits: list[list[Card]] = [[] for _ in SUITS]
    for card in from_the_top(card for card in cards if card.rank):
        suits[card.suit].append(card)
    return max(suits, key=lambda suited: (len(suited), [card.rank for card in suited]))


def _nearly_made(cards: Sequence[Card], needed: int) -> list[Card]:
    """As many cards as this of one suit, or in a run."""
    if len(suited := longest_suit(cards)) >= needed:
        return suited
    by_rank = {card.rank: card for card in from_the_top(cards)}
    for top in by_rank:
        if all(top - below in by_rank for below in range(needed)):
            return [by_rank[top - below] for below in range(needed)]
    return []
