"""The careful opponent, against players who always call and against simple players."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bench.measure import Figure
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import NAMES
from pokerrules.play.live.record import Record, Sitter
from pokerrules.play.live.replay import Recorded
from pokerrules.play.live.styles import opponent
from pokerrules.play.stakes import Stakes, Terms
from pokerrules.play.table import Player, Table

# With so many decks against always-call and against simple players: more where the edge is thin and deals are quick.
GAMES = {
    "texas-holdem": (70, 220),
    "omaha-high-low": (40, 70),
    "five-card-draw": (50, 70),
    "lowball": (70, 130),
    "five-card-stud": (60, 200),
    "seven-card-stud": (50, 240),
    "razz": (40, 130),
    "chicago": (40, 80),
    "kings-and-little-ones": (30, 70),
    "cincinnati": (50, 110),
}
PLAYERS = 3
TARGET = 3  # standard errors

Mind = Callable[[Random], Choices]


@dataclass(frozen=True)
class AlwaysCalls(Choices):
    """With their cards they do as simple players do."""

    def wagers(self, table: Table, player: Player, terms: Terms) -> int | None:
        return terms.to_call


def careful(rng: Random) -> Choices:
    return opponent("careful", rng)


def winnings(rules: Rules, seed: str, seat: int, others: Mind) -> int:
    stakes = Stakes()
    record = Record(rules, stakes, [Sitter(name, stakes.stack) for name in NAMES[:PLAYERS]])
    minds = {name: (careful if at == seat else others)(Random(seed + name)) for at, name in enumerate(NAMES[:PLAYERS])}
    table, events = Recorded(Random(seed), record=record, minds=minds).deal()
    for _ in events:
        pass
    return table.players[seat].net


def margin(rules: Rules, others: Mind, decks: int) -> tuple[float, float]:
    """Cents a deal, and their standard error. Each deck is played from every seat, which evens out its luck."""
    gains = [fmean(winnings(rules, f"deck {at}", seat, others) for seat in range(PLAYERS)) for at in range(decks)]
    return fmean(gains), stdev(gains) / sqrt(decks)


def run() -> Iterator[Figure]:
    for id, counts in GAMES.items():
        rules = rules_for(find_game(id))
        for name, others, decks in zip(("always-call", "simple players"), (AlwaysCalls, Choices), counts, strict=True):
            gain, error = margin(rules, others, decks)
            measured = f"{gain:+.1f}¢ a deal over {decks} decks, {gain / error:.1f} standard errors"
            yield Figure(f"{rules.game.name}, against {name}", measured, f"over {TARGET}", gain > TARGET * error)
