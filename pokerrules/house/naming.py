"""Some of a house's games in few words. Whatever is said covers just those games: no list is ever cut short."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pokerrules.basics.words import listed
from pokerrules.games.catalogue import all_games
from pokerrules.games.rules import Rules
from pokerrules.house.house import House
from pokerrules.options.declared import DEFAULTS

FEW_GAMES = 4
_WORTH_A_KIND = 3


class Played(NamedTuple):
    """A game as one house plays it."""

    name: str
    rules: Rules


# Kinds of game that a player can tell at a glance.
KINDS: dict[str, Callable[[Rules], bool]] = {
    "any game with a shorter hand": lambda rules: rules.options.hand_size < DEFAULTS.hand_size,
    "any game with a short or Pinochle deck": lambda rules: rules.options.pack != DEFAULTS.pack,
    "any game that says how many of your own cards play": lambda rules: any(share.own for share in rules.shares),
    "any eight-or-better game": lambda rules: any(share.options.low_limit == 8 for share in rules.shares),
}


def named(games: Sequence[Played], others: Sequence[Played], last: str = "and") -> str:
    """These games, as against the others. If one of the others is of a kind that is named, that is said."""
    kinds = []
    for words, is_one in KINDS.items() if len(games) > FEW_GAMES else ():
        rest = [game for game in games if not is_one(game.rules)]
        exceptions = [game for game in others if is_one(game.rules)]
        if len(exceptions) <= 1 and len(games) - len(rest) >= _WORTH_A_KIND + len(exceptions):
            kinds.append(words + "".join(f" (except {game.name})" for game in exceptions))
            games = rest
    return listed([*(game.name for game in games), *kinds], last)


def chosen_games(house: House) -> str:
    """The book's games that the house has chosen, by those left out if they are fewer. Nothing, if it chose none."""
    left_out = [game.name for game in all_games() if game not in house.games]
    if len(left_out) >= len(house.games):
        return listed(game.name for game in house.games)
    return f"every game in the book but {listed(left_out)}" if left_out else "every game in the book"
