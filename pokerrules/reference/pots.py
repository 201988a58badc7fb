"""Who wins each share of a pot, and how the chips are divided."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from pokerrules.reference.notation import Json
from pokerrules.reference.rankings import Share, Worth
from pokerrules.reference.table import Player

Winners = dict[str, list[Player]]  # by the id of each share that somebody won


@dataclass(frozen=True)
class Contest:
    """A share, and the hands shown for it."""

    share: Share
    hands: Mapping[Player, Worth]
    dummy: Worth | None

    def best(self, players: list[Player], place: int = 1) -> Winners:
        """Qualifying or not. Equal hands hold one place."""
        places = sorted({self.hands[player] for player in players if player in self.hands}, reverse=True)[:place]
        if not places or (self.dummy and self.dummy >= places[0]):
            return {}
        return {self.share.id: [player for player in players if self.hands.get(player) == places[-1]]}

    def won_among(self, players: list[Player]) -> Winners:
        qualified = [player for player in players if player in self.hands and self.hands[player].qualifies]
        return self.best(qualified, self.share.says.get("place", 1))


def cards_speak(players: list[Player], contests: list[Contest]) -> Winners:
    return {share: winners for contest in contests for share, winners in contest.won_among(players).items()}


def as_declared(players: list[Player], contests: list[Contest], options: Json) -> Winners:
    won: Winners = {}
    for contest in contests:
        declarers = [player for player in players if player.says["declare"] in (contest.share.id, "both")]
        unopposed = len(declarers) == 1 and options.get("lone-declarer") != "must-qualify"
        won |= contest.best(declarers) if unopposed else contest.won_among(declarers)
    return won


def declare(players: list[Player], contests: list[Contest], options: Json) -> Winners:
    first = as_declared(players, contests, options)

    def stays(piggy: Player) -> bool:
        sides = [first.get(contest.share.id, []) for contest in contests]
        return all(piggy in side if options.get("piggy-ties") == "share" else side == [piggy] for side in sides)

    remain = [player for player in players if player.says["declare"] != "both" or stays(player)]
    if not remain:
        return cards_speak(players, contests)
    return as_declared(remain, contests, options) or contests[1].best(remain)


def divide(chips: int, ways: int) -> list[int]:
    """Odd chips go to the first."""
    return [chips // ways + (place < chips % ways) for place in range(ways)]


def pay(won: Winners, amount: int, chip: int) -> Counter[str]:
    paid: Counter[str] = Counter()
    for winners, share in zip(won.values(), divide(amount // chip, len(won)), strict=True):
        for winner, chips in zip(winners, divide(share, len(winners)), strict=True):
            paid[winner.name] += chips * chip
    return +paid
