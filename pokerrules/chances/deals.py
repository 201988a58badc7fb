"""The deals to try, and what each pays: all of them in a shuffled order, or a sample without end."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from math import lcm, perm
from random import Random
from typing import NamedTuple

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.chances.blanks import Blanks
from pokerrules.chances.finishing import Finish, dealt_out
from pokerrules.chances.moves import Rest
from pokerrules.chances.naming import with_ranks_named
from pokerrules.chances.sampling import sample_of
from pokerrules.chances.shuffling import random_rows
from pokerrules.chances.sorting import Sorter, can_sort
from pokerrules.parts.position import Position
from pokerrules.parts.shares import MOST_SHARES
from pokerrules.showdown.limits import MOST_PLAYERS
from pokerrules.showdown.settle import Outcome, settle

MOST_TRIED = 5000  # with more possible deals, a sample is taken
GRAINS = lcm(*range(1, MOST_SHARES + 1)) * lcm(*range(1, MOST_PLAYERS + 1))  # to a cent, so that every split is exact
_MOST_REMEMBERED = 20_000

Paid = tuple[int, ...]  # in grains, by seat


class Tried(NamedTuple):
    """A batch of deals."""

    paid: list[Paid]
    rows: Sequence[bytes] = ()  # the cards that made each, where they are all tried
    weights: Sequence[int] = ()  # how likely each is, where they are not all alike


class Deals:
    def __init__(self, rest: Rest, seed: int) -> None:
        self._rest, self._rng = rest, Random(seed)
        self._names = [seat.name for seat in rest.position.seats]
        self._names_ranks = rest.rules.has_named_ranks
        shape = Finish(rest)
        blanks = Blanks(rest.rules, shape.position, rest.pack)
        self.has_one_shape = not (shape.is_steered or shape.may_earn or shape.is_a_guess)

        is_few = not shape.is_a_guess and blanks.count <= MOST_TRIED
        every = (_all_of(blanks) if self.has_one_shape else _every_deal(rest)) if is_few else []
        self._rng.shuffle(every)  # so that those tried so far are a fair sample
        self.total = len(every) or None  # None: too many to try
        self._every = iter(every)

        self.sample = sample = sample_of(rest, shape, blanks) if self.has_one_shape or not every else None
        self.blanks = sample.blanks if sample else blanks
        self.drawn = random_rows(self._rng, rest.pack, sample.size if sample else 0)
        self.sorter = Sorter(self.blanks) if sample and can_sort(self.blanks) else None
        self._by_kind: dict[Hashable, Paid] = {}

    def take(self, count: int) -> Tried:
        if self.total:
            deals = list(islice(self._every, count))
            if self.has_one_shape:
                return Tried(self.paid_for([each.row for each in deals]), [each.row for each in deals])
            paid = [self._paid(each.blanks.filled(each.row)) for each in deals]
            return Tried(paid, [each.exposed + each.row for each in deals], [each.weight for each in deals])
        if self.sample:
            return Tried(self.paid_for(self.sample.rows(list(islice(self.drawn, count)))))
        return Tried([self._paid(self.at_random()) for _ in range(count)])

    def at_random(self) -> Position:
        return dealt_out(self._rest, self._rng.random)

    def paid_for(self, rows: list[bytes]) -> list[Paid]:
        if not self.sorter:
            return [self._paid(self.blanks.filled(row)) for row in rows]
        kinds, known = list(self.sorter.kinds(rows)), self._by_kind
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        for kind, row in dict(zip(kinds, rows, strict=True)).items():
            if kind not in known:
                known[kind] = self._paid(self.blanks.filled(row))
        return list(map(known.__getitem__, kinds))

    def _paid(self, position: Position) -> Paid:
        rules = self._rest.rules
        return paid_by(settle(rules, with_ranks_named(rules, position) if self._names_ranks else position), self._names)


def paid_by(outcome: Outcome, names: Sequence[str]) -> Paid:
    paid = dict.fromkeys(names, 0)
    paid |= {name: cents * GRAINS for name, cents in outcome.position.returned}
    for part in outcome.parts:
        shares = part.split.winners.values()
        for winners in shares:
            for name in winners:
                paid[name] += part.amount * GRAINS // (len(shares) * len(winners))
    return tuple(paid.values())


class _Deal(NamedTuple):
    blanks: Blanks
    row: bytes
    exposed: bytes = b""  # the cards that steered it
    weight: int = 1


def _all_of(blanks: Blanks) -> list[_Deal]:
    return [_Deal(blanks, row) for row in blanks.every_row()]


def _every_deal(rest: Rest) -> list[_Deal]:
    """Where the cards steer the deal; or none, if there turn out to be too many."""
    found: list[tuple[Blanks, bytes, int]] = []
    count = 0
    for position, exposed, pack in _steerings(rest, (), rest.pack):
        blanks = Blanks(rest.rules, position, pack)
        found.append((blanks, bytes(exposed), perm(len(rest.pack), len(exposed)) * blanks.count))
        if (count := count + blanks.count) > MOST_TRIED:
            return []
    whole = lcm(*{one_in for _, _, one_in in found})
    return [_Deal(blanks, row, cards, whole // one_in) for blanks, cards, one_in in found for row in blanks.every_row()]


def _steerings(
    rest: Rest, first: tuple[Card, ...], pack: list[Card]
) -> Iterator[tuple[Position, tuple[Card, ...], list[Card]]]:
    """Each way that the exposed cards can fall after these, with the position and the pack that it leaves."""
    given = iter([*first, UNSEEN])
    position = Finish(rest, lambda: next(given, UNSEEN)).position
    if next(given, None):  # it asked for no more
        yield position, first, pack
        return
    for at, card in enumerate(pack):
        yield from _steerings(rest, (*first, card), pack[:at] + pack[at + 1 :])
