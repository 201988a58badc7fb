"""The mistakes that players make. Each says for itself which rules it can befall, so a new game needs none added."""

from functools import lru_cache

from pokerrules.games.rules import Rules
from pokerrules.hands.hand import HandClass
from pokerrules.puzzles.misreadings import following, ladder, lows, oddities, pots, procedure, table, ties, wilds
from pokerrules.puzzles.misreadings.misreading import Misreading


@lru_cache(maxsize=32)
def misreadings(rules: Rules, focus: HandClass | None = None) -> dict[Misreading, Rules]:
    """Each misreading of these rules, the most particular first, with the rules as it has them."""
    if rules.shares[0].ranking.plain_pack_only:
        found = [*oddities.misreadings(rules), *pots.misreadings(rules)]
    else:
        families = (pots, table, following, wilds, lows, procedure)
        found = [each for family in families for each in family.misreadings(rules)]
        found += [*ladder.misreadings(rules, focus), *ties.misreadings(rules, focus)]
    found.sort(key=lambda each: (each.basic, not each.twist))
    return {each: each.bend(rules) for each in found}
