"""A recipe file, which a command takes in place of a game's name."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.recipe_file import read_recipe_file
from pokerrules.showdown.limits import LARGEST_REQUEST

GAME_HELP = "A game's name (`pokerrules games` lists them), or a recipe file in TOML or JSON."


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
        recipe = read_recipe_file(content)
        rules_for(find_game(recipe), options)
    except PokerError as error:
        raise PokerError(error.code, f"{word}: {error.message}") from None
    return recipe
