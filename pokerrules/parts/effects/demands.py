"""What an effect may call for when a card comes face up. The dealer and the checker know these, and no effect."""

from typing import NamedTuple

from pokerrules.options.declaration import Price


class PayOrFold(NamedTuple):
    price: Price


class PayForWild(NamedTuple):
    """Unpaid, the card plays at face value."""

    price: Price


class ExtraCard(NamedTuple):
    face: str  # "d", or "?" where its owner chooses


class ChangeWild(NamedTuple):
    """The owner may replace one of the wild ranks."""

    price: int
    wild: tuple[str, ...]
    barred: tuple[str, ...]  # ranks that can't be made wild


class CentreCard(NamedTuple):
    """A card is dealt face up to the middle."""


Demand = PayOrFold | PayForWild | ExtraCard | ChangeWild | CentreCard
