"""What "Which is better?" can't answer from the data that the build wrote."""

from dataclasses import replace
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import capital
from pokerrules.games.catalogue import find_game
from pokerrules.games.game import CUSTOM
from pokerrules.hands.examples import home_options
from pokerrules.hands.ladder import CLASSES
from pokerrules.house.document import read_house
from pokerrules.house.house import options_for
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.contenders import judged, next_question

_WHOSE = ("the first player", "the second player")


def question(hand: str, known: list[int], options: object) -> dict[str, Any] | None:
    """`options` are the house's, of which a few change what a class may hold."""
    house = combine(read_options(options))
    played = replace(home_options(hand), loose_skeet=house.loose_skeet, ace_low_runs=house.ace_low_runs)
    return next_question(CLASSES[hand], played, tuple(known))


def by_name(first: str, second: str, house: object, game: str | None = None) -> dict[str, Any] | None:
    """Two hands as they were typed. None if they turn out to be no hands, or the game to be no game."""
    players = [{"name": name, "cards": text} for name, text in zip(_WHOSE, (first, second), strict=True)]
    try:
        options = options_for(read_house(house), find_game(game or CUSTOM))
        return judged(outcome_of({"game": game or CUSTOM, "options": options, "players": players}))
    except PokerError as error:
        is_no_question = error.code == "unknown-game" or (error.code == "bad-card" and not game)
        return None if is_no_question else {"refusal": capital(error.message)}
