"""Who wins each side of a pot, and how the chips are shared."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pokerrules.cards import SPADES
from pokerrules.reference.deal import Player
from pokerrules.reference.rules import Options

Sides = dict[str, list[Player]]


@dataclass(frozen=True)
class Shown:
    """The hands that count, as values that compare."""

    highs: Mapping[Player, Any]
    lows: Mapping[Player, Any]
    qualified: list[Player]


def best(players: list[Player], values: Mapping[Player, Any], pick: Callable[..., Any] = max) -> list[Player]:
    top = pick((values[player] for player in players if player in values), default=None)
    return [player for player in players if player in values and values[player] == top]


def won(**sides: list[Player]) -> Sides:
    return {side: winners for side, winners in sides.items() if winners}


def highest_spade(players: list[Player]) -> list[Player]:
    spades = {player: [card.rank for card in player.hole if card.suit == SPADES] for player in players}
    return best(players, {player: max(ranks) for player, ranks in spades.items() if ranks})


def cards_speak(players: list[Player], shown: Shown, options: Options) -> Sides:
    return won(
        high=best(players, shown.highs),
        low=best([player for player in players if player in shown.qualified], shown.lows, min),
        spade=highest_spade(players) if options.get("split") == "high-spade" else [],
    )


def as_declared(players: list[Player], shown: Shown, options: Options) -> Sides:
    for_high = [player for player in players if player.says["declare"] != "low"]
    for_low = [player for player in players if player.says["declare"] != "high"]
    if len(for_low) > 1 or options.get("lone-declarer") == "must-qualify":
        for_low = [player for player in for_low if player in shown.qualified]
    return won(high=best(for_high, shown.highs), low=best(for_low, shown.lows, min))


def declare(players: list[Player], shown: Shown, options: Options) -> Sides:
    first = as_declared(players, shown, options)

    def stays(piggy: Player) -> bool:
        sides = [first.get("high", []), first.get("low", [])]
        return all(piggy in side if options.get("piggy-ties") == "share" else side == [piggy] for side in sides)

    remain = [player for player in players if player.says["declare"] != "both" or stays(player)]
    if not remain:
        return cards_speak(players, shown, options)
    return as_declared(remain, shown, options) or won(low=best(remain, shown.lows, min))


def share(chips: int, ways: int) -> list[int]:
    """Odd chips go to the first."""
    return [chips // ways + (place < chips % ways) for place in range(ways)]


def pay(sides: Sides, amount: int, chip: int) -> Counter[str]:
    paid: Counter[str] = Counter()
    for winners, half in zip(sides.values(), share(amount // chip, len(sides)), strict=True):
        for winner, chips in zip(winners, share(half, len(winners)), strict=True):
            paid[winner.name] += chips * chip
    return +paid
