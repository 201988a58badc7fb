"""From a position as players gave it to its outcome. The engine below sees only whole hands under plain rules."""

from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position
from pokerrules.showdown.checks import check
from pokerrules.showdown.laid_down import without_an_idle_table, without_the_deal
from pokerrules.showdown.settle import Outcome, settle


def decide(rules: Rules, position: Position) -> Outcome:
    """An outcome's own position may be decided again, under other rules."""
    if position.is_laid_down:
        rules, position = without_the_deal(rules, position)
    elif position.wild_now is not None and not position.table:
        rules = without_an_idle_table(rules)
    check(rules, position)
    if not position.is_loose:
        return settle(rules, position)
    from pokerrules.showdown.loose import settle_loosely

    return settle_loosely(rules, position)
