"""What both a game's page and the finder say about it."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.site.section import Site, front_matter
from generator.tools.errors import BuildError
from pokerrules.games.game import Game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.options.declared import value_of

COSTS = ("Cheap", "Moderate", "Expensive")
DIFFICULTIES = ("Easy", "Fairly easy", "Tricky")


class Prose(NamedTuple):
    """A game's file in docs/games/, with its calls run."""

    costs: str
    remembered_as: list[str]
    but: str  # completes "Like its parent, but ..."
    opening: str
    how_to_play: str
    fine_print: str
    variations: str


def read_prose(site: Site, game: Game) -> Prose:
    path = f"games/{game.id}.md"
    text = site.prose(path, game=game)
    about, rest, parts = front_matter(text), text.partition("\n---\n")[2], []
    for heading in ("How to play", "The fine print", "Variations"):
        part, found, rest = rest.partition(f"\n## {heading}\n")
        if not found or "costs" not in about:
            raise BuildError(f'docs/{path} needs `costs` in its front matter, and the heading "## {heading}".')
        parts.append(part.strip())
    opening, how_to_play, fine_print = parts
    remembered_as, but = about.get("remembered_as", []), about.get("but", "")
    return Prose(about["costs"], remembered_as, but, opening, how_to_play, fine_print, rest.strip())


def other_forms(game: Game) -> Iterator[tuple[str, Rules]]:
    """Each other way to deal a game, with words that complete "A table that plays ..."."""
    for form in game.forms:
        rules = rules_for(game, form.when)
        named = (each.name for each in game.variations if each.options == form.when)
        yield next(named, " and ".join(game.phrase(id, value_of(rules.options, id)) for id in form.when)), rules
