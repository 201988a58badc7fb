"""A mistake with the chips. No bending of the rules of the cards can make it, so it says itself where it leads."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from pokerrules.puzzles.misreadings.bends import in_turn
from pokerrules.puzzles.misreadings.misreading import Misreading

Leading = Callable[[Any], Iterable[Any]]  # from what is true to the answers that the mistake gives, if it can be made


@dataclass(frozen=True, eq=False)
class Slip(Misreading):
    leads_to: Leading = field(kw_only=True)


def slip(id: str, mistake: str, rule: str, address: str, **traits: Any) -> Callable[[Leading], Slip]:
    """Makes one of a function. Its words must be true of any game in which the function gives an answer."""
    return lambda leads_to: Slip(id, mistake, rule, address, in_turn(), "pot", leads_to=leads_to, **traits)
