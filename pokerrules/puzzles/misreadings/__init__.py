"""The mistakes that players make. Each says for itself which rules it can befall, so a new game needs none added."""

from dataclasses import replace
from functools import lru_cache

from pokerrules.games.game import Game
from pokerrules.games.parts import rank
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.holding import Holding
from pokerrules.options.declared import Options
from pokerrules.puzzles.misreadings import following, ladder, lows, oddities, pots, procedure, table, ties, wilds
from pokerrules.puzzles.misreadings.misreading import Misreading


@lru_cache(maxsize=32)
def misreadings(rules: Rules, focus: HandClass | None = None) -> dict[Misreading, Rules]:
    """Each misreading of these rules, the most particular first, with the rules as it has them."""
    if rules.game.ranking:
        found = [*oddities.misreadings(rules), *pots.misreadings(rules)]
    else:
        families = (pots, table, following, wilds, lows, procedure)
        found = [each for family in families for each in family.misreadings(rules)]
        found += [*ladder.misreadings(rules, focus), *ties.misreadings(rules, focus)]
    found.sort(key=lambda each: (each.basic, not each.twist))
    return {each: each.bend(remembering(rules)) for each in found}


@lru_cache(maxsize=32)
def remembering(rules: Rules) -> Rules:
    """The same rules. A search judges each hand under many misreadings, most of which leave its cards alone."""
    return replace(rules, rank=_remembered_rank) if rules.rank is rank else rules


def _remembered_rank(rules: Rules, cards: Holding, side: str) -> Hand:
    key = rules.game, rules.options, cards, side
    if key not in _RANKED:
        if len(_RANKED) >= _MOST_RANKED:
            _RANKED.clear()
        _RANKED[key] = rank(rules, cards, side)
    return _RANKED[key]


_RANKED: dict[tuple[Game, Options, Holding, str], Hand] = {}
_MOST_RANKED = 2000
