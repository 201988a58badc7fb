"""Rankings that each came with one game, and whose class of hand has that game's id."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import ne
from typing import ClassVar

from pokerrules.basics.cards import ACE, SUIT_NAMES, TEN, Card
from pokerrules.basics.words import counted, number
from pokerrules.hands.freaks import ZEBRA
from pokerrules.hands.hand import CARD_BY_CARD, Hand, HandClass, TieBreak
from pokerrules.hands.high import Ladder, high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.options.declared import Options
from pokerrules.parts.rankings.high import longest_suit
from pokerrules.parts.rankings.ranking import QUALIFIES, Band, ShareRanking, from_the_top, plain_hand

_A_SUIT = HandClass("flush-poker", "Flush Poker", "", (TieBreak("length", number), *CARD_BY_CARD))
_A_TOTAL = HandClass("red-and-black", "Red and Black", "", ())
_A_ZEBRA = HandClass("zebra-poker", "Zebra Poker", "", ZEBRA.tie_breaks)


@dataclass(frozen=True)
class InPlaceOfHigh(ShareRanking):
    splits = plain_pack_only = True

    @property
    def share_id(self) -> str:
        return "high"

    @property
    def size(self) -> int:
        return 1


@dataclass(frozen=True)
class LongestSuit(InPlaceOfHigh):
    id = "longest-suit"
    sees_suits = True

    def best(self, cards: Holding) -> Hand | None:
        if not (suited := longest_suit(cards.own)):
            return None
        key = (len(suited), *(card.rank for card in suited))
        name = counted(len(suited), SUIT_NAMES[suited[0].suit][:-1])
        return plain_hand(replace(_A_SUIT, plural=len(suited) > 1), name, suited, key, _by_length(suited))

    def score(self, cards: Holding) -> int | None:
        return _by_length(longest_suit(cards.own)) + QUALIFIES if cards.own else None

    @property
    def winner(self) -> str:
        return "longest suit"

    @property
    def rules(self) -> tuple[str, ...]:
        return ("Suits of one length are compared from the top card down.",)

    def band(self, hand: Hand) -> Band:
        return Band(hand.key[:1], f"{number(hand.key[0])} of a suit")

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        return longest_suit(cards)


def _by_length(suited: Sequence[Card]) -> int:
    """Two bits a rank, since a Pinochle hand may hold one twice."""
    return len(suited) << 2 * (ACE + 1) | sum([1 << 2 * card.rank for card in suited])


def points(card: Card) -> int:
    return (1 if card.rank == ACE else min(card.rank, TEN)) * (1 if card.is_red else -1)


@dataclass(frozen=True)
class RedMinusBlack(InPlaceOfHigh):
    id = "red-minus-black"
    label = "Red points less black"
    sees_suits = sees_colours = True

    sign: ClassVar[int] = 1

    def low_half(self) -> ShareRanking:
        return BlackMinusRed()

    def best(self, cards: Holding) -> Hand | None:
        total = sum(map(points, cards.own))
        name = f"total of {'plus ' if total > 0 else 'minus ' if total else ''}{abs(total)}"
        return plain_hand(_A_TOTAL, name, sorted(cards.own, key=points, reverse=True), (), total * self.sign)

    def score(self, cards: Holding) -> int | None:
        return sum(map(points, cards.own)) * self.sign + QUALIFIES

    @property
    def winner(self) -> str:
        return f"{'highest' if self.sign > 0 else 'lowest'} total"

    @property
    def rules(self) -> tuple[str, ...]:
        return ("Red cards add and black cards subtract: an ace is one, and a face card ten.",)

    def band(self, hand: Hand) -> Band:
        least = hand.strength * self.sign // 10 * 10
        return Band((least * self.sign,), f"total {least} to {least + 9}".replace("-", "\N{MINUS SIGN}"))

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        return sorted((card for card in cards if points(card) * self.sign > 0), key=lambda card: -abs(points(card)))

    def is_worth_aiming_at(self, cards: Sequence[Card]) -> bool:
        return sum(map(points, cards)) * self.sign > 0


@dataclass(frozen=True)
class BlackMinusRed(RedMinusBlack):
    sign = -1
    beats = ("is lower than", "are lower than")

    @property
    def share_id(self) -> str:
        return "low"


@dataclass(frozen=True)
class ZebrasOnly(InPlaceOfHigh):
    id = "zebras-only"
    sees_suits = sees_colours = True

    @property
    def size(self) -> int:
        return 5

    @property
    def may_go_unwon(self) -> bool:
        return True

    @cached_property
    def _ladder(self) -> Ladder:
        return replace(high_ladder(Options(pack=self.options.pack)), rungs=(ZEBRA,))

    def best(self, cards: Holding) -> Hand | None:
        if zebra := self._ladder.best_of([ZEBRA], cards):
            return plain_hand(_A_ZEBRA, zebra.name, zebra.cards, zebra.key)
        return (
            replace(plain_hand(_A_ZEBRA, "no zebra", from_the_top(cards.own), ()), qualifies=False)
            if cards.own
            else None
        )

    def score(self, cards: Holding) -> int | None:
        """Few hands are striped even by the loosest count, and only those are searched."""
        colours = [card.is_red for card in sorted(cards.own, key=lambda card: card.rank)]
        stripes = 1 + sum(map(ne, colours, colours[1:]))
        is_paired = len({card.rank for card in cards.own}) < len(colours)
        may_be = (
            len(colours) > self.size
            if is_paired
            else stripes + any(card.rank == ACE for card in cards.own) >= self.size
        )
        return super().score(cards) if may_be else None

    def worth(self, hand: Hand | None) -> int | None:
        return super().worth(hand) if hand and hand.qualifies else None

    @property
    def winner(self) -> str:
        return "best zebra"

    @property
    def what_counts(self) -> str:
        return "zebra"

    @property
    def rules(self) -> tuple[str, ...]:
        return ("A zebra is five different ranks whose colors alternate from the top down.",)

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        kept: list[Card] = []
        for card in from_the_top(cards):
            if not kept or (card.is_red != kept[-1].is_red and card.rank != kept[-1].rank):
                kept.append(card)
        return kept
