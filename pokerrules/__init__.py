"""The rules of dealer's-choice poker. The names in `__all__` are the public interface; every module is private."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import Card
from pokerrules.basics.errors import PokerError
from pokerrules.chances import Chances, chances  # the function takes the name of its package
from pokerrules.hands.hand import Hand
from pokerrules.hands.ranking import Ranking
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from pokerrules.showdown.verdict import Pot, Verdict, judge

__all__ = [
    "Card",
    "Chances",
    "Hand",
    "PokerError",
    "Pot",
    "Ranking",
    "Verdict",
    "chances",
    "judge",
    "parse_cards",
    "ranking",
]

_ranking = lru_cache(maxsize=4)(Ranking)  # so that asking again finds the tables still warm


def ranking(options: Mapping[str, Any] | None = None) -> Ranking:
    """Ranks high hands under any options that don't depend on a deal."""
    return _ranking(combine(read_options(options)))
