"""Who may sit across the table: an opponent with one of the styles, or a caller, whom a stacked hand can count on."""

from random import Random

from pokerrules.play.choices import Choices
from pokerrules.play.live.styles import STYLES, opponent
from pokerrules.play.stakes import Terms
from pokerrules.play.table import Player, Table

HABITS = {id: style.habit for id, style in STYLES.items()} | {"caller": "only checks or calls"}


class Caller(Choices):
    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        return terms.to_call


def mind_of(style: str, rng: Random) -> Choices:
    return opponent(style, rng) if style in STYLES else Caller(rng, folding=False)
