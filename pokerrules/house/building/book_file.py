"""An own game as a recipe file that leans on no house and no other game, with what a data file of the book needs."""

from pokerrules.games.rules import Rules
from pokerrules.house.building.draft import written_out
from pokerrules.house.house import OwnGame
from pokerrules.house.recipe_file import write_recipe_file
from pokerrules.parts.option_layers import merge_layers


def book_file(own: OwnGame) -> str:
    """The call is left out: the book makes it from the parts, so it stays true when the file is changed."""
    asked = {id: value for id, value in own.complete.options.items() if id != "variations"}
    game = written_out(own.deal, own.options)
    options = merge_layers([game.options, asked])
    return write_recipe_file(
        {
            "name": own.name,
            "source": "dealer",
            "family": own.deal.family if own.deal.in_the_book else _family(own.rules),
            **game.stated,
            **({"options": options} if options else {}),
            **({"summary": own.notes} if own.notes else {}),
        }
    )


def _family(rules: Rules) -> str:
    fits = {
        "guts": rules.is_guts,
        "oddity": not any(share.ranking.side for share in rules.shares),
        "table": rules.deal.table_size,
        "stud": "u" in rules.deal.exposures,
    }
    return next((family for family, does in fits.items() if does), "draw")
