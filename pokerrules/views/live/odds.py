"""A chance against a price, in words for somebody who has never counted one."""

from math import sqrt

from pokerrules.basics.persons import YOU
from pokerrules.play.live.questions import Choose, Question
from pokerrules.play.live.sight import changes, may_change, price_of
from pokerrules.play.table import Table

DEALS = 300


def about(chance: float) -> str:
    """A few hundred deals can't tell a long shot from no chance at all."""
    return "under 2%" if chance < 0.02 else "over 98%" if chance > 0.98 else f"about {chance:.0%}"


def price(table: Table, question: Question) -> tuple[int, int]:
    """What staying in puts at risk, and what there is to win with it; or nothing, if staying is free."""
    if not isinstance(question, Choose) or not question.cost:
        return 0, 0
    pot = price_of(table, table.player(YOU), question.cost)[1] if question.terms else table.pot + question.cost
    return question.cost, pot - question.cost


def is_worth_it(table: Table, chance: float, needed: float) -> bool | None:
    """None if it is close, or if cards that are changed could overturn it."""
    return None if doubt(table, chance, needed) or abs(chance - needed) < _margin(needed) else chance > needed


def doubt(table: Table, chance: float, needed: float) -> str:
    if may_change(table):
        return "That is if nobody takes or changes a card."
    if changes(table.rules, table.rules.deal.steps[: table.step]) and chance > needed - _margin(needed):
        return "But the others have changed cards, so it is likely less."
    return ""


def _margin(needed: float) -> float:
    """Two standard errors: any nearer to the price, and it is too close to say."""
    return 2 * sqrt(needed * (1 - needed) / DEALS)
