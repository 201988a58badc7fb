"""A game: the recipe that it is played by, and the words that go with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pokerrules.basics.words import listed
from pokerrules.parts.deal import Deal
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.keys import Line
from pokerrules.parts.layout import Layout
from pokerrules.parts.option_words import phrase
from pokerrules.parts.rankings.high import High
from pokerrules.parts.shares import Share, plain_share

CUSTOM = "custom"  # the id of the dealer's own game, and of any recipe that is not in the book
SOURCES = ("home", "parlett", "card-room", "usual", "dealer")
FAMILIES = {
    "draw": "Draw, and Pass the Trash",
    "stud": "Stud",
    "wild": "Stud with wild cards",
    "follow": "Follow the Queen games",
    "baseball": "Baseball games",
    "chicago": "Chicago games",
    "picking": "Roll your own, or buy it",
    "holdem": "Hold'em",
    "omaha": "Omaha",
    "table": "Cards in the middle",
    "guts": "Guts",
    "lowball": "Lowball and Badugi",
    "short": "One to four cards",
    "oddity": "Not strictly poker",
}

Changes = Mapping[str, Any]  # new values for some fields of a `Recipe`
Stated = Mapping[str, Any]  # the keys that state rules, as a recipe writes them


@dataclass(frozen=True, eq=False)
class Recipe:
    """A game's parts as its keys state them. `rules_for` puts them together with the options."""

    deal: Deal = field(default_factory=Deal)
    layout: Layout = field(default_factory=Layout)
    lines: tuple[Line, ...] | None = None  # None: the layout's
    line_words: str = ""
    shares: tuple[Share, ...] = (plain_share(High()),)
    effects: tuple[Effect, ...] = ()
    unwon: str = "stays"
    must_show: bool = False
    losers: str = ""  # "match" or "penalty", where those who hold and lose pay
    dummy: bool = False
    legs: int = 0  # how many take the pot, where holding alone earns one
    rounds: tuple[Mapping[str, Any], ...] = ()  # the options of each {hold-or-drop}, where each has a showdown
    laid_face_down: bool = False  # the table cards are dealt with the hands, and turned later
    most_players: int | None = None  # only where the game allows fewer than its pack could serve

    @property
    def round(self) -> Mapping[str, Any]:
        """The options of the round that is judged."""
        return self.rounds[-1] if self.rounds else {}


@dataclass(frozen=True)
class Form:
    """Another way to deal a game, used `when` these options are set."""

    when: Mapping[str, Any]
    changes: Changes
    names: tuple[str, ...] = ()  # calling the game by one of these chooses this form
    stated: Stated = field(default_factory=dict)


@dataclass(frozen=True)
class Variation:
    """A way that some tables play."""

    name: str  # completes "A table that plays ...": "queens wild as well"
    options: Mapping[str, Any]  # all that a request must add to play it
    id: str = ""  # if it changes the recipe: what the option `variations` calls it
    changes: Changes = field(default_factory=dict)
    brings: Mapping[str, Any] = field(default_factory=dict)  # the options that come with those changes
    stated: Stated = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    recipe: Recipe
    written: str | Mapping[str, Any]  # as the `game` of a request: its id, or its recipe if it is not in the book
    options: Mapping[str, Any] = field(default_factory=dict)
    forms: tuple[Form, ...] = ()
    variations: tuple[Variation, ...] = ()
    stated: Stated = field(default_factory=dict)  # with those that it inherits, so that it needs no `like`

    # What the site, the sheets and the command line share. A recipe may leave the words out.
    aliases: tuple[str, ...] = ()
    source: str = "dealer"  # one of SOURCES
    family: str = "oddity"  # one of FAMILIES
    summary: str = ""  # one line
    call: str = ""  # the fifteen seconds that the dealer says aloud
    wild: str = ""  # what is wild, in a phrase
    wins: str = ""  # who wins, in a phrase
    trap: str = ""  # the mistake that newcomers make
    cost: int = 1  # 1 cheap, 2 middling, 3 expensive
    difficulty: int = 1  # 1 easy, 2 middling, 3 tricky

    @property
    def in_the_book(self) -> bool:
        """Whether it has a page."""
        return self.id != CUSTOM

    @property
    def is_a_flop_game(self) -> bool:
        return self.family in ("holdem", "omaha")

    def phrase(self, id: str, value: Any) -> str:
        """Completes "A table that plays ...", for any option: `variations` too."""
        if id != "variations":
            return phrase(id, value)
        names = {each.id: each.name for each in self.variations}
        return listed(names.get(each, each) for each in value) or "none of its variations"
