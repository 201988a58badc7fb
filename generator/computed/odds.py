"""Odds for pages and sheets, counted once and kept on disk."""

import functools
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from generator.tools.cache import cached, cached_map
from pokerrules.hands.examples import best_example, home_options
from pokerrules.hands.hand import HandClass
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import holding
from pokerrules.hands.kinds import kinds
from pokerrules.hands.ladder import CLASSES
from pokerrules.hands.odds import Odds, high_odds, low_odds
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import combine, write_options


def dealt_odds(asked: Iterable[tuple[Options, int]], side: str = "high") -> list[Odds]:
    """The odds under each of these options, with that many cards dealt."""
    calls = [(write_options(options), cards, side) for options, cards in asked]
    return cached_map(_count, calls, "Counting hands", depends=())


def with_places_swapped(options: Options, one: str, other: str) -> Odds:
    """The five-card odds if two classes changed places, and players used their wild cards to suit."""
    return cached(_count_swapped, write_options(options), one, other, label="Counting hands", depends=())


@functools.lru_cache(maxsize=len(CLASSES))
def plainest_deal(rung: HandClass) -> tuple[Options, int]:
    """The plainest options under which a class can be dealt, and how many cards it takes."""
    options = home_options(rung.id)
    hand = best_example(rung, options)
    assert hand, "a class can be dealt under its home options"
    return options, len(hand.cards)


def _count(options: dict[str, Any], cards: int, side: str) -> Odds:
    return (high_odds if side == "high" else low_odds)(combine(options), cards)


def _count_swapped(stated: dict[str, Any], one: str, other: str) -> Odds:
    options = combine(stated)
    ladder, wild = high_ladder(options), fixed_wild_cards(options.wild)
    swap = {one: CLASSES[other], other: CLASSES[one]}
    ladder = replace(ladder, rungs=tuple(swap.get(rung.id, rung) for rung in ladder.rungs))
    counts = {rung.id: 0 for rung in ladder.rungs}
    for cards, ways in kinds(ladder, full_pack(options), wild, options.hand_size):
        counts[ladder.best(holding(cards, wild=wild, bug=options.joker != "wild")).class_id] += ways
    return Odds(counts)
