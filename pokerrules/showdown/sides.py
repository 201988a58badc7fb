"""Who wins each side of one pot, when the cards speak and when players declare."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pokerrules.games.position import Seat
from pokerrules.hands.hand import Hand
from pokerrules.options import Options

Hands = Mapping[str, Mapping[str, Hand]]  # by player, then side


class Contest(NamedTuple):
    """One side of a pot. With no winners, it goes to the other side."""

    side: str
    rivals: tuple[str, ...]  # those whose hands were compared
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Split:
    contests: tuple[Contest, ...]
    scooping_piggy: str | None = None
    fallen_piggies: tuple[str, ...] = ()
    with_piggies: tuple[Contest, ...] = ()  # how the sides stood before they fell
    last_resort: bool = False  # neither side was contested by the usual rules

    @property
    def winners(self) -> dict[str, tuple[str, ...]]:
        return {contest.side: contest.winners for contest in self.contests if contest.winners}


def split(options: Options, seats: Sequence[Seat], hands: Hands) -> Split:
    return _declared(options, seats, hands) if options.declare else Split(_cards_speak(options, seats, hands))


def _contest(side: str, seats: Sequence[Seat], hands: Hands, must_qualify: bool = True) -> Contest:
    held = {seat.name: hands[seat.name].get(side) for seat in seats}
    rivals = {name: hand.strength for name, hand in held.items() if hand and (hand.qualifies or not must_qualify)}
    best = max(rivals.values(), default=None)
    return Contest(side, tuple(rivals), tuple(name for name, strength in rivals.items() if strength == best))


def _cards_speak(options: Options, seats: Sequence[Seat], hands: Hands) -> tuple[Contest, ...]:
    return tuple(_contest(side, seats, hands) for side in options.sides)


def _among_declarers(options: Options, seats: Sequence[Seat], hands: Hands) -> tuple[Contest, Contest]:
    highs = [seat for seat in seats if seat.declare != "low"]
    lows = [seat for seat in seats if seat.declare != "high"]
    must_qualify = len(lows) > 1 or options.lone_declarer == "must-qualify"
    return _contest("high", highs, hands), _contest("low", lows, hands, must_qualify)


def _declared(options: Options, seats: Sequence[Seat], hands: Hands) -> Split:
    first = _among_declarers(options, seats, hands)
    fallen = []
    for piggy in (seat.name for seat in seats if seat.declare == "both"):
        if all(contest.winners == (piggy,) for contest in first):
            return Split(first, scooping_piggy=piggy)
        if not (options.piggy_ties == "share" and all(piggy in contest.winners for contest in first)):
            fallen.append(piggy)

    remaining = [seat for seat in seats if seat.name not in fallen]
    afresh = _among_declarers(options, remaining, hands)
    if any(contest.winners for contest in afresh):
        return Split(afresh, fallen_piggies=tuple(fallen), with_piggies=first)
    best_low = _contest("low", remaining, hands, must_qualify=False)
    contests = (best_low,) if remaining else _cards_speak(options, seats, hands)
    return Split(contests, fallen_piggies=tuple(fallen), with_piggies=first, last_resort=True)
