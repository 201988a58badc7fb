"""What the editor of house rules asks as choices are made."""

from dataclasses import replace
from typing import Any

from pokerrules.games.catalogue import find_game
from pokerrules.house.document import read_house, write_house, write_own_game
from pokerrules.house.house import differences
from pokerrules.house.links import read_file
from pokerrules.parts.option_text import read_options
from pokerrules.views import choices


def game_choices(game: str, chosen: object, shared: object = None) -> dict[str, Any]:
    """`shared` is the house's options for all games."""
    return choices.game_choices(read_house({"options": shared}), find_game(game), read_options(chosen))


def behind(house: object) -> list[dict[str, Any]]:
    """The own games that follow no house and so lack some of its rules: those rules, and the game following it."""
    kept, found = read_house(house), []
    for own in (own for own in kept.judged_games if not own.follows_house):
        now, updated = differences(own.rules), replace(own, house_options=kept.options)
        if lacks := [own.deal.phrase(id, value) for id, value in differences(updated.rules).items() if id not in now]:
            found.append({"name": own.name, "lacks": "; ".join(lacks), "game": write_own_game(updated)})
    return found


def illustration(id: str, value: object) -> str:
    return choices.illustration(id, value)


def open_file(content: list[int]) -> dict[str, Any]:
    return write_house(read_file(bytes(content), for_a_player=True))
