"""The "Our night" page."""

from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.browser.house import resolve
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import Game
from pokerrules.games.rules import rules_for
from pokerrules.house.checklist import Check, checklist, game_check
from pokerrules.house.document import write_house
from pokerrules.house.house import live_options, options_for, rules_under
from pokerrules.house.links import read_link
from pokerrules.views.house_cards import card_sheets, menu_sheet
from pokerrules.views.house_sheets import ladder_sheet, rules_sheet
from pokerrules.views.night import night
from pokerrules.views.own_game import as_the_house_plays


def page(link: str) -> dict[str, Any]:
    house = read_link(link, for_a_player=True)
    return {
        "resolved": resolve(write_house(house)),
        "html": night(house),
        "checks": [_listed(each) for each in checklist(house)],
        "sheets": {"rules": rules_sheet(house), "ladder": ladder_sheet(house)},
    }


def menu(link: str) -> str:
    return menu_sheet(read_link(link))


def cards(link: str) -> str:
    return card_sheets(read_link(link))


def play(link: str, game: str) -> dict[str, Any]:
    """One of the book's games, as the house plays it."""
    house = read_link(link, for_a_player=True)
    if not (found := _game(game)):
        raise PokerError("unknown-game", "This link is cut short, or names a game that is not in this book.")
    live = live_options(rules_under(house, found))
    return {
        "house": house.title,
        "name": found.name,
        "html": as_the_house_plays(rules_for(found, live)),
        "options": live,
        "mark": game_check(house, found).mark,
        "called": options_for(house, found),  # at the checker, a variation may bring the others into play
    }


def check(link: str, id: str) -> dict[str, Any]:
    """One item of the house's checklist, or any other game of the book as the house plays it."""
    house = read_link(link, for_a_player=True)
    game = _game(id)
    found = game_check(house, game) if game else next((each for each in checklist(house) if each.id == id), None)
    if not found:
        raise PokerError("bad-request", "This link is cut short, or names a check that this house doesn't have.")
    about = {"topic": found.rules.game.written, "options": live_options(found.rules), "name": found.game}
    return _listed(found) | {"house": house.title, "about": about, "difference": found.difference}


def _game(id: str) -> Game | None:
    return next((each for each in all_games() if each.id == id), None)


def _listed(check: Check) -> dict[str, Any]:
    return {"id": check.id, "name": check.name, "mark": check.mark}
