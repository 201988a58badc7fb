"""The cards and money on the table at one moment."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from pokerrules.cards import Card


@dataclass(frozen=True)
class Seat:
    name: str
    cards: tuple[Card, ...]  # in the order received
    down: tuple[bool, ...]
    folded: bool = False
    declare: str | None = None  # "high", "low" or "both"
    unpaid: tuple[Card, ...] = ()
    named: int | None = None  # a rank
    all_in: int | None = None

    @property
    def up_cards(self) -> tuple[Card, ...]:
        return tuple(card for card, down in zip(self.cards, self.down, strict=True) if not down)

    @property
    def hole_cards(self) -> tuple[Card, ...]:
        return tuple(card for card, down in zip(self.cards, self.down, strict=True) if down)


@dataclass(frozen=True)
class Position:
    seats: tuple[Seat, ...]  # from the dealer's left
    table: tuple[Card, ...] = ()
    common: Card | None = None
    wild_now: tuple[str, ...] | None = None  # what the host says is wild, as entries of `wild`
    pot: int = 100
    chip: int = 1

    def up_cards(self) -> Iterator[tuple[Seat, tuple[Card, ...]]]:
        """Every up card in the order dealt, as its owner and the cards that they then show, that card last."""
        showing = [[(seat, ups[: n + 1]) for n in range(len(ups))] for seat in self.seats for ups in [seat.up_cards]]
        return (dealt for one_round in zip_longest(*showing) for dealt in one_round if dealt)
