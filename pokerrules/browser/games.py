"""What a game's page asks of the core."""

from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.views.walkthrough import walkthrough


def deal(game: str, seed: int) -> str:
    return walkthrough(rules_for(find_game(game)), seed)
