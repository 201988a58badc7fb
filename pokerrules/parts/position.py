"""The cards and money on the table at one moment."""

from dataclasses import dataclass, field
from itertools import compress

from pokerrules.basics.cards import Card

BOTH = "both"


@dataclass(unsafe_hash=True)  # never changed, but a frozen class takes four times as long to make
class Seat:
    name: str
    cards: tuple[Card, ...]  # in the order received
    down: tuple[bool, ...]
    folded: bool = False
    declare: str | None = None  # a share's id, or BOTH
    unpaid: tuple[Card, ...] = ()
    named: int | None = None  # a rank
    all_in: int | None = None
    legs: int = 0
    lives: int | None = None  # None: all that a player starts with
    bet: int | None = None  # against the pot
    guessed_down: bool = field(default=False, compare=False)  # `down` comes from the deal, as no brackets were given

    @property
    def up_cards(self) -> tuple[Card, ...]:
        return tuple([card for card, down in zip(self.cards, self.down, strict=True) if not down])

    @property
    def hole_cards(self) -> tuple[Card, ...]:
        return tuple(compress(self.cards, self.down))


@dataclass(unsafe_hash=True)
class Position:
    seats: tuple[Seat, ...]  # from the dealer's left
    table: tuple[Card, ...] = ()
    common: Card | None = None
    wild_now: tuple[str, ...] | None = None  # what the host says is wild, as entries of `wild`
    pot: int = 100
    chip: int = 1
