"""Who wins each share of one pot, when the cards speak and when players declare."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pokerrules.games.rules import Rules
from pokerrules.parts.position import BOTH, Seat
from pokerrules.parts.rankings.ranking import qualifies
from pokerrules.parts.shares import Share

Names = tuple[str, ...]
Scores = Mapping[str, Mapping[str, int]]  # by share, then player; only of those who have a hand for it


class Contest(NamedTuple):
    """One share of a pot. With no winners, it goes to the others."""

    side: str  # a share's id, or another way to win
    rivals: Names  # those whose hands were compared
    winners: Names
    too_good: Names = ()  # where second place wins, those in first


class Split(NamedTuple):
    contests: tuple[Contest, ...]
    scooping_piggy: str | None = None
    fallen_piggies: Names = ()
    with_piggies: tuple[Contest, ...] = ()  # how the shares stood before they fell
    last_resort: bool = False  # the declarations left neither share contested
    unqualified: bool = False  # no share was won, so the first goes to a hand that doesn't qualify

    @property
    def winners(self) -> dict[str, Names]:
        return {contest.side: contest.winners for contest in self.contests if contest.winners}


def split(rules: Rules, seats: Sequence[Seat], scores: Scores) -> Split:
    result = _declared(rules, seats, scores) if rules.options.declare else Split(_cards_speak(rules, seats, scores))
    if rules.recipe.unwon == "best" and not result.winners:
        best = _contest(replace(rules.shares[0], place=1), seats, scores, must_qualify=False)
        return Split((best,), unqualified=True) if best.winners else result
    return result


def _contest(share: Share, seats: Sequence[Seat], scores: Scores, must_qualify: bool = True) -> Contest:
    held = scores[share.id]
    rivals = [seat.name for seat in seats if seat.name in held]
    if must_qualify:
        rivals = [name for name in rivals if qualifies(held[name])]
    places = sorted({held[name] for name in rivals})[-share.place :]  # so if all are equal, they share second place too
    winners = tuple([name for name in rivals if held[name] == places[0]])
    too_good = tuple([name for name in rivals if held[name] > places[0]]) if len(places) > 1 else ()
    return Contest(share.id, tuple(rivals), winners, too_good)


def _cards_speak(rules: Rules, seats: Sequence[Seat], scores: Scores) -> tuple[Contest, ...]:
    return tuple([_contest(share, seats, scores) for share in rules.shares])


def _among_declarers(rules: Rules, seats: Sequence[Seat], scores: Scores) -> tuple[Contest, ...]:
    def contest(share: Share) -> Contest:
        declarers = [seat for seat in seats if seat.declare in (share.id, BOTH)]
        return _contest(share, declarers, scores, len(declarers) > 1 or rules.options.lone_declarer == "must-qualify")

    return tuple(map(contest, rules.shares))


def _declared(rules: Rules, seats: Sequence[Seat], scores: Scores) -> Split:
    first = _among_declarers(rules, seats, scores)
    fallen = []
    for piggy in (seat.name for seat in seats if seat.declare == BOTH):
        if all(contest.winners == (piggy,) for contest in first):
            return Split(first, scooping_piggy=piggy)
        if not (rules.options.piggy_ties == "share" and all(piggy in contest.winners for contest in first)):
            fallen.append(piggy)

    remaining = [seat for seat in seats if seat.name not in fallen]
    afresh = _among_declarers(rules, remaining, scores) if fallen else first
    if any(contest.winners for contest in afresh):
        return Split(afresh, fallen_piggies=tuple(fallen), with_piggies=first)
    best_low = _contest(replace(rules.shares[1], place=1), remaining, scores, must_qualify=False)
    contests = (best_low,) if remaining else _cards_speak(rules, seats, scores)
    return Split(contests, fallen_piggies=tuple(fallen), with_piggies=first, last_resort=True)
