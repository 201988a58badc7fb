"""Games in which each {hold-or-drop} has a showdown, with options of its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pokerrules.games.game import Recipe
from pokerrules.hands.wild import PERSONAL
from pokerrules.parts.deal import Deal
from pokerrules.parts.keys import Keys
from pokerrules.parts.option_words import phrase
from pokerrules.parts.shares import read_recipe_options

MOST_ROUNDS = 5
_OPTIONS = ("wild", "hand-size", "straights-and-flushes")


def read_rounds(keys: Keys) -> tuple[Mapping[str, Any], ...]:
    given = keys.items("rounds", MOST_ROUNDS)
    rounds = tuple(read_recipe_options(Keys({"rounds": each}, keys.where, ["rounds"]), "rounds") for each in given)
    if any(id not in _OPTIONS for each in rounds for id in each):
        raise keys.fault("rounds", "may set only wild, hand-size and straights-and-flushes: put the rest in options")
    if any(entry in PERSONAL for each in rounds for entry in each.get("wild", ())):
        raise keys.fault("rounds", "takes only wild cards that are the same for everyone: put the rest in options")
    return rounds


def ends(deal: Deal) -> list[int]:
    """How many steps have been taken at each hold or drop."""
    return [at + 1 for at, step in enumerate(deal.steps) if step.name == "hold-or-drop"]


def up_to(recipe: Recipe, count: int) -> Recipe:
    """The game as far as the end of so many rounds. A recipe is always judged as its last."""
    end = ends(recipe.deal)[count - 1]
    deal = Deal(recipe.deal.steps[:end], recipe.deal.stages[: end + 1])
    return replace(recipe, deal=deal, rounds=recipe.rounds[:count])


def round_terms(recipe: Recipe, *unsaid: str) -> list[str]:
    """What sets the last round apart, in phrases. That a hand is all of a player's cards goes without saying."""
    plain = ("hand-size", len(recipe.deal.faces))
    return [phrase(id, value) for id, value in recipe.round.items() if (id, value) != plain and id not in unsaid]
