"""Opponents who bet by their chances. With their cards they mostly do as simple players do."""

from dataclasses import dataclass
from math import prod
from random import Random
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.parts.position import BOTH
from pokerrules.play.appraisal import prospects
from pokerrules.play.choices import Choices
from pokerrules.play.live.experience import chance_by_experience, is_read_from_experience
from pokerrules.play.live.sight import chance_of, chances_by_share, changes, price_of
from pokerrules.play.stakes import Terms
from pokerrules.play.table import Player, Table

_DEALS = 80  # that an opponent imagines before each turn, among three players
_WORTH_OF_A_CHANGE = 1.2  # a hand that has been drawn to is like the best of so many more
_WARINESS = 0.05  # each raise takes a better hand than the last
_SURE = 0.05  # an edge so far beyond what is needed gets the largest bet
_SAFE_BOTH_WAYS = 0.75  # one way wins only half, but often against nobody
_CLEARLY = 0.15  # better by so much is no accident of the deals imagined


class Style(NamedTuple):
    habit: str  # as it follows a name
    bets_from: float  # how far their chance must be from a fair share toward a sure thing
    calls_from: float  # times the chance that breaks even; it is worth a little to be able to bet or fold later
    respect: float  # a hand that makes the largest bet is like the best of so many more; one that raises, twice that
    bluffs: float  # how often they bet a poor hand, when nobody has bet


STYLES = {
    "careful": Style("bets good hands, and folds at a bad price", 0.03, 0.9, 0.3, 0.0),
    "bold": Style("bets and raises on less, and bluffs", -0.08, 0.75, 0.1, 0.2),
    "loose": Style("calls with almost anything, and seldom raises", 0.45, 0.15, 0.0, 0.0),
}


@dataclass(frozen=True)
class Opponent(Choices):
    style: Style = STYLES["careful"]

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        style, fair = self.style, 1 / len(table.still_in)
        size = min(1, terms.to_call / table.stakes.max_bet) ** 2  # a small bet says very little
        chance = self._chance(table, player) ** (1 + style.respect * size * terms.bets)
        edge = (chance - fair) / (1 - fair)
        needed = style.bets_from + _WARINESS * terms.bets**2
        if more := terms.more:
            if edge > needed:
                return more.nearest(more.least + (more.most - more.least) * (edge - needed) / _SURE)
            if not terms.bets and self.rng.random() < style.bluffs:
                return more.nearest(self.rng.uniform(more.least, more.most))
        is_worth_it = not terms.to_call or chance >= style.calls_from * price_of(table, player, terms.to_call)[0]
        return terms.to_call if is_worth_it else None

    def discards(self, table: Table, player: Player, most: int) -> list[Card]:
        """On the last draw they weigh standing pat against drawing one, by what the others have drawn."""
        usual, later = super().discards(table, player, most), table.rules.deal.steps[table.step + 1 :]
        is_last = table.this_step.name == "draw" and all(step.name == "bet" for step in later)
        if len(usual) > 1 or not is_last or not is_read_from_experience(table.rules):
            return usual

        def chance(gave: list[Card]) -> float:
            trial = table.copy()
            trial.player(player.name).give_up(gave)
            trial.player(player.name).drew += (len(gave),)
            return chance_by_experience(trial, trial.player(player.name), _deals(table))

        other = [] if usual else self.worst(table, player, 1)
        return other if chance(other) > chance(usual) + _CLEARLY else usual

    def declares(self, table: Table, player: Player) -> str:
        if not (chances := chances_by_share(table, player.name, _deals(table))):
            return super().declares(table, player)
        return BOTH if prod(chances.values()) > _SAFE_BOTH_WAYS else max(chances, key=chances.__getitem__)

    def buys_wild(self, table: Table, player: Player) -> bool:
        options = table.rules.options
        return options.cents(options.wild_price, table.pot) <= max(table.pot, table.stakes.max_bet)

    def _chance(self, table: Table, player: Player) -> float:
        chance = chance_of(table, player.name, _deals(table))
        if chance is None:
            return prospects(table, player) ** (len(table.still_in) - 1)
        return float(chance ** (1 + _WORTH_OF_A_CHANGE * changes(table.rules, table.rules.deal.steps[: table.step])))


def _deals(table: Table) -> int:
    """Fewer among more players, so that a turn takes no longer."""
    return max(1, _DEALS * 3 // max(3, len(table.still_in)))


def opponent(style: str, rng: Random) -> Opponent:
    return Opponent(rng, style=STYLES[style])
