"""What the editors of house rules and of invented games ask as choices are made."""

from typing import Any

from pokerrules.games.catalogue import find_game
from pokerrules.house.document import read_house, write_house, write_own_game
from pokerrules.house.house import differences, invent
from pokerrules.house.links import read_file
from pokerrules.parts.option_text import read_options
from pokerrules.views import choices


def game_choices(game: str, chosen: object, shared: object = None) -> dict[str, Any]:
    """`shared` is the house's options for all games."""
    return choices.game_choices(read_house({"options": shared}), find_game(game), read_options(chosen))


def behind(house: object) -> list[dict[str, Any]]:
    """The own games that lack rules which a new game would start with: those rules, and the game with them."""
    kept, found = read_house(house), []
    for own in kept.own_games:
        now, updated = differences(own.rules), invent(kept, own)
        if lacks := [own.deal.phrase(id, value) for id, value in differences(updated.rules).items() if id not in now]:
            found.append({"name": own.name, "lacks": "; ".join(lacks), "game": write_own_game(updated)})
    return found


def illustration(id: str, value: object) -> str:
    return choices.illustration(id, value)


def open_file(content: list[int]) -> dict[str, Any]:
    return write_house(read_file(bytes(content), for_a_player=True))
