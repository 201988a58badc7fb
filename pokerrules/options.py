"""The options that a game is made of. A field's public id is its name with hyphens."""

from dataclasses import dataclass, fields
from typing import Any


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

    # Prices, in cents
    wild_price: int = 5
    change_price: int = 5
    stake: int = 50
    penalty: int = 75

    @property
    def sides(self) -> tuple[str, ...]:
        """The sides that the pot is played for; an odd chip goes to the first."""
        return tuple(self.split.split("-"))


DEFAULTS = Options()
OPTION_IDS = tuple(each.name.replace("_", "-") for each in fields(Options))


def value_of(options: Options, id: str) -> Any:
    return getattr(options, id.replace("-", "_"))
