"""The best and the worst of each low."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, groupby

from generator.tools.cache import cached
from pokerrules.basics.cards import RANKS, SPADES, SUITS, Card, card_of, write_cards
from pokerrules.hands.holding import holding
from pokerrules.hands.lows import low_ladder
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
    ranked = sorted((ladder.best(holding(cards)) for cards in _one_of_each_kind()), key=lambda hand: -hand.strength)
    return Survey(
        best=[write_cards(next(equals).cards) for _, equals in groupby(ranked, lambda hand: hand.strength)][
            :BEST_SHOWN
        ],
        best_of_each_class=[write_cards(next(alike).cards) for _, alike in groupby(ranked, lambda hand: hand.class_id)],
        worst=write_cards(ranked[-1].cards),
    )


def _one_of_each_kind() -> Iterator[list[Card]]:
    """Every set of ranks in mixed suits, then every flush."""
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [card_of(rank, (SPADES - at) % len(SUITS)) for at, rank in enumerate(ranks)]
    for ranks in combinations(RANKS, 5):
        yield [card_of(rank, SPADES) for rank in ranks]
