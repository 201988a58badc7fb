"""Every game, read from its data file."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from pokerrules.games.game import FAMILIES, SOURCES, Form, Game, Variation
from pokerrules.option_text import read_options
from pokerrules.spelling import Names, folded

CUSTOM = "custom"
_DATA = files("pokerrules.games") / "data"  # in the browser, this is inside a zip


def all_games() -> tuple[Game, ...]:
    """The named games, by family and then by name. The dealer's own, `CUSTOM`, is not among them."""
    games = (_load(id) for id in _ids() if id != CUSTOM)
    return tuple(sorted(games, key=lambda game: (list(FAMILIES).index(game.family), game.name)))


def find_game(name: object) -> Game:
    """A game by its id, name or other name."""
    if isinstance(name, str) and name in _ids():
        return _load(name)  # the usual case reads one file, not all of them
    return _names().find(name)


def options_in_name(name: object) -> Mapping[str, Any]:
    """The options that a game's name implies: "three-card stud" is Three-Card Poker with form=stud."""
    for form in find_game(name).forms:
        if any(folded(known) == folded(str(name)) for known in form.names):
            return form.when
    return {}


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
    data = tomllib.loads((_DATA / f"{id}.toml").read_text(encoding="utf-8"))
    fields: dict[str, Any] = {
        key.replace("-", "_"): tuple(value) if isinstance(value, list) else value for key, value in data.items()
    }
    game = Game(id=id, **fields)
    if game.family not in FAMILIES or game.source not in SOURCES:
        raise ValueError(f"{id}.toml: the family is one of {list(FAMILIES)}, and the source one of {SOURCES}")
    return replace(
        game,
        options=read_options(game.options),
        forms=tuple(
            Form(read_options(form["when"]), form.get("deal", ""), form.get("most-players"), (*form.get("names", ()),))
            for form in data.get("forms", ())
        ),
        variations=tuple(Variation(each["name"], read_options(each["options"])) for each in data.get("variations", ())),
    )
