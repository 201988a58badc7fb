"""The best and the worst of each low."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, groupby

from generator.tools.cache import cached
from pokerrules.basics.cards import RANKS, SPADES, SUITS, Card, card_of, write_cards
from pokerrules.hands.holding import Holding, holding
from pokerrules.hands.lows import low_ladder
from pokerrules.hands.strengths import low_strengths
from pokerrules.options.declared import Options

BEST_SHOWN = 6


@dataclass(frozen=True)
class Survey:
    """Every five-card hand, ranked for one low. Hands are text, so that the build can cache them."""

    best: list[str]
    best_of_each_class: list[str]
    worst: str


def surveyed(low_id: str) -> Survey:
    return cached(survey, low_id, label="Ranking the lows", depends=())


def survey(low_id: str) -> Survey:
    ladder = low_ladder(Options(split="low", low=low_id))
    strengths = {cards: low_strengths(ladder).of(cards) for cards in map(holding, _one_of_each_kind())}
    ranked = sorted(strengths, key=strengths.__getitem__, reverse=True)

    def written(cards: Holding) -> str:
        return write_cards(ladder.best(cards).cards)

    best = [next(equals) for _, equals in groupby(ranked, strengths.__getitem__)][:BEST_SHOWN]
    by_class = groupby(ranked, lambda cards: ladder.ladder.rung_of(-strengths[cards]))
    return Survey([*map(written, best)], [written(next(alike)) for _, alike in by_class], written(ranked[-1]))


def _one_of_each_kind() -> Iterator[list[Card]]:
    """Every set of ranks in mixed suits, then every flush."""
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [card_of(rank, (SPADES - at) % len(SUITS)) for at, rank in enumerate(ranks)]
    for ranks in combinations(RANKS, 5):
        yield [card_of(rank, SPADES) for rank in ranks]
