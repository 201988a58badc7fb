"""House rules and invented games as JSON holds them: checked on the way in, and plain on the way out."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import folded
from pokerrules.basics.words import money, printable, quoted
from pokerrules.games.catalogue import find_game
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.rules import rules_for
from pokerrules.house.advice import playable
from pokerrules.house.house import House, Layer, OwnGame
from pokerrules.options.declared import OPTIONS
from pokerrules.parts.option_text import YES_OR_NO, read_cents, read_options
from pokerrules.showdown.json_text import too_large
from pokerrules.showdown.limits import LARGEST_REQUEST, LONGEST_NAME
from pokerrules.showdown.request import field_names, read_fields

VERSION = 2
LONGEST_NOTES = 2000
MOST_OWN_GAMES = 100
LARGEST_HOUSE = 1024 * 1024  # bytes of JSON, with no spaces
MOST_RAISES = 99
_LONGEST_LIST = 200
_AMOUNTS = {"ante": "The ante", "min_bet": "The smallest bet", "max_bet": "The largest bet"}
_HOUSE = field_names(
    "a field of house rules",
    "v",
    "name",
    "options",
    "by_game",
    "games",
    "own_games",
    *_AMOUNTS,
    "raises",
    "chip",
    "notes",
)
_OWN_GAME = field_names("a field of an own game", "name", "deal", "recipe", "options", "follows_house", "notes")


def check_version(version: object) -> None:
    if isinstance(version, float) and version.is_integer():
        version = int(version)
    if type(version) is int and version > VERSION:
        raise PokerError("bad-request", "These rules were made by a newer edition of the rulebook: update it first.")
    if type(version) is not int or version < 1:
        raise PokerError("bad-request", f"The version, v, must be from 1 to {VERSION}, not {quoted(version)}.")


def read_house(given: object) -> House:
    if isinstance(given, Mapping):
        check_version(given.get("v", VERSION))  # first, since a newer format has fields that we would refuse
    fields = read_fields(given, _HOUSE, "House rules")
    chip = read_cents(fields["chip"], "The smallest chip", "bad-pot") if "chip" in fields else None
    ante, min_bet, max_bet = (_read_amount(fields, field, chip) for field in _AMOUNTS)
    if min_bet and max_bet and min_bet > max_bet:
        raise PokerError(
            "conflict", f"The smallest bet, {money(min_bet)}, is more than the largest, {money(max_bet)}: change one."
        )
    house = House(
        name=_read_text(fields.get("name", ""), "The name", LONGEST_NAME),
        options=_read_shared_options(fields.get("options")),
        by_game=_read_by_game(fields.get("by_game", {})),
        games=tuple(dict.fromkeys(map(_named_game, _read_game_names(fields)))),
        own_games=_read_own_games(_read_list(fields, "own_games", MOST_OWN_GAMES)),
        ante=ante,
        min_bet=min_bet,
        max_bet=max_bet,
        raises=_read_raises(fields.get("raises")),
        chip=chip,
        notes=_read_text(fields.get("notes", ""), "The notes", LONGEST_NOTES, lines=True),
    )
    _check_size(write_house(house), "This house", LARGEST_HOUSE)  # or its own link and file would be refused
    return house


def read_own_game(given: object) -> OwnGame:
    """A game that follows a house does so once it is among that house's games."""
    fields = read_fields(given, _OWN_GAME, "An own game")
    name = _read_text(fields.get("name", ""), "A game's name", LONGEST_NAME)
    notes = _read_text(fields.get("notes", ""), f"The notes on {name or 'a game'}", LONGEST_NOTES, lines=True)
    ways = [field for field in ("deal", "recipe") if field in fields]
    if not name or len(ways) > 1 or not (ways or notes):
        rules = "the game that it is dealt like, a recipe, or notes that say how to play"
        raise PokerError("bad-request", f"An own game needs a name, and a deal: {rules}.")
    follows = YES_OR_NO.find(fields.get("follows_house", False), "In follows_house, ")
    if not ways:
        if follows or fields.get("options"):
            raise PokerError("conflict", f"{name} is in words only, so it takes no options: put them in its notes.")
        return OwnGame(name, find_game(CUSTOM), notes=notes)
    deal = _named_game(fields["deal"]) if "deal" in fields else _read_recipe(fields["recipe"], name)
    return OwnGame(name, deal, _read_game_options(fields.get("options"), deal, name), notes, {} if follows else None)


