"""A recipe as a file: read from TOML or JSON, and written as TOML."""

import io
import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import quoted
from pokerrules.showdown.json_text import read_fraction, read_json, too_large
from pokerrules.showdown.limits import LARGEST_REQUEST

_FILE = "The file"
_LONGEST_LINE = 100


def write_recipe_file(recipe: Mapping[str, Any]) -> str:
    """Laid out as the book's own data files are."""
    lines = []
    for key, value in recipe.items():
        if len(line := f"{_key(key)} = {_toml(value)}") > _LONGEST_LINE and isinstance(value, list):
            line = "\n".join([f"{_key(key)} = [", *(f"    {_toml(each)}," for each in value), "]"])
        lines.append(line)
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{_key(key)} = {_toml('none' if each is None else each)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")  # which TOML alone must have escaped


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _toml(key)


def read_recipe_file(content: bytes) -> Mapping[str, Any]:
    """Its keys, which `find_game` has yet to check."""
    return _parsed(_text(content))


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
