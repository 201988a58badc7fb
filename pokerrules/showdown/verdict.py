"""The public result of a showdown."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from pokerrules.hands.hand import Hand
from pokerrules.showdown.decide import decide
from pokerrules.showdown.explain import explain
from pokerrules.showdown.request import read_showdown
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.uncalled import uncalled_freak

Winners = Mapping[str, tuple[str, ...]]  # by a share's id, or "last-in" or "scoop"


@dataclass(frozen=True)
class Pot:
    amount: int
    winners: Winners


@dataclass(frozen=True)
class Verdict:
    winners: Winners  # of the main pot
    payouts: Mapping[str, int]
    carried: int
    hands: Mapping[str, Mapping[str, Hand]]  # by player, then a share's id
    why: tuple[str, ...]
    pots: tuple[Pot, ...]  # the main pot first
    owes: Mapping[str, int] | None  # None in a game without penalties
    series: Mapping[str, Any]  # where the pot lasts for several hands, the fields that such a game adds

    def to_json(self) -> dict[str, Any]:
        verdict: dict[str, Any] = {
            "winners": _listed(self.winners),
            "payouts": dict(self.payouts),
            "carried": self.carried,
            "hands": {
                name: {side: hand.to_json() for side, hand in sides.items()} for name, sides in self.hands.items()
            },
            "why": list(self.why),
        }
        if len(self.pots) > 1:
            verdict["pots"] = [{"amount": pot.amount, "winners": _listed(pot.winners)} for pot in self.pots]
        if self.owes is not None:
            verdict["owes"] = dict(self.owes)
        return verdict | deepcopy(dict(self.series))


def _listed(winners: Winners) -> dict[str, list[str]]:
    return {side: list(names) for side, names in winners.items()}


def judge(request: Mapping[str, Any]) -> Verdict:
    """Who wins a showdown, with what, and why. A request that can't be judged raises `PokerError`."""
    return verdict_of(outcome_of(request))


def outcome_of(request: object) -> Outcome:
    return decide(*read_showdown(request))


def verdict_of(outcome: Outcome) -> Verdict:
    frozen = MappingProxyType
    hands = {
        name: frozen({id: hand for id, hand in made.items() if not outcome.rules.share(id).is_shorthand})
        for name, made in outcome.hands.items()
    }
    freak = uncalled_freak(outcome)
    return Verdict(
        winners=frozen(outcome.winners),
        payouts=frozen(outcome.payouts),
        carried=outcome.carried,
        hands=frozen(hands),
        why=(*explain(outcome), *outcome.position.assumed, *([freak.words] if freak else [])),
        pots=tuple(Pot(part.amount, frozen(part.split.winners)) for part in outcome.parts),
        owes=None if outcome.owes is None else frozen(outcome.owes),
        series=frozen(_of_the_series(outcome)),
    )


def _of_the_series(outcome: Outcome) -> dict[str, Any]:
    if not (series := outcome.rules.series):
        return {}
    return series.fields(outcome.played) | ({"collects": outcome.collects} if series.pays_the_winners else {})
