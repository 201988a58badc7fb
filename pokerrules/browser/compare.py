"""What "Which is better?" can't answer from the data that the build wrote."""

from dataclasses import replace
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import capital
from pokerrules.games.catalogue import as_called
from pokerrules.games.game import CUSTOM
from pokerrules.games.live_options import acts
from pokerrules.games.rules import rules_for
from pokerrules.hands.examples import home_options
from pokerrules.hands.ladder import CLASSES
from pokerrules.house.document import read_house
from pokerrules.house.house import options_for
from pokerrules.parts.option_layers import combine, merge_layers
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
        named = as_called(game or CUSTOM)
        options = merge_layers([options_for(read_house(house), named.game), named.options])
        rules = rules_for(named.game, options)
        is_split = len(rules.shares) > 1 and bool(rules.poker_share("high")) and acts("split", rules)
        options |= {"split": "high"} if is_split else {}
        answer = judged(outcome_of({"game": named.game.id, "options": options, "players": players}))
    except PokerError as error:
        if error.code == "unknown-game" or (error.code == "bad-card" and not game):
            return None
        is_short = error.code == "card-count" and not game
        return {"refusal": "Give five cards for each hand, or its name." if is_short else capital(error.message)}
    if answer and is_split:
        answer["lines"].append("That is for the high hand's share of the pot.")
    return answer
