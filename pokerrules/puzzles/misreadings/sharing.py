"""Mistakes in sharing out a pot, once it is known who has the best hands. Each gives away all the chips."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pokerrules.parts.position import Position, Seat
from pokerrules.puzzles.baits import GOOD, Bait, Twin
from pokerrules.puzzles.misreadings.slip import slip
from pokerrules.showdown.contests import Names, split
from pokerrules.showdown.pots import divide
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.showdown.stakes import with_stakes

Takings = tuple[int, ...]  # cents, for each seat

_HALVES, _ODD_CHIPS, _SIDE_POTS = (f"rules/split-pots/#{each}" for each in ("cards-speak", "odd-chips", "side-pots"))
_TIED = (Bait(GOOD, Twin.EXACT), Bait(GOOD, Twin.BUT_SPARES))
_UNTIED = (Bait(GOOD), Bait(GOOD, GOOD))


def by_seat(position: Position, paid: Mapping[str, int]) -> Takings:
    return tuple([paid.get(seat.name, 0) for seat in position.seats])


def _won(outcome: Outcome) -> list[Names]:
    return list(outcome.winners.values())


def _between(outcome: Outcome, *shares: Sequence[str]) -> Takings:
    position = outcome.position
    return by_seat(position, divide(position.pot, position.chip, shares))


# One pot


@slip(
    "tie-has-one-winner",
    "picking a winner between equal hands",
    "Equal hands share the pot. Neither a suit nor a seat breaks a tie.",
    _ODD_CHIPS,
    basic=True,
    baits=_TIED,
)
def tie_broken(outcome: Outcome) -> Iterator[Takings]:
    return (_between(outcome, [name]) for name in _won(outcome)[0])


@slip(
    "beaten-hand-shares",
    "paying a hand that was beaten",
    "Only a winning hand is paid. However close it came, any other gets nothing.",
    "rules/basics/#showdown",
    basic=True,
    baits=(*_UNTIED, *_TIED[:1]),
)
def all_share(outcome: Outcome) -> Iterator[Takings]:
    if len(outcome.payouts) < len(outcome.left):
        yield _between(outcome, [seat.name for seat in outcome.left])


@slip(
    "split-forgotten",
    "forgetting that the pot is split",
    "There is more than one way to win here. Divide the pot first, and give each part to its own winner.",
    _HALVES,
    basic=True,
    baits=_UNTIED,
)
def not_split(outcome: Outcome) -> Iterator[Takings]:
    yield _between(outcome, _won(outcome)[0])


@slip(
    "one-half-each",
    "letting a player win only one half",
    "Every hand plays for both halves, and one player may win both.",
    _HALVES,
    basic=True,
    baits=_UNTIED,
)
def no_scooping(outcome: Outcome) -> Iterator[Takings]:
    first, *others = _won(outcome)
    if others == [first]:
        rest = split(outcome.rules, [seat for seat in outcome.left if seat.name not in first], outcome.scores)
        if runners_up := rest.winners.get(outcome.rules.shares[1].id):
            yield _between(outcome, first, runners_up)


@slip(
    "winners-share-alike",
    "giving every winner the same amount",
    "Divide the pot between the ways to win first. Players who tie share only that part: half of a half is a quarter.",
    _HALVES,
    baits=_TIED,
    fewest_seats=3,
)
def not_quartered(outcome: Outcome) -> Iterator[Takings]:
    parts = divide(720, 1, _won(outcome))  # of a pot in which no chip is odd
    if len(set(parts.values())) > 1:
        yield _between(outcome, list(parts))


@slip(
    "odd-chip-to-the-wrong-seat",
    "giving the odd chip to the wrong one of the players who tied",
    "Chips are never cut. When players tie, the spare chips go one each from the dealer's left.",
    _ODD_CHIPS,
    baits=_TIED,
)
def odd_chip_to_the_last_seat(outcome: Outcome) -> Iterator[Takings]:
    yield _between(outcome, *(names[::-1] for names in _won(outcome)))


@slip(
    "odd-chip-to-the-wrong-share",
    "giving the odd chip to the wrong part of the pot",
    "Chips are never cut. The odd one goes to high, or to whichever way to win the game names first.",
    _ODD_CHIPS,
    baits=_UNTIED,
)
def odd_chip_to_the_last_share(outcome: Outcome) -> Iterator[Takings]:
    yield _between(outcome, *_won(outcome)[::-1])


# Side pots


def _settled(outcome: Outcome, seat: Callable[[Seat], Seat] = lambda seat: seat, **changes: Any) -> Takings:
    position = replace(outcome.position, seats=tuple(map(seat, outcome.position.seats)), **changes)
    return by_seat(position, settle(outcome.rules, position).payouts)


def _shortest(outcome: Outcome) -> int | None:
    """The least that anybody who is all in can win."""
    return min((seat.all_in for seat in outcome.left if seat.all_in), default=None)


@slip(
    "all-in-wins-everything",
    "letting a player who is all in win the whole pot",
    "Whoever is all in can win from each opponent only as much as they put in themselves. The rest is a side pot.",
    _SIDE_POTS,
    basic=True,
)
def all_in_wins_everything(outcome: Outcome) -> Iterator[Takings]:
    yield _settled(outcome, lambda seat: replace(seat, all_in=None))


@slip(
    "all-in-wins-own-chips",
    "paying a player who is all in only what they put in",
    "They play for their own chips, and for as much again from each opponent.",
    _SIDE_POTS,
    basic=True,
)
def all_in_wins_own_chips(outcome: Outcome) -> Iterator[Takings]:
    yield _settled(outcome, lambda seat: replace(seat, all_in=seat.all_in and seat.put_in))


@slip(
    "all-in-cannot-win",
    "counting a player who ran out of chips as folded",
    "Whoever is all in stays to the showdown, and can win the main pot.",
    "rules/betting/#all-in",
    basic=True,
)
def all_in_cannot_win(outcome: Outcome) -> Iterator[Takings]:
    yield _settled(outcome, lambda seat: replace(seat, folded=True, all_in=None) if seat.all_in else seat)


@slip(
    "side-pot-handed-back",
    "handing the side pot back to those who bet it",
    "A side pot is won like any other, by the best of the hands that have a claim on it.",
    _SIDE_POTS,
    basic=True,
)
def side_pot_handed_back(outcome: Outcome) -> Iterator[Takings]:
    position, (main, *sides) = outcome.position, outcome.parts
    paid = Counter(dict(position.returned)) + divide(main.amount, position.chip, _won(outcome))
    for side in sides:
        paid += divide(side.amount, position.chip, [side.claimants])
    yield by_seat(position, paid)


@slip(
    "folded-chips-left-out",
    "leaving a folded player's chips out of the main pot",
    "Chips stay in the pot when their owner folds. They count toward the main pot just as anyone else's do.",
    _SIDE_POTS,
    fewest_seats=4,
)
def folded_chips_left_out(outcome: Outcome) -> Iterator[Takings]:
    """They go back to their owner, or else all into the side pot."""
    position = outcome.position
    folded = {seat.name: seat.put_in or 0 for seat in position.seats if seat.folded}
    if any(folded.values()):
        seats = tuple(replace(seat, all_in=None, put_in=0 if seat.folded else seat.put_in) for seat in position.seats)
        without = with_stakes(outcome.rules, replace(position, seats=seats), gives_pot=False)
        yield by_seat(position, {**settle(outcome.rules, without).payouts, **folded})
        claims = {seat.name: seat.all_in for seat in without.seats}
        yield _settled(outcome, lambda seat: replace(seat, all_in=claims[seat.name]))


@slip(
    "unmatched-bet-is-won",
    "leaving a bet that nobody matched in the pot",
    "Whatever nobody matched goes back to the player who bet it, win or lose.",
    _SIDE_POTS,
)
def unmatched_bet_is_won(outcome: Outcome) -> Iterator[Takings]:
    yield _settled(outcome, pot=outcome.position.whole_pot, returned=())


@slip(
    "one-side-pot-for-all",
    "making only one side pot, when two players ran out",
    "Start a new side pot each time that somebody runs out. Nobody can win any part of a bet that they didn't match.",
    _SIDE_POTS,
    fewest_seats=4,
)
def one_side_pot(outcome: Outcome) -> Iterator[Takings]:
    yield _settled(outcome, lambda seat: seat if seat.all_in == _shortest(outcome) else replace(seat, all_in=None))
