"""The cards that have come face up, in the order that they came."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.parts.deal import Deal
from pokerrules.parts.position import Position, Seat

TABLE = ""  # as an owner; no player's name is empty


class Exposed(NamedTuple):
    card: Card
    owner: str  # a player's name, or TABLE
    so_far: tuple[Card, ...]  # all that the owner then shows, this card last; so a table card's spot is its length


def shown(deal: Deal, seat: Seat) -> tuple[Card, ...]:
    """A player's cards that were dealt or turned face up."""
    return seat.cards[: deal.turned] if deal.turned else seat.up_cards


@dataclass
class Exposures:
    """A position's exposed cards, worked out only if some effect goes through them."""

    deal: Deal
    position: Position
    _cards: list[Exposed] | None = None

    def __iter__(self) -> Iterator[Exposed]:
        self._cards = self._cards or _in_order(self.deal, self.position)
        return iter(self._cards)


def _in_order(deal: Deal, position: Position) -> list[Exposed]:
    """Up cards go round the table, and table cards come between the rounds as the deal says."""
    hands = [(seat.name, shown(deal, seat)) for seat in position.seats]
    table = position.table if deal.table_size or not deal.steps else ()
    rounds = max([len(cards) for _, cards in hands], default=0)
    exposures = deal.exposures
    exposures += "u" * (rounds - exposures.count("u")) + "t" * (len(table) - exposures.count("t"))
    exposed: list[Exposed] = []
    ups = spots = 0
    for kind in exposures:
        if kind == "u":
            ups += 1
            exposed += [Exposed(cards[ups - 1], name, cards[:ups]) for name, cards in hands if len(cards) >= ups]
        elif (spots := spots + 1) <= len(table):
            exposed.append(Exposed(table[spots - 1], TABLE, table[:spots]))
    return exposed
