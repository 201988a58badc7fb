"""A recipe file, which a command takes in place of a game's name."""

import io
import json
import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import quoted
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.showdown.json_text import read_fraction, read_json, too_large
from pokerrules.showdown.limits import LARGEST_REQUEST

GAME_HELP = "A game's name (`pokerrules games` lists them), or a recipe file in TOML or JSON."
_FILE = "The file"


def is_recipe_file(word: str) -> bool:
    """A plain word is a name, whatever files lie about. "7/27" and "Dr. Pepper" are names too, if no file has them."""
    looks_like_a_path = "." in word or os.sep in word
    return word.lower().endswith((".toml", ".json")) or (looks_like_a_path and os.path.exists(word))  # noqa: PTH110


def name_or_recipe(word: str, options: Mapping[str, Any]) -> str | Mapping[str, Any]:
    """What `find_game` and a request's `game` take. A recipe is tried here, so that a fault names its file."""
    if not is_recipe_file(word):
        return word
    with Path(word).open("rb") as file:
        content = file.read(LARGEST_REQUEST + 1)
    try:
        recipe = _parsed(_text(content))
        rules_for(find_game(recipe), options)
    except PokerError as error:
        raise PokerError(error.code, f"{word}: {error.message}") from None
    return recipe


def _text(content: bytes) -> str:
    if len(content) > LARGEST_REQUEST:
        raise too_large(_FILE)
    try:
        return io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeError:
        raise PokerError("bad-recipe", f"{_FILE} is not readable text: save it as UTF-8.") from None


def _parsed(text: str) -> Mapping[str, Any]:
    recipe = read_json(text, _FILE) if re.match(r'\s*(\{|\[\s*[{"])', text) else _read_toml(text)
    if not isinstance(recipe, Mapping) or not recipe:
        raise PokerError("bad-recipe", f'{_FILE} must hold one recipe, with keys such as deal = "ddddd|".')
    return recipe


def _read_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text, parse_float=read_fraction)
    except tomllib.TOMLDecodeError as error:
        fault, _, place = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", place)
        lines = text.split("\n")
        where = f"on {found[0]}, {quoted(lines[int(found[1]) - 1].strip())}" if found else "at its end"
        advice = "Write each key once, as key = value, with any words in straight quotes."
        raise PokerError("bad-recipe", f"{_FILE} is not valid TOML {where}. {fault}. {advice}") from None
    except (RecursionError, ValueError):
        raise PokerError("limit", f"{_FILE} has a number too long, or brackets nested too deep, to read.") from None
