"""Settling a position: everything about its result, as data with no words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import gcd
from typing import NamedTuple

from pokerrules.games.rules import Rules, still_in
from pokerrules.hands.hand import Hand
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import TABLE
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.series import Played, Reckoning
from pokerrules.parts.shares import LAST_IN, SCOOP, Share
from pokerrules.showdown.contests import Contest, Names, Scores, Split, split
from pokerrules.showdown.pots import divide, side_pots


class Part(NamedTuple):
    """The main pot or a side pot."""

    amount: int
    claimants: Names
    split: Split


@dataclass(eq=False)
class Outcome:
    """Bare scores decide it. The hands themselves are found only if somebody asks for them."""

    rules: Rules
    position: Position
    now: Now
    left: tuple[Seat, ...]  # those still in
    scores: Scores  # empty where nobody shows
    parts: tuple[Part, ...]

    @cached_property
    def hands(self) -> dict[str, dict[str, Hand]]:
        """By player, then share."""
        rules = self.rules
        made = {
            id: (share := rules.share(id)).hands(rules.claims(self.position, self.now, self.left, share))
            for id in self.scores
        }
        return {
            seat.name: {id: each[seat.name] for id, each in made.items() if seat.name in each}
            for seat in self.left
            if made
        }

    def dummy_hand(self, share: Share) -> Hand | None:
        return (
            self.rules.best_hand(self.position, self.now, dummy_seat(self.position), share)
            if self.rules.recipe.dummy
            else None
        )

    @property
    def winners(self) -> dict[str, Names]:
        return self.parts[0].split.winners

    @cached_property
    def played(self) -> Played:
        """For the game's series."""
        won = {name for names in self.winners.values() for name in names}
        winners = tuple([seat.name for seat in self.left if seat.name in won])
        return Played(self.position, self.left, winners, self.scores.get(self.rules.shares[0].id, {}))

    @cached_property
    def reckoning(self) -> Reckoning | None:
        return self.rules.series.reckon(self.played) if self.rules.series else None

    @property
    def payouts(self) -> dict[str, int]:
        if self.rules.series and self.reckoning:
            return dict(self.reckoning.payouts)
        paid = Counter(dict(self.position.returned))
        for part in self.parts:
            paid += divide(part.amount, self.position.chip, list(part.split.winners.values()))
        return {seat.name: paid[seat.name] for seat in self.position.seats if paid[seat.name]}

    @property
    def carried(self) -> int:
        if self.rules.series:
            return self.position.pot - sum(self.payouts.values())
        return sum(part.amount for part in self.parts if not part.split.winners)

    @property
    def owes(self) -> dict[str, int] | None:
        """Where losing costs more than has been put in the pot."""
        if (price := self.rules.penalty) is None:
            return dict(self.reckoning.owes) if self.rules.takes_turns and self.reckoning else None
        cents = 0 if self.now.void else self.rules.options.cents(price, self.position.pot)
        return {seat.name: cents for seat in self.left if cents and seat.name not in self.played.winners}

    @property
    def collects(self) -> dict[str, int]:
        """What is owed, where it goes to the winners and not into the pot."""
        series, owed = self.rules.series, sum((self.owes or {}).values())
        if not (series and series.pays_the_winners and owed):
            return {}
        return dict(+divide(owed, gcd(owed, self.position.chip), list(self.winners.values())))

    @property
    def next_pot(self) -> int:
        """Before any new antes."""
        return self.carried + sum((self.owes or {}).values()) - sum(self.collects.values())


def settle(rules: Rules, position: Position) -> Outcome:
    """The position must be one that `checks.check` accepts."""
    now = rules.now(position)
    left = still_in(position, now)
    scores = {}
    if is_shown(rules, position, now, left):
        scores = {share.id: _scores(rules, position, now, left, share) for share in rules.shares}
    parts = [
        Part(amount, tuple([seat.name for seat in seats]), _split(rules, position, now, seats, scores))
        for amount, seats in side_pots(position.pot, () if now.void else left)
    ]
    return Outcome(rules, position, now, left, scores, tuple(parts))


def is_shown(rules: Rules, position: Position, now: Now, seats: Sequence[Seat]) -> bool:
    """The last of several players takes the pot without showing, unless the game says otherwise."""
    is_last = len(seats) == 1 and len(position.seats) > 1 and not (rules.recipe.losers or rules.recipe.must_show)
    return bool(seats) and not is_last and not now.void


def _scores(rules: Rules, position: Position, now: Now, left: Sequence[Seat], share: Share) -> dict[str, int]:
    if not rules.recipe.dummy:
        return share.scores(rules.claims(position, now, left, share))
    scores = share.scores(rules.claims(position, now, [*left, dummy_seat(position)], share))
    to_beat = scores.get(TABLE)
    return {name: score for name, score in scores.items() if to_beat is None or score > to_beat}


def dummy_seat(position: Position) -> Seat:
    return Seat(TABLE, position.table, (True,) * len(position.table))


def _split(rules: Rules, position: Position, now: Now, seats: Sequence[Seat], scores: Scores) -> Split:
    if now.pot_stays or not seats:
        return Split(())
    if not is_shown(rules, position, now, seats):
        return Split((Contest(LAST_IN, (seats[0].name,), (seats[0].name,)),))
    if now.scoopers and (names := tuple(seat.name for seat in seats if seat.name in now.scoopers)):
        return Split((Contest(SCOOP, names, names),))
    return split(rules, seats, scores)
