"""Every game of the book, read from its data file."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import LONGEST_NAME, Names, folded
from pokerrules.basics.words import capital, quoted
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.recipe import read_recipe
from pokerrules.games.renown import RENOWN
from pokerrules.parts.option_layers import merge_layers

_DATA = files("pokerrules.games") / "data"  # in the browser, this is inside a zip
_EIGHT_OR_BETTER = {"low": "ace-to-five", "low-limit": 8}
_MOST_HINTS = 3


def all_games() -> tuple[Game, ...]:
    """The named games, the best known first. The dealer's own, `CUSTOM`, is not among them."""
    games = (_load(id) for id in _ids() if id != CUSTOM)
    return tuple(sorted(games, key=lambda game: (RENOWN.get(game.id, len(RENOWN)), game.name)))


class Called(NamedTuple):
    """A game as somebody called it."""

    game: Game
    options: Mapping[str, Any]  # those in its name: "three-card stud" is Three-Card Poker with form=stud
    names_a_split: bool = False  # the name says how the pot is split, and is no game's own


def find_game(name: object) -> Game:
    """A game by its id, name or other name, or from its recipe. For a name that may change its rules, `as_called`."""
    game, options, names_a_split = as_called(name)
    if "split" in options and names_a_split:
        advice = f"give {game.name}, and set the option split"
        raise PokerError("unknown-game", f"{quoted(name)} is not a game of the book as it stands: {advice}.")
    return game


def as_called(name: object) -> Called:
    if isinstance(name, Mapping):
        return Called(read_recipe(name, _with_its_options), {})
    if isinstance(name, str) and name in _ids():
        return _in_its_form(_load(name), name)  # the usual case reads one file, not all of them
    if isinstance(name, str) and name not in _names() and len(name) <= LONGEST_NAME:
        from pokerrules.games.loose_names import loosened

        readings = loosened(name)
        for plain, split, eight in readings:
            if plain in _names():
                called = _in_its_form(_names().find(plain), plain)
                return _split(called, split, eight) if readings[-1].split else called
        raise _unknown(name, _names().near(name) or _names().near(readings[-1].name))
    if name not in _names():
        raise _unknown(name, ())
    return _in_its_form(_names().find(name), str(name))


def _in_its_form(game: Game, name: str) -> Called:
    forms = (form for form in game.forms if any(folded(known) == folded(name) for known in form.names))
    return Called(game, next((form.when for form in forms), {}))


def _split(called: Called, split: str, eight: bool) -> Called:
    """Hold'em and Omaha are never played high-low without their qualifier."""
    game, options, _ = called
    if not split:
        return Called(game, options, names_a_split=True)
    low = _EIGHT_OR_BETTER if eight or (split == "high-low" and game.is_a_flop_game) else {}
    return Called(game, {**options, "split": split, **low}, names_a_split=True)


def _with_its_options(name: object) -> Game:
    game, options, _ = as_called(name)
    return replace(game, options=merge_layers([game.options, options]))


def _unknown(name: object, near: Sequence[Game]) -> PokerError:
    """A game with a name like it may have other rules, so a hint says what they are."""
    hints = [f"{quoted(game.id)}? That is {game.name}: {game.summary}" for game in near[:_MOST_HINTS]]
    hint = f": did you mean {' Or '.join(hints)} If not," if hints else ", nor near one. To play it,"
    advice = f"make it up: give a recipe in place of the name, or {quoted(CUSTOM)} with options"
    return PokerError("unknown-game", capital(f"{quoted(name)} is not a game that we know{hint} {advice}."))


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
