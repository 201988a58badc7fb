"""Calling your own game. The slow parts of its page are separate calls, so that each shows when it is ready."""

from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.document import read_house, read_own_game, write_own_game
from pokerrules.house.house import invent
from pokerrules.house.links import game_link, read_game_link
from pokerrules.parts.option_text import read_options
from pokerrules.views.choices import game_choices
from pokerrules.views.own_game import game_sheet, introduction, the_call
from pokerrules.views.winning import usual_winners

DEALS = 200  # a phone plays them in a few seconds


def draft(game: dict[str, Any], players: int, shared: object = None) -> dict[str, Any]:
    """The form's state. `shared` is the house's options for all games, which a new game starts from."""
    house = read_house({"options": shared})
    form = game_choices(house, find_game(game["deal"]), read_options(game["options"]), game["name"], players)
    try:
        whole = invent(house, read_own_game(game))
    except PokerError as error:
        return {**form, "problem": error.message}
    return {**form, "call": the_call(whole), "link": game_link(whole), "game": write_own_game(whole)}


def page(link: str) -> dict[str, Any]:
    game = read_game_link(link)
    return {
        "game": {"options": {}, **write_own_game(game)},
        "link": game_link(game),
        "html": introduction(game),
        "sheet": game_sheet(game),
    }


def winners(topic: str, options: object) -> str:
    return usual_winners(rules_for(find_game(topic), read_options(options)), DEALS)
