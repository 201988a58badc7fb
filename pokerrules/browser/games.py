"""What a game's page asks of the core."""

from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.parts.option_text import read_options
from pokerrules.views.walkthrough import walkthrough


def deal(game: str, seed: int, options: object = None) -> str:
    return walkthrough(rules_for(find_game(game), read_options(options)), seed)
