"""The cards from which one player makes a hand, and what each may stand for."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from pokerrules.cards import JOKER, Card

NATURAL, WILD, BUG = range(3)


class Held(NamedTuple):
    card: Card
    power: int  # NATURAL, WILD or BUG
    own: bool  # False for a table card


class Holding(NamedTuple):
    cards: tuple[Held, ...]
    own_to_play: int | None = None  # exactly this many of the player's own cards must play


def holding(
    own: Iterable[Card],
    table: Iterable[Card] = (),
    wild: Container[Card] = (),
    bug: bool = False,
    own_to_play: int | None = None,
    unpaid: Iterable[Card] = (),
) -> Holding:
    """Jokers are always wild: fully, unless they are the `bug`. An `unpaid` card is only what it says."""
    joker = BUG if bug else WILD
    cards = [
        Held(card, joker if card is JOKER else WILD if card in wild else NATURAL, is_own)
        for is_own, some in ((True, own), (False, table))
        for card in some
    ]
    for card in unpaid:  # one copy at a time, since a Pinochle hand may have paid for the other
        if (paid := Held(card, WILD, True)) in cards:
            cards[cards.index(paid)] = Held(card, NATURAL, True)
    return Holding(tuple(cards), own_to_play)
