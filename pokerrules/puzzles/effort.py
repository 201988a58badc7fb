"""How much work a search may do. It is counted, not timed, so a seed takes the same course on any machine."""

from dataclasses import dataclass

from pokerrules.games.rules import Rules

_PLAIN_SHOWDOWNS = 15_000  # about two seconds' worth
_FOR_A_SURE_THING = 7_000  # of any showdowns: what every topic is promised must not fail for being slow


@dataclass
class Effort:
    left: int  # showdowns still to be asked for; one that is remembered counts too, or caches would change results


def effort_for(rules: Rules, seats: int, share: float = 1, sure: bool = False) -> Effort:
    """A `share` of one search's effort. A `sure` search is one that hardly ever comes to nothing."""
    showdowns = max(_PLAIN_SHOWDOWNS / _cost(rules) * (2 if seats == 1 else 1), _FOR_A_SURE_THING * sure)
    return Effort(int(showdowns * share))


def _cost(rules: Rules) -> float:
    """Roughly how many plain showdowns could be judged in the time of one of these."""
    options = rules.options
    cost = 1.5 if options.split == "high-low" else 1.0
    if options.use == "two-and-three":
        cost *= 7 if rules.has_wild_cards else 1.8
    return cost * (1.5 if len(options.freaks) > 4 else 1)
