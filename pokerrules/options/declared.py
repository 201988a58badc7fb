"""The options that a game is made of. A field's public id is its name with hyphens."""

from dataclasses import dataclass, fields
from typing import Any, Final, Literal

POT: Final = "pot"  # as a price: match the pot
Price = int | Literal["pot"]


@dataclass(frozen=True)
class Options:
    # The pack and its wild cards
    pack: str = "standard"
    jokers: int = 0
    joker: str = "wild"
    wild: tuple[str, ...] = ()
    ace_is_lowest: bool = False

    # What beats what
    natural_beats_wild: bool = False
    freaks: tuple[str, ...] = ()  # class ids, best first; "all" and the other groups are spelt out
    royal_beats_five_of_a_kind: bool = False
    dogs_beat_cats: bool = False
    flush_beats_full_house: bool = False
    straight_beats_flush: bool = False
    trips_beat_straight: bool = False
    straights_and_flushes: bool = True
    natural_royal_on_top: bool = False
    loose_skeet: bool = False
    ace_low_runs: bool = True
    hand_size: int = 5
    use: str = "any"

    # Who takes the pot
    split: str = "high"
    low: str = "ace-to-six"
    low_limit: int | None = None
    wilds_in_low: bool = True
    declare: bool = False
    piggy_ties: str = "lose"
    lone_declarer: str = "wins"

    # Particular games
    queens_wild: bool = False
    centre_card: bool = False
    centre_in_low: str = "barred"
    form: str | None = None  # None: draw, unless a showdown's cards show stud
    draw: bool = False
    variations: tuple[str, ...] = ()  # ids of those of the game's variations that change its recipe

    # Prices, in cents or as POT
    wild_price: Price = 5
    change_price: int = 5
    stake: int = 50
    penalty: Price = 75
    cap: int | None = None

    def cents(self, price: Price, pot: int) -> int:
        """What a price comes to, with this much in the pot."""
        return price if isinstance(price, int) else min(pot, self.cap or pot)


DEFAULTS = Options()
OPTION_IDS = tuple(each.name.replace("_", "-") for each in fields(Options))


def value_of(options: Options, id: str) -> Any:
    return getattr(options, id.replace("-", "_"))
