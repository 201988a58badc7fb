"""Every game of the book, read from its data file."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from pokerrules.basics.spelling import Names, folded
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.recipe import read_recipe
from pokerrules.games.renown import RENOWN
from pokerrules.parts.option_layers import merge_layers

_DATA = files("pokerrules.games") / "data"  # in the browser, this is inside a zip


def all_games() -> tuple[Game, ...]:
    """The named games, the best known first. The dealer's own, `CUSTOM`, is not among them."""
    games = (_load(id) for id in _ids() if id != CUSTOM)
    return tuple(sorted(games, key=lambda game: (RENOWN.get(game.id, len(RENOWN)), game.name)))


def find_game(name: object) -> Game:
    """A game by its id, name or other name, or from its recipe."""
    if isinstance(name, Mapping):
        return read_recipe(name, _as_called)
    if isinstance(name, str) and name in _ids():
        return _load(name)  # the usual case reads one file, not all of them
    return _names().find(name)


def options_in_name(name: object) -> Mapping[str, Any]:
    """The options that a game's name implies: "three-card stud" is Three-Card Poker with form=stud."""
    for form in () if isinstance(name, Mapping) else find_game(name).forms:
        if any(folded(known) == folded(str(name)) for known in form.names):
            return form.when
    return {}


def _as_called(name: object) -> Game:
    game = find_game(name)
    return replace(game, options=merge_layers([game.options, options_in_name(name)]))


@cache
def _ids() -> tuple[str, ...]:
    return tuple(sorted(file.name.removesuffix(".toml") for file in _DATA.iterdir() if file.name.endswith(".toml")))


@cache
def _names() -> Names[Game]:
    games = (*all_games(), _load(CUSTOM))
    return Names("a game that we know", "unknown-game", [(game, names_of(game)) for game in games])


def names_of(game: Game) -> tuple[str, ...]:
    return game.id, game.name, *game.aliases, *(name for form in game.forms for name in form.names)


@cache
def _load(id: str) -> Game:
    return read_recipe(
        tomllib.loads((_DATA / f"{id}.toml").read_text(encoding="utf-8")), _load_parent, id, f"{id}.toml"
    )


def _load_parent(id: object) -> Game:
    """By its id alone, since finding other names would load every game, this one among them."""
    return _load(Names("the id of a game", "unknown-game", [(each, [each]) for each in _ids()]).find(id))
