"""Odds for pages and sheets, counted once and kept on disk."""

from collections.abc import Iterable
from typing import Any

from generator.tools.cache import cached_map
from pokerrules.hands.examples import best_example, home_options
from pokerrules.hands.hand import HandClass
from pokerrules.hands.odds import Odds, high_odds, low_odds
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import combine, write_options


def dealt_odds(asked: Iterable[tuple[Options, int]], side: str = "high") -> list[Odds]:
    """The odds under each of these options, with that many cards dealt."""
    calls = [(write_options(options), cards, side) for options, cards in asked]
    return cached_map(_count, calls, "Counting hands", depends=())


def plainest_deal(rung: HandClass) -> tuple[Options, int]:
    """The plainest options under which a class can be dealt, and how many cards it takes."""
    options = home_options(rung.id)
    hand = best_example(rung, options)
    assert hand, "a class can be dealt under its home options"
    return options, len(hand.cards)


def _count(options: dict[str, Any], cards: int, side: str) -> Odds:
    return (high_odds if side == "high" else low_odds)(combine(options), cards)
