"""How much work a search may do. It is counted, not timed, so a seed takes the same course on any machine."""

from dataclasses import dataclass
from functools import lru_cache
from math import comb

from pokerrules.games.assembly import usable
from pokerrules.games.rules import Rules
from pokerrules.parts.shares import Share

# Work is reckoned in microseconds, as these things take on the machine of the benchmark.
A_SEARCH = 1_100_000
A_STEP = 40  # changing a draft and laying it out
A_DEAL = 275  # for each seat, and as much again for every four rounds of cards face up
A_BAIT = 600
A_POSING = 400
_A_NAMING = 60
_A_SHOWDOWN = 25


@dataclass
class Effort:
    left: int  # a showdown that is remembered costs as much as any other, or caches would change results
    per_hand: int = 0

    @property
    def part(self) -> float:
        """Of one search's effort, what is left."""
        return self.left / A_SEARCH

    def judge(self, seats: int) -> None:
        self.left -= _A_SHOWDOWN + self.per_hand * seats

    def name_hands(self, count: int) -> None:
        self.left -= count * (_A_NAMING + self.per_hand)


def effort_for(rules: Rules, part: float = 1) -> Effort:
    """That part of one search's effort."""
    return Effort(int(A_SEARCH * part), _a_hand(rules))


@lru_cache(maxsize=32)
def _a_hand(rules: Rules) -> int:
    return int(sum(_for_a_share(rules, share) for share in rules.shares) + 6 * len(rules.effects))


def _for_a_share(rules: Rules, share: Share) -> float:
    (own, table), size = usable(share, rules.deal), share.ranking.size
    lines = len(share.lines or [()]) if share.source == "any" else 1
    ways = sum(comb(own, count) * comb(table, size - count) for count in share.own or ())
    is_wild = share.ranking.uses_wild and rules.has_wild_cards
    cost = (6 + own + table + ways / 12) * (1.6 if is_wild else 1) * (1 + len(share.options.freaks) / 6)
    return lines * cost * (1 if share.ranking.side or size < 4 else 2)  # poker hands have tables