def _read_recipe(given: object, name: str) -> Game:
    if not isinstance(given, Mapping):
        raise PokerError("bad-recipe", f"The recipe of {name} must be an object with keys, not {quoted(given)}.")
    try:
        game = find_game({"name": name, **{key: value for key, value in given.items() if folded(key) != "name"}})
        rules_for(game)
    except PokerError as error:
        raise PokerError(error.code, f"{name}: {error.message}") from None
    if not game.recipe.deal.steps:
        raise PokerError("bad-recipe", f"The recipe of {name} has no deal: add one.")
    _check_size(game.written, f"The recipe of {name}", LARGEST_REQUEST // 2)  # a request holds it, and the cards too
    return game


def _check_size(plain: object, what: str, largest: int) -> None:
    if len(compact(plain)) > largest:
        raise too_large(what, largest)


def compact(plain: object) -> bytes:
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def _named_game(name: object) -> Game:
    if (game := find_game(name)).id == CUSTOM:
        raise PokerError("unknown-game", f"{quoted(name)} has no deal: name one of the book's games.")
    return game


def _read_shared_options(given: object) -> Layer:
    options = read_options(given)
    for id in options:
        if OPTIONS[id].per_game:
            raise PokerError("bad-option", f"The option {id} makes a game what it is: choose it under by_game.")
    return options


def _read_by_game(given: object) -> dict[str, Layer]:
    if not isinstance(given, Mapping):
        raise PokerError(
            "bad-request", f"by_game must be an object that gives games their options, not {quoted(given)}."
        )
    by_game: dict[str, Layer] = {}
    for name, options in given.items():
        if (game := find_game(name)).id in by_game:
            raise PokerError("bad-request", f"{game.name} is given twice in by_game: keep one.")
        by_game[game.id] = _read_game_options(options, game, game.name)
    return {id: options for id, options in by_game.items() if options}


def _read_game_options(given: object, game: Game, name: str) -> Layer:
    try:
        options = read_options(given)
    except PokerError as error:
        raise PokerError(error.code, f"{name}: {error.message}") from None
    playable(game, options, name)
    return options


def _read_own_games(given: list[object]) -> tuple[OwnGame, ...]:
    games: dict[str, OwnGame] = {}
    for game in map(read_own_game, given):
        if games.setdefault(name_key(game.name), game) is not game:
            raise PokerError("duplicate-name", f"Two of your own games are called {game.name}: rename one.")
    return tuple(games.values())


def name_key(name: str) -> str:
    """Two games of one house can't have names that differ only in their spelling."""
    return folded(name) or name


def _read_list(fields: Mapping[str, Any], field: str, most: int) -> list[object]:
    given = fields.get(field, [])
    items = list(given) if isinstance(given, list | tuple) else [given]
    if len(items) > most:
        raise PokerError("limit", f"There are {len(items):,} {field.replace('_', ' ')}, and the limit is {most}.")
    return items


def _read_game_names(fields: Mapping[str, Any]) -> list[object]:
    """Text may list several, as it may for wild cards. A game's own name may have a comma too."""
    names: list[object] = []
    for item in _read_list(fields, "games", _LONGEST_LIST):
        try:
            names.append(find_game(item).id)
        except PokerError:
            if not isinstance(item, str):
                raise
            names += [part.strip() for part in re.split("[,;\n]", item) if part.strip()]
    return names


def _read_amount(fields: Mapping[str, Any], field: str, chip: int | None) -> int | None:
    if field not in fields:
        return None
    cents = read_cents(fields[field], _AMOUNTS[field], "bad-pot", least=0 if field == "ante" else 1)
    if chip and cents % chip:
        raise PokerError(
            "bad-pot", f"{_AMOUNTS[field]}, {money(cents)}, can't be paid when the smallest chip is {money(chip)}."
        )
    return cents


def _read_raises(given: object) -> int | None:
    raises = int(given) if isinstance(given, str) and re.fullmatch("[0-9]{1,9}", given.strip()) else given
    if isinstance(raises, float) and raises.is_integer():  # some programs write every number so
        raises = int(raises)
    if raises is None or (type(raises) is int and 0 <= raises <= MOST_RAISES):
        return raises
    raise PokerError("bad-request", f"Raises must be a whole number from 0 to {MOST_RAISES}, not {quoted(given)}.")


def _read_text(given: object, what: str, longest: int, lines: bool = False) -> str:
    if not isinstance(given, str):
        raise PokerError("bad-request", f"{what} must be text, not {quoted(given)}.")
    text = ("\n" if lines else " ").join(" ".join(line.split()) for line in given.splitlines() if line.strip())
    if len(text) > longest:
        raise PokerError("limit", f"{what} can have {longest} characters at most, not {len(text):,}.")
    if printable(one_line := text.replace("\n", " ")) != one_line:
        raise PokerError("bad-request", f"{what} can't hold control characters: retype {quoted(text)}.")
    return text


def write_house(house: House) -> dict[str, Any]:
    """The plain form, saying no more than it must."""
    return _said(
        v=house_version(house),
        name=house.name,
        options=dict(house.options),
        by_game={id: dict(options) for id, options in house.by_game.items()},
        games=[game.id for game in house.games],
        own_games=[write_own_game(game) for game in house.own_games],
        ante=house.ante,
        min_bet=house.min_bet,
        max_bet=house.max_bet,
        raises=house.raises,
        chip=house.chip,
        notes=house.notes,
    )


def write_own_game(game: OwnGame) -> dict[str, Any]:
    written = game.deal.written
    return _said(
        name=game.name,
        deal=game.deal.id if game.deal.in_the_book else None,
        recipe=None if isinstance(written, str) else {key: value for key, value in written.items() if key != "name"},
        options=dict(game.options),
        follows_house=game.follows_house or None,
        notes=game.notes,
    )


def house_version(house: House) -> int:
    """The oldest that can hold it, so that a guest with an older edition of the book can open it."""
    is_large = len(house.notes) > 600 or len(house.own_games) > 12
    return max([1 + is_large, *map(game_version, house.own_games)])


def game_version(game: OwnGame) -> int:
    is_plain = game.deal.in_the_book and not (game.follows_house or game.rules.has_own_ranking)
    return 1 if is_plain and len(game.notes) <= 200 and "\n" not in game.notes else 2


def _said(**fields: object) -> dict[str, Any]:
    return {field: value for field, value in fields.items() if value or value == 0}
