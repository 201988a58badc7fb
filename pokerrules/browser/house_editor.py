"""What the editors of house rules and of invented games ask as choices are made."""

from typing import Any

from pokerrules.games.catalogue import find_game
from pokerrules.house.document import read_house, write_house
from pokerrules.house.links import read_file
from pokerrules.option_text import read_options
from pokerrules.views import choices


def game_choices(game: str, chosen: object, shared: object = None) -> dict[str, Any]:
    """`shared` is the house's options for all games."""
    return choices.game_choices(read_house({"options": shared}), find_game(game), read_options(chosen))


def illustration(id: str, value: object) -> str:
    return choices.illustration(id, value)


def open_file(content: list[int]) -> dict[str, Any]:
    return write_house(read_file(bytes(content)))
