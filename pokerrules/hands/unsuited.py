"""Poker hands in which some cards came with no suit: what they surely make, and what suits might make of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from pokerrules.basics.cards import JOKER, SUITS, Card, bare_card, card_of
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import Ladder, shared_ladder
from pokerrules.hands.holding import Held, Holding
from pokerrules.hands.lows import LowLadder

SIGN_OF_A_FLUSH = 3  # with fewer of its suits given than this, a hand is taken not to be one


def may_be(bare: Card, unlisted: Counter[Card]) -> list[Card]:
    return [each for suit in SUITS if unlisted[each := card_of(bare.rank, suit)]]


@dataclass
class Unsuited:
    cards: Holding
    unlisted: Counter[Card]  # the cards of the pack that nobody was said to hold
    is_offsuit: bool = False  # the player's own cards differ in suit

    @cached_property
    def bare(self) -> list[Held]:
        """A wild card's suit is nothing to it."""
        return [held for held in self.cards.cards if held.card.is_bare and not held.power]

    @property
    def wanted(self) -> tuple[Card, ...]:
        return tuple([held.card for held in self.bare])

    def known(self, *added: Held) -> Holding:
        """Without the bare cards."""
        return self._holding([*(held for held in self.cards.cards if held.power or not held.card.is_bare), *added])

    def widened(self) -> Holding:
        """With each bare card in every suit that it might have, so that no true hand is better."""
        every = (held._replace(card=card) for held in self.bare for card in may_be(held.card, self.unlisted))
        return self.known(*dict.fromkeys(every))

    def wild_with(self, held: Held) -> Holding:
        return self._holding([*(each for each in self.cards.cards if each.power), held])

    def _holding(self, cards: Sequence[Held]) -> Holding:
        own, table = (tuple([held.card for held in cards if held.own == mine]) for mine in (True, False))
        unpaid = tuple([held.card for held in cards if not held.power and held.card in self.cards.wild])
        return replace(self.cards, own=own, table=table, unpaid=unpaid)

    def near_flushes(self, size: int) -> Iterator[tuple[Holding, list[Card]]]:
        """Each way for a few bare cards to join a suit that is nearly a flush, and which cards those are."""
        given = [held for held in self.cards.cards if not held.card.is_bare and held.card is not JOKER]
        for suit in SUITS:
            if sum(bool(held.power) or held.card.suit == suit for held in given) < SIGN_OF_A_FLUSH:
                continue
            able = [held for held in self.bare if self.unlisted[card_of(held.card.rank, suit)]]
            for count in range(1, size - SIGN_OF_A_FLUSH + 1):
                for some in combinations(able, count):
                    if not self.is_offsuit or sum(held.own for held in some) < 2:
                        suited = (held._replace(card=card_of(held.card.rank, suit)) for held in some)
                        yield self.known(*suited), [held.card for held in some]


def sure_high(ladder: Ladder, cards: Unsuited) -> Hand:
    """A bare card makes no flush, unless all the rest are wild and any suit would do."""
    by_suit = [rung for rung in ladder.rungs if rung.sees_suits(ladder.scale)]
    hands = [ladder.best_of([rung for rung in ladder.rungs if rung not in by_suit], cards.cards)]
    hands += [_best(ladder, by_suit, each) for each in (cards.known(), *map(cards.wild_with, cards.bare))]
    return max(filter(None, hands), key=lambda hand: hand.strength)


def possible_highs(ladder: Ladder, cards: Unsuited) -> Iterator[tuple[Hand, list[Card]]]:
    """The best that suits could make, each with the bare cards that it would take."""
    flushes = [rung for rung in ladder.rungs if rung.suited]
    for holding, used in cards.near_flushes(ladder.scale.size) if flushes else ():
        if hand := _best(ladder, flushes, holding):
            yield hand, [card for card in used if any(each.rank == card.rank for each in hand.cards)]
    freaks = [rung for rung in ladder.rungs if not rung.suited and rung.sees_suits(ladder.scale)]
    if freaks and (hand := _best(ladder, freaks, cards.widened())):
        yield hand, list(cards.wanted)


def _best(ladder: Ladder, classes: Iterable[HandClass], cards: Holding) -> Hand | None:
    return ladder.best_of(classes, cards) if cards.makes(ladder.scale.size) else None


def low_without_flushes(low: LowLadder, cards: Unsuited) -> Hand:
    ladder = low.ladder
    plain = shared_ladder(tuple(rung for rung in ladder.rungs if not rung.suited), ladder.scale)
    return low.rated(LowLadder(plain, low.limit).best(cards.cards))


def may_be_a_flush(hand: Hand, cards: Unsuited) -> bool:
    """For a low, in which a wild card keeps out of any flush."""
    given = [card for card in hand.cards if not card.is_bare]
    if any(hand.wild) or len(given) < SIGN_OF_A_FLUSH or len({card.suit for card in given}) > 1:
        return False
    return all(cards.unlisted[card_of(card.rank, given[0].suit)] for card in hand.cards if card.is_bare)


def as_given(hand: Hand) -> Hand:
    """Among cards with no suits, a wild card plays as a rank."""
    naturals = [card for card, wild in zip(hand.cards, hand.wild, strict=True) if not wild]
    if not any(card.is_bare for card in hand.cards) or (
        hand.hand_class.suited and not all(c.is_bare for c in naturals)
    ):
        return hand
    pairs = zip(hand.cards, hand.plays_as, strict=True)
    return replace(
        hand, plays_as=tuple(card if card.rank == to.rank else bare_card(to.rank, to.suit) for card, to in pairs)
    )
