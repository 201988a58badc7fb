"""The one reader of recipes, whether from a data file, a request, a link or a file of the user's."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.games.game import CUSTOM, FAMILIES, SOURCES, Changes, Form, Game, Recipe, Stated, Variation
from pokerrules.games.rounds import read_rounds
from pokerrules.parts.deal import read_deal
from pokerrules.parts.effects import MOST_EFFECTS, read_effect
from pokerrules.parts.effects.effect import Effect
from pokerrules.parts.keys import Keys
from pokerrules.parts.layout import read_layout
from pokerrules.parts.option_layers import merge_layers
from pokerrules.parts.series import MOST_COUNTERS
from pokerrules.parts.shares import LONGEST_NAME, read_recipe_options, read_shares

FEWEST_SEATS, MOST_SEATS = 2, 12
_LONGEST_TEXT = 2000
_LONGEST_PHRASE = 120
_MOST_LISTED = 20
_WORDS = ("summary", "call", "wild", "wins", "trap")

Find = Callable[[object], Game]  # a game of the book, by any of its names


def _effects(keys: Keys) -> tuple[Effect, ...]:
    given = keys.items("effects", MOST_EFFECTS)
    return tuple(read_effect(each, f"effect {place} of {keys.where}") for place, each in enumerate(given, 1))


# The keys that state rules, each with its reader. A form or a variation may give them too.
_PARTS: dict[str, Callable[[Keys], Any]] = {
    "deal": lambda keys: read_deal(keys.text("deal", _LONGEST_TEXT), keys.within("deal")),
    "layout": read_layout,
    "lines": Keys.lines,
    "line-words": lambda keys: keys.text("line-words", _LONGEST_PHRASE),
    "shares": read_shares,
    "effects": _effects,
    "unwon": lambda keys: keys.choice("unwon", ("stays", "best")),
    "must-show": lambda keys: keys.flag("must-show"),
    "losers": lambda keys: keys.choice("losers", ("match", "penalty")),
    "dummy": lambda keys: keys.flag("dummy"),
    "legs": lambda keys: keys.whole("legs", 1, MOST_COUNTERS),
    "rounds": read_rounds,
    "laid-face-down": lambda keys: keys.flag("laid-face-down"),
    "most-players": lambda keys: keys.whole("most-players", FEWEST_SEATS, MOST_SEATS),
}
_GOES_WITH = {"deal": ("forms", "most-players", "rounds"), "lines": ("line-words",)}
RECIPE_KEYS = (
    "name",
    "like",
    *_PARTS,
    "options",
    "forms",
    "variations",
    "aliases",
    "source",
    "family",
    *_WORDS,
    "cost",
    "difficulty",
)


def read_recipe(given: object, find: Find, id: str = "", where: str = "the recipe") -> Game:
    """`id` is for a game of the book. Whether the parts fit depends on the options, so `rules_for` asks that."""
    keys = Keys(given, where, RECIPE_KEYS)
    parent = _parent(keys, find) if "like" in keys else Game(CUSTOM, "Your own game", Recipe(), CUSTOM)
    changes = _changes(keys)
    # What a game inherits about its shares or its deal goes when those are replaced.
    inherited = {option: value for option, value in parent.options.items() if option != "split" or "shares" not in keys}
    start = replace(parent.recipe, most_players=None, rounds=()) if "deal" in keys else parent.recipe
    forms = parent.forms if "deal" not in keys else ()
    summary, call, wild, wins, trap = (keys.text(key, _LONGEST_TEXT) for key in _WORDS)
    return Game(
        id=id or CUSTOM,
        name=keys.text("name", LONGEST_NAME, f"{parent.name}, your way" if parent.in_the_book else parent.name),
        recipe=replace(start, **changes),
        written=id or deepcopy(keys.given),
        options=merge_layers([inherited, read_recipe_options(keys)]),
        forms=_each(keys, "forms", ("when", "names", *_PARTS), _form) if "forms" in keys else forms,
        variations=_variations(keys),
        stated=restated(parent.stated, _stated(keys)),
        aliases=keys.texts("aliases", _MOST_LISTED, LONGEST_NAME),
        source=keys.choice("source", SOURCES, Game.source),
        family=keys.choice("family", FAMILIES, parent.family),
        summary=summary,
        call=call,
        wild=wild,
        wins=wins,
        trap=trap,
        cost=keys.whole("cost", 1, 3, parent.cost),
        difficulty=keys.whole("difficulty", 1, 3, parent.difficulty),
    )


def restated(stated: Stated, changed: Stated) -> dict[str, Any]:
    """One recipe's keys with some replaced, and without those that went with the old ones. None leaves a key out."""
    stale = {each for key in changed for each in _GOES_WITH.get(key, ())}
    kept = {key: value for key, value in stated.items() if key not in stale}
    return {key: value for key, value in {**kept, **changed}.items() if value is not None}


def _stated(keys: Keys) -> Stated:
    return {key: deepcopy(keys[key]) for key in (*_PARTS, "forms") if key in keys}


def _parent(keys: Keys, find: Find) -> Game:
    try:
        return find(keys.text("like", _LONGEST_TEXT))
    except PokerError as error:
        if error.code != "unknown-game":
            raise
        raise PokerError(error.code, keys.within("like") + error.message) from None


def _changes(keys: Keys) -> Changes:
    if "line-words" in keys and "lines" not in keys:
        raise keys.fault("line-words", "needs lines beside it: add them, or leave it out")
    stale = {"line_words": ""} if "lines" in keys else {}  # the words for other lines
    return stale | {key.replace("-", "_"): read(keys) for key, read in _PARTS.items() if key in keys}


def _each(keys: Keys, key: str, known: tuple[str, ...], read: Callable[[Keys], Any]) -> tuple[Any, ...]:
    given = enumerate(keys.items(key, _MOST_LISTED), 1)
    return tuple(read(Keys(each, f"{key[:-1]} {place} of {keys.where}", known)) for place, each in given)


def _form(keys: Keys) -> Form:
    names = keys.texts("names", _MOST_LISTED, LONGEST_NAME)
    return Form(read_recipe_options(keys, "when"), _changes(keys), names, _stated(keys))


def _variations(keys: Keys) -> tuple[Variation, ...]:
    variations = _each(keys, "variations", ("name", "id", "options", *_PARTS), _variation)
    ids = [each.id for each in variations if each.id]
    if len(set(ids)) < len(ids):
        raise keys.fault("variations", "has two with one id: give each its own")
    return variations


def _variation(keys: Keys) -> Variation:
    name, id, changes = keys.text("name", _LONGEST_TEXT), keys.text("id", LONGEST_NAME), _changes(keys)
    if not name or bool(changes) != bool(id):
        fault = "is of use only if the recipe changes: leave it out" if name and id else "is missing: add it"
        raise keys.fault("id" if name else "name", fault)
    options = read_recipe_options(keys)
    return (
        Variation(name, {"variations": [id]}, id, changes, options, _stated(keys)) if id else Variation(name, options)
    )
