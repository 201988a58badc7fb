"""The cards and money on the table at one moment."""

from dataclasses import dataclass, field
from itertools import compress
from typing import Any, TypeVar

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
    put_in: int | None = None  # where it was given, `all_in` follows from it
    legs: int = 0
    lives: int | None = None  # None: all that a player starts with
    bet: int | None = None  # against the pot
    called: str = ""  # the name of their hand, given in place of its cards
    is_offsuit: bool = False  # their two cards with no suit are known to differ in it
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
    returned: tuple[tuple[str, int], ...] = ()  # a bet that nobody matched, by its owner; no part of `pot`
    # How much was left unsaid. For any of these, go through `showdown.decide`.
    is_loose: bool = False  # a hand is only named, or a card has no suit
    is_laid_down: bool = False  # the hands hold only the cards that they play
    may_share: bool = False  # so two of them may hold the same table card
    assumed: tuple[str, ...] = field(default=(), compare=False)  # sentences

    @property
    def whole_pot(self) -> int:
        return self.pot + sum(cents for _, cents in self.returned)

    @property
    def has_stakes(self) -> bool:
        return any(seat.put_in is not None for seat in self.seats)


T = TypeVar("T", Seat, Position)


def changed(each: T, **fields: Any) -> T:
    """As `dataclasses.replace`, in a fraction of the time."""
    return type(each)(*(vars(each) | fields).values())
