"""`pokerrules games`: list the games."""

from rich.table import Table

from generator.cli.flags import JsonFlag
from generator.cli.terminal import console, print_json, sentence
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import FAMILIES
from pokerrules.games.rules import rules_for

EXAMPLES = ("pokerrules games", "pokerrules games --json")


def games(as_json: JsonFlag = False) -> None:
    """List the games. The game `custom` is any that you put together from options."""
    listed = sorted(all_games(), key=lambda game: (list(FAMILIES).index(game.family), game.name))
    if as_json:
        for game in listed:
            about = {"id": game.id, "name": game.name, "aliases": game.aliases, "summary": game.summary}
            print_json({**about, "most_players": rules_for(game).most_players})
        return
    listing = Table.grid(padding=(0, 2))
    listing.add_column(no_wrap=True)
    for game in listed:
        listing.add_row(sentence(game.id, "bold"), sentence(f"{game.name}. {game.summary}"))
    console().print(listing)
