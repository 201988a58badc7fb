"""The public result of asking for chances."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

_PLACES = 6


@dataclass(frozen=True)
class Chances:
    chances: Mapping[str, float]  # for each player still in, in seat order
    deals: int  # how many were tried
    exact: bool
    margin: float  # each chance is within this of the truth, 19 times in 20; 0 if it is exact

    def to_json(self) -> dict[str, Any]:
        chances = {name: round(chance, _PLACES) for name, chance in self.chances.items()}
        margin = {} if self.exact else {"margin": round(self.margin, _PLACES)}
        return {"chances": chances, "deals": self.deals, "exact": self.exact, **margin}
