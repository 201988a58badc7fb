"""The careful opponent, against players who always call and against simple players."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bench.measure import Figure
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.packs import full_pack
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import NAMES
from pokerrules.play.live.record import Record, Sitter
from pokerrules.play.live.replay import Recorded
from pokerrules.play.live.styles import opponent
from pokerrules.play.stakes import Stakes, Terms
from pokerrules.play.table import Player, Table

# The book's eight best-known games that have betting, its best-known table-card game and its best-known triple draw.
GAMES = (
    *("texas-holdem", "five-card-draw", "seven-card-stud", "follow-the-queen"),
    *("baseball", "omaha", "chicago", "anaconda", "criss-cross", "badugi"),
)
PLAYERS = 3
TARGET = 3  # standard errors

Mind = Callable[[Random], Choices]


@dataclass(frozen=True)
class AlwaysCalls(Choices):
    """With their cards they do as simple players do."""

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        return terms.to_call


# With so many decks, in every game. Simple players fold some poor hands, so the edge over them is thinner.
FIELDS: dict[str, tuple[Mind, int]] = {"always-call": (AlwaysCalls, 80), "simple players": (Choices, 240)}


def careful(rng: Random) -> Choices:
    return opponent("careful", rng)


def winnings(rules: Rules, seed: str, seat: int, others: Mind) -> int:
    """Each seat, and the table, has its own part of the deck, so that a fold or a draw changes nobody else's cards."""
    stakes, pack, names = Stakes(), full_pack(rules.options), NAMES[:PLAYERS]
    deck, middle = tuple(Random(f"{seed}, stacked").sample(pack, len(pack))), rules.deal.table_size
    seats = [Sitter(name, stakes.stack, cards=deck[middle + at :: PLAYERS]) for at, name in enumerate(names)]
    minds = {name: (careful if at == seat else others)(Random(seed + name)) for at, name in enumerate(names)}
    table, events = Recorded(Random(seed), record=Record(rules, stakes, seats, table=deck[:middle]), minds=minds).deal()
    for _ in events:
        pass
    return table.players[seat].net


def margin(rules: Rules, others: Mind, decks: int) -> tuple[float, float]:
    """Cents a deal, and their standard error. Each deck is played from every seat, which evens out its luck."""
    seeds = (f"{rules.game.id}, deck {at}" for at in range(decks))
    gains = [fmean(winnings(rules, seed, seat, others) for seat in range(PLAYERS)) for seed in seeds]
    return fmean(gains), stdev(gains) / sqrt(decks)


def run() -> Iterator[Figure]:
    for id in GAMES:
        rules = rules_for(find_game(id))
        for name, (others, decks) in FIELDS.items():
            gain, error = margin(rules, others, decks)
            measured = f"{gain:+.1f}¢ a deal, {gain / error:.1f} standard errors"
            yield Figure(f"{rules.game.name}, against {name}", measured, f"over {TARGET}", gain > TARGET * error)
