"""One table's house rules, and what they make of each game."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.games.game import Game
from pokerrules.games.live_options import acts
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import FIXED
from pokerrules.house.advice import completed, playable
from pokerrules.options.declared import LISTS, OPTIONS, value_of
from pokerrules.parts.option_layers import merge_layers, write_options

Layer = Mapping[str, Any]  # options as `read_options` gives them
FOR_HIGH_LOW = ("declare", "low-limit")  # chosen for all games, these mean all high-low games


@dataclass(frozen=True)
class OwnGame:
    """A game of the book or a recipe, with options. One that has no deal is in words only: its notes are all of it."""

    name: str
    deal: Game = field(compare=False)
    options: Layer = field(default_factory=dict)  # its own
    notes: str = ""
    house_options: Layer | None = None  # the choices for all games that it follows; None: it is complete in itself
    written: object = field(init=False)  # what `deal` is compared by

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", completed(self.deal, self.options))
        object.__setattr__(self, "written", self.deal.written)

    @property
    def is_judged(self) -> bool:
        return bool(self.deal.recipe.deal.steps)

    @property
    def follows_house(self) -> bool:
        return self.house_options is not None

    @cached_property
    def rules(self) -> Rules:
        house = House(options=self.house_options or {}, by_game={self.deal.id: self.options})
        return rules_under(house, self.deal)

    @cached_property
    def complete(self) -> "OwnGame":
        """As a link or the checker has it: the house's choices are written in, and idle options left out."""
        return replace(self, options=differences(self.rules), house_options=None) if self.follows_house else self

    def following(self, shared: Layer) -> "OwnGame":
        """The same rules, as a game that follows this house: it sets for itself only what the house would not give."""
        if not self.is_judged:
            return self
        wanted = differences(self.rules)
        own: dict[str, Any] = {id: [] if id in LISTS else value_of(self.rules.options, id) for id in shared} | wanted
        for id in shared:
            fewer = {other: value for other, value in own.items() if other != id}
            with suppress(PokerError):
                if differences(replace(self, options=fewer, house_options=shared).rules) == wanted:
                    own = fewer
        return replace(self, options=own, house_options=shared)


@dataclass(frozen=True)
class House:
    name: str = ""
    options: Layer = field(default_factory=dict)  # for all games
    by_game: Mapping[str, Layer] = field(default_factory=dict)  # by a game's id
    games: tuple[Game, ...] = ()  # those that this table plays; none: any
    own_games: tuple[OwnGame, ...] = ()
    ante: int | None = None  # money is in cents, and None is "not said"
    min_bet: int | None = None
    max_bet: int | None = None
    raises: int | None = None  # the most in one betting round
    chip: int | None = None  # the smallest
    notes: str = ""

    def __post_init__(self) -> None:
        games = (
            replace(own, house_options=self.options) if own.house_options not in (None, self.options) else own
            for own in self.own_games
        )
        object.__setattr__(self, "own_games", tuple(games))

    @property
    def judged_games(self) -> tuple[OwnGame, ...]:
        """Its own games, but for those in words only."""
        return tuple(own for own in self.own_games if own.is_judged)

    @property
    def title(self) -> str:
        return self.name or "Our house rules"


def options_for(house: House, game: Game) -> dict[str, Any]:
    """What a request for this game says in this house.

    A choice for the game itself always holds, and takes the place of the one for all games, even in a list.
    A choice for all games holds wherever it fits, and is left out where it would spoil or redefine the game.
    """
    options = completed(game, house.by_game.get(game.id, {}))
    for id in OPTIONS:
        if id in house.options and id not in options and not _defines(game, id):
            value = house.options[id]
            if isinstance(value, list):
                value = [entry for entry in value if _fits(game, options, id, [entry])]
                options |= {id: value} if value else {}
            elif _fits(game, options, id, value):
                options[id] = value
    return options


def rules_under(house: House, game: Game) -> Rules:
    return rules_for(game, options_for(house, game))


def differences(rules: Rules) -> dict[str, Any]:
    """The options that make these rules play otherwise than their game does in the book."""
    added = [id for id in rules.options.variations if id not in rules.game.options.get("variations", ())]
    variations = {"variations": added} if added else {}  # the options that these bring go without saying
    changed = variations | write_options(rules.options, base=rules_for(rules.game, variations).options)
    return {id: value for id, value in changed.items() if acts(id, rules)}


def live_options(rules: Rules) -> dict[str, Any]:
    """The least that a request must say to be judged by these rules. Lessons use it, so as to name no idle rule."""
    return completed(rules.game, differences(rules))


def adopt(house: House, game: Game, options: Layer) -> House:
    """The house, now playing this game with these options too."""
    now = options_for(house, game)
    wanted = merge_layers([{id: now[id] for id in options if id in now}, options])
    own = {**house.by_game.get(game.id, {}), **wanted}
    playable(game, own)
    return replace(house, by_game={**house.by_game, game.id: own})


def keep_game(house: House, game: OwnGame, instead_of: OwnGame | None = None) -> House:
    """The house with one more game of its own, or with this one in another's place."""
    games = [game if own is instead_of else own for own in house.own_games]
    return replace(house, own_games=(*games, *(() if instead_of else (game,))))


def _defines(game: Game, id: str) -> bool:
    """Razz is not Razz without its low, nor Twenty-Card Poker with a joker. Lists add to a game's own."""
    return (id in game.options or (id == "jokers" and "pack" in game.options)) and id not in LISTS


def _fits(game: Game, options: Layer, id: str, value: Any) -> bool:
    try:
        rules = rules_for(game, options, {id: value})
    except PokerError:
        return False
    return not _spoils(rules, id) and (id != "wild" or _can_come_up(rules, value[0]))


def _spoils(rules: Rules, id: str) -> bool:
    """Whether a choice for all games would make another game of this one's shares."""
    heeding = [share for share in rules.shares if id in share.ranking.heeds]
    if id in ("wild", "jokers"):  # a game of points has no place for them
        return not heeding
    if id in FOR_HIGH_LOW:  # and not for a high spade, a badugi or a total
        return len(rules.shares) > 1 and not rules.is_high_low
    return id == "wilds-in-low" and any("wild" in share.own_options for share in heeding)


def _can_come_up(rules: Rules, wild: str) -> bool:
    if wild in FIXED:
        return not FIXED[wild][1].isdisjoint(full_pack(rules.options))
    return wild != "first-up-rank" or not rules.deal.steps or "u" in rules.deal.exposures
