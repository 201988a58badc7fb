"""The page of an invented game. Its slow parts are separate calls, so that each shows when it is ready."""

from typing import Any

from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.building.book_file import book_file
from pokerrules.house.building.likeness import likeness
from pokerrules.house.checklist import ready_mark
from pokerrules.house.document import name_key, read_house, write_own_game
from pokerrules.house.links import game_link, read_game_link
from pokerrules.house.summary import from_the_house
from pokerrules.parts.option_text import read_options
from pokerrules.views.own_game import game_sheet, introduction
from pokerrules.views.winning import usual_winners

DEALS = 200  # a phone plays them in a few seconds


def page(link: str, house: dict[str, Any] | None = None) -> dict[str, Any]:
    """`house` is the visitor's. It changes no rule of the game, which may be one of its own."""
    game, saved = read_game_link(link, for_a_player=True).complete, house or {}
    namesakes = [own for own in saved.get("own_games", []) if name_key(own["name"]) == name_key(game.name)]
    mine = read_house({"options": saved.get("options"), "own_games": namesakes})
    ours = next((own for own in mine.own_games if own.complete == game), None)
    following = ours if ours and ours.follows_house else game.following(mine.options)
    shown = {
        "game": write_own_game(game),
        "link": game_link(game),
        "isOurs": bool(ours),
        "html": introduction(game),
        "sheet": game_sheet(game),
        "draft": {"name": game.name, "notes": game.notes, "start": None},
    }
    if not game.is_judged:
        return shown
    return shown | {
        "rules": {"game": game.deal.written, "options": game.options, "name": game.name},
        "draft": {"name": game.name, "notes": game.notes, "start": game.deal.written, "options": following.options},
        "house": from_the_house(ours) if ours else [],
        "likenesses": [likeness(game.rules)],
        "mark": ready_mark(game.rules),
        "file": book_file(game),
    }


def winners(topic: object, options: object) -> str:
    return usual_winners(rules_for(find_game(topic), read_options(options)), DEALS)
