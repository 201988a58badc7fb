"""What the declaration of an option says."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, Final, Literal, NamedTuple

POT: Final = "pot"  # as a price: match the pot
Price = int | Literal["pot"]
Request = dict[str, Any]

# "ruling": ours, where the sources are silent or disagree. "variation": some tables judge the same cards otherwise.
# "deal": it changes the cards, the play or what the pot is for. "price": an amount in cents.
Kind = Literal["ruling", "variation", "deal", "price"]

# The editor's folds, for the choices that a house can make for all games at once.
FOLDS = WILD_CARDS, FREAK_HANDS, HIGH_LOW, RUNS, TWISTS = (
    "Wild cards",
    "Freak hands",
    "High-low games",
    "Straights and flushes",
    "Twists and prices",
)
UP_FRONT = "Up front"


class Choice(NamedTuple):
    value: Any
    label: str  # on a button, under the option's title
    phrase: str  # completes "A table that plays ..."
    rule: str = ""  # a sentence, for a puzzle whose answer hangs on it
    names: tuple[str, ...] = ()  # other ways to type it
    example: Request | None = None  # in place of the option's


class Bill(NamedTuple):
    """What a price buys, and how it comes to be paid in the option's example."""

    purpose: str  # follows the amount
    paid: str  # a sentence, with a place for the {amount}
    times: int = 1
    caps: str = ""  # if it only limits another price: that one's id
    least: int = 0
    may_be_the_pot: bool = False


class Option(NamedTuple):
    kind: Kind
    title: str
    choices: tuple[Choice, ...] = ()  # the default first. Packs, wild cards and freaks are listed in hands/.
    names: tuple[str, ...] = ()  # other ways to type its id
    bill: Bill | None = None
    example: Request | None = None  # a showdown that any other choice changes, or in which the price is paid

    # It acts where a part of the game `heeds` it, and all of these hold.
    classes: tuple[str, ...] = ()  # each could be held; of ids parted by spaces, any one
    with_wild: Literal["", "cards", "ranks"] = ""  # "ranks": jokers are not enough
    unless: Mapping[str, Any] = {}  # other options, each with a value under which it is idle

    fold: str = ""  # with none, it makes a game what it is, and no house chooses it for all games at once
    reorders: bool = False  # the order of the ladder shows it
    is_rare: bool = False  # nobody plays it without saying so before the deal
    parts_say_it: bool = False  # the call has it from the parts' own words, and not as fine print

    @property
    def per_game(self) -> bool:
        return not self.fold


def declared(kind: Kind, title: str, *choices: Choice, default: Any = (), **more: Any) -> Any:
    """A field of `Options`. `more` is any other field of `Option`."""
    option = Option(kind, title, choices, **more)
    return field(default=choices[0].value if choices else default, metadata={"option": option})


def showdown(*hands: str | Request, game: str = "custom", table: str = "", **options: Any) -> Request:
    players = [
        {"name": name, **({"cards": hand} if isinstance(hand, str) else hand)}
        for name, hand in zip(("Ann", "Bob", "Cy"), hands, strict=False)
    ]
    return {"game": game, "players": players, "table": table, "options": options}
