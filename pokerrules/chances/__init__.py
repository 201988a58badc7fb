"""Each player's chance in a deal that isn't over: finish it in every way, or in many, and let `settle` judge each."""

from collections.abc import Mapping
from typing import Any

from pokerrules.chances.result import Chances

__all__ = ["Chances", "chances"]


def chances(request: Mapping[str, Any], deals: int | None = None, seed: int = 0) -> Chances:
    """The part of the pot that each player still in can expect. A request that can't be used raises `PokerError`.

    Up to 5,000 possible deals are all tried. Beyond that it tries so many `deals`, which the `seed` chooses.
    """
    from pokerrules.chances.asking import estimate_of  # here, so that a verdict need not wait for it

    return estimate_of(request, deals, seed).finish()
