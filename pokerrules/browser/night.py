"""The "Our night" page."""

from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.browser.house import resolve
from pokerrules.games.catalogue import all_games
from pokerrules.games.rules import rules_for
from pokerrules.house.document import write_house
from pokerrules.house.house import House, live_options, options_for, rules_under
from pokerrules.house.links import read_link
from pokerrules.house.summary import games_to_show
from pokerrules.views.house_cards import card_sheets, menu_sheet
from pokerrules.views.house_sheets import ladder_sheet, rules_sheet
from pokerrules.views.night import night
from pokerrules.views.own_game import as_the_house_plays

QUESTIONS = 5


def page(link: str) -> dict[str, Any]:
    house = read_link(link, for_a_player=True)
    return {
        "resolved": resolve(write_house(house)),
        "html": night(house),
        "topics": _quiz_topics(house),
        "sheets": {"rules": rules_sheet(house), "ladder": ladder_sheet(house)},
    }


def menu(link: str) -> str:
    return menu_sheet(read_link(link))


def cards(link: str) -> str:
    return card_sheets(read_link(link))


def play(link: str, game: str) -> dict[str, Any]:
    """One of the book's games, as the house plays it."""
    house = read_link(link, for_a_player=True)
    if not (found := next((each for each in all_games() if each.id == game), None)):
        raise PokerError("unknown-game", "This link is cut short, or names a game that is not in this book.")
    live = live_options(rules_under(house, found))
    return {
        "house": house.title,
        "name": found.name,
        "html": as_the_house_plays(rules_for(found, live)),
        "options": live,
        "called": options_for(house, found),  # at the checker, a variation may bring the others into play
    }


def _quiz_topics(house: House) -> list[dict[str, Any]]:
    """One of the house's own games, if it has any, and the games that show most of how it plays."""
    own = [
        {"topic": game.deal.written, "options": live_options(game.rules), "name": game.name}
        for game in house.judged_games[:1]
    ]
    return own + [
        {"topic": game.id, "options": live_options(rules_under(house, game))}
        for game in games_to_show(house, QUESTIONS - len(own))
    ]
