"""All that the builder of games needs before the runtime has loaded."""

from typing import Any

from pokerrules.games.catalogue import all_games
from pokerrules.games.game import CUSTOM
from pokerrules.games.rules import rules_for
from pokerrules.house.building.likeness import book_likenesses
from pokerrules.house.building.offers import offers
from pokerrules.house.building.sections import sections_of
from pokerrules.house.building.table import streets_of
from pokerrules.views.grid import line_map


def builder_data() -> dict[str, Any]:
    games = all_games()
    return {
        **offers(),
        "games": [
            {"id": game.id, "name": game.name, "aliases": game.aliases, "summary": game.summary} for game in games
        ],
        "first": next(game.id for game in games if game.recipe.deal.has_common_card and not game.options),
        "nothing": CUSTOM,
        "layouts": _layouts(),
        "likenesses": book_likenesses(),
    }


def _layouts() -> list[dict[str, Any]]:
    """Each shape of table in the book, by the best-known game that plays along its lines."""
    found: dict[object, dict[str, Any]] = {}
    for game in all_games():
        layout = rules_for(game).layout
        if len(layout.rows) > 1 and layout.lines and len(layout.lines) > 1:
            sections = sections_of(game)
            table = sections["table"] | {"streets": streets_of(sections["steps"])}
            offer = {"name": game.name, "picture": line_map(layout, layout.lines[0]), "table": table}
            found.setdefault((layout.rows, layout.lines), offer)
    return list(found.values())
