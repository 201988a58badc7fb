"""Opponents who bet by their chances. With their cards they mostly do as simple players do."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pokerrules.play.appraisal import prospects
from pokerrules.play.choices import Choices
from pokerrules.play.live.sight import chance_of, changes, price_of
from pokerrules.play.stakes import Terms
from pokerrules.play.table import Player, Table

_DEALS = 32  # that an opponent imagines before each turn
_WORTH_OF_A_CHANGE = 1.2  # a hand that has been drawn to is like the best of so many more
_WARINESS = 0.05  # each raise takes a better hand than the last
_SURE = 0.1  # an edge so far beyond what is needed gets the largest bet


class Style(NamedTuple):
    habit: str  # as it follows a name
    bets_from: float  # how far their chance must be from a fair share toward a sure thing
    calls_from: float  # times the chance that breaks even
    respect: float  # a hand that bets is like the best of so many more
    bluffs: float  # how often they bet a poor hand, when nobody has bet


STYLES = {
    "careful": Style("bets good hands, and folds at a bad price", 0.03, 1.0, 0.05, 0.0),
    "bold": Style("bets and raises on less, and bluffs", -0.08, 0.8, 0.0, 0.2),
    "loose": Style("calls with almost anything, and seldom raises", 0.45, 0.15, 0.0, 0.0),
}


@dataclass(frozen=True)
class Opponent(Choices):
    style: Style = STYLES["careful"]

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        style, fair = self.style, 1 / len(table.still_in)
        chance = self._chance(table, player) ** (1 + style.respect * terms.bets)
        edge = (chance - fair) / (1 - fair)
        needed = style.bets_from + _WARINESS * terms.bets**2
        if more := terms.more:
            if edge > needed:
                return more.nearest(more.least + (more.most - more.least) * (edge - needed) / _SURE)
            if not terms.bets and self.rng.random() < style.bluffs:
                return more.nearest(self.rng.uniform(more.least, more.most))
        is_worth_it = not terms.to_call or chance >= style.calls_from * price_of(table, player, terms.to_call)[0]
        return terms.to_call if is_worth_it else None

    def buys_wild(self, table: Table, player: Player) -> bool:
        options = table.rules.options
        return options.cents(options.wild_price, table.pot) <= max(table.pot, table.stakes.max_bet)

    def _chance(self, table: Table, player: Player) -> float:
        chance = chance_of(table, player.name, _DEALS)
        if chance is None:
            return prospects(table, player) ** (len(table.still_in) - 1)
        return float(chance ** (1 + _WORTH_OF_A_CHANGE * changes(table.rules, table.rules.deal.steps[: table.step])))


def opponent(style: str, rng: Random) -> Opponent:
    return Opponent(rng, style=STYLES[style])
