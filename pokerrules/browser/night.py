"""The "Our night" page."""

from typing import Any

from pokerrules.browser.house import resolve
from pokerrules.house.document import write_house
from pokerrules.house.house import House, options_for
from pokerrules.house.links import read_link
from pokerrules.house.summary import telling_games
from pokerrules.views.house_sheets import ladder_sheet, rules_sheet
from pokerrules.views.night import night

QUESTIONS = 5


def page(link: str) -> dict[str, Any]:
    house = read_link(link)
    return {
        "resolved": resolve(write_house(house)),
        "html": night(house),
        "topics": _quiz_topics(house),
        "sheets": {"rules": rules_sheet(house), "ladder": ladder_sheet(house)},
    }


def _quiz_topics(house: House) -> list[dict[str, Any]]:
    """One of the house's own games, if it has any, and the games that show most of how it plays."""
    own = [{"topic": game.deal.id, "options": game.options, "name": game.name} for game in house.own_games[:1]]
    return own + [
        {"topic": game.id, "options": options_for(house, game)} for game in telling_games(house, QUESTIONS - len(own))
    ]
