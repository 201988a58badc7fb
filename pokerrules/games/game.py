"""A game as its data file states it. A key in the file is a field's name, with hyphens."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

SOURCES = ("home", "parlett", "card-room", "dealer")
FAMILIES = {
    "draw": "Draw games",
    "stud": "Stud games",
    "follow": "Following cards",
    "baseball": "The baseball family",
    "table": "Table cards",
    "short": "Short hands",
    "oddity": "Not strictly poker",
}


@dataclass(frozen=True)
class Form:
    """Another way to deal a game, used `when` these options are set."""

    when: Mapping[str, Any]
    deal: str = ""
    most_players: int | None = None
    names: tuple[str, ...] = ()  # calling the game by one of these chooses this form


@dataclass(frozen=True)
class Variation:
    """A way that some tables play, which options can express."""

    name: str  # completes "A table that plays ...": "queens wild as well"
    options: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    source: str  # one of SOURCES
    family: str  # one of FAMILIES
    deal: str  # see `deal.py`
    aliases: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    forms: tuple[Form, ...] = ()
    most_players: int | None = None  # only where the game allows fewer than its pack could serve

    # Mechanisms, each written once and chosen by name.
    wild_rule: str = ""  # how the deal makes cards wild: see `wild_rules.py`
    wild_now: tuple[str, ...] = ()  # what that rule makes wild, where no card of the deal decides it
    bonus_rank: str = ""  # dealt up, it earns an extra card
    change_rank: str = ""  # turned up, it lets its owner replace a wild rank
    bust_rank: str = ""  # in the extra hand, it makes all who held pay
    out_on_second: str = ""  # a second up card of this suit puts a player out
    layout: str = ""  # "cross" or "extra-hand", where the table cards are not one shared row
    laid_face_down: bool = False  # the table cards are dealt with the hands, and turned later
    ranking: str = ""  # in place of poker hands: see `own_rankings.py` and `races.py`

    # Words that the site, the sheets and the command line share.
    summary: str = ""  # one line
    call: str = ""  # the fifteen seconds that the dealer says aloud
    wild: str = ""  # what is wild, in a phrase
    wins: str = ""  # who wins, in a phrase
    trap: str = ""  # the mistake that newcomers make
    cost: int = 1  # 1 cheap, 2 middling, 3 dear
    difficulty: int = 1  # 1 easy, 2 middling, 3 tricky
    variations: tuple[Variation, ...] = ()
