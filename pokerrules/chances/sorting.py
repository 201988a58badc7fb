"""A shortcut: sorting many deals into kinds that must end alike, so that `settle` need judge only one of each.

It holds no rule. What is wild, and what a hand scores, it asks the engine once and then remembers. The cards of a batch
of deals lie in columns, one for each place, so that nearly every loop is one of Python's own.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import eq, getitem

from pokerrules.chances.blanks import Blanks
from pokerrules.chances.scoring import Batch, Scorer, greatest
from pokerrules.chances.shuffling import transposed
from pokerrules.chances.stages import Stages
from pokerrules.parts.rankings.ranking import NO_HAND, qualifies
from pokerrules.showdown.pots import side_pots
from pokerrules.showdown.settle import dummy_seat


def can_sort(blanks: Blanks) -> bool:
    """Only where hands are compared, it is known whose, and nobody has yet to name a rank."""
    rules = blanks.rules
    watched = set().union(*map(blanks.watched_by, rules.effects))
    return bool(blanks.places) and not (
        rules.is_race
        or (any(each.may_put_out for each in rules.effects) and not watched.isdisjoint(blanks.places))
        or (rules.has_named_ranks and not all(seat.named for seat in blanks.left))
    )


class Sorter:
    def __init__(self, blanks: Blanks) -> None:
        rules = blanks.rules
        self._blanks, self._stages = blanks, Stages(blanks)
        self._scorers = {share: Scorer(rules, share) for share in rules.shares}
        dummy = [dummy_seat(blanks.numbered)] * rules.recipe.dummy
        self._seats = [*blanks.left, *dummy]
        pots = side_pots(blanks.position.pot, blanks.left)
        self._rivals = [[self._seats.index(seat) for seat in claimants + dummy] for _, claimants in pots if claimants]

    def kinds(self, rows: Sequence[bytes]) -> Iterator[Hashable]:
        """For each deal: what the effects did to the pot, and how the hands lie in each share of each side pot."""
        batch = self._batch(rows)
        marks: list[Iterable[Hashable]] = [[stage.ending for stage in batch.stages]]
        for share, scorer in self._scorers.items():
            scores = scorer.scores(self._seats, batch)
            for rivals in self._rivals:
                marks += _placings([scores[at] for at in rivals], share.place)
        return zip(*marks, strict=True)

    def _batch(self, rows: Sequence[bytes]) -> Batch:
        blanks = self._blanks
        columns = [bytes([card]) * len(rows) for card in blanks.cards]
        for place, column in zip(blanks.places, transposed(rows), strict=True):
            columns[place] = column
        stages = self._stages.of(rows, columns)
        if blanks.rules.may_kill:
            living = [stage.living for stage in stages]
            columns = [bytes(map(getitem, living, column)) for column in columns]
        return Batch(blanks.numbered, blanks.cards, columns, stages)


def _placings(scores: list[list[int]], places: int) -> Iterator[Iterable[Hashable]]:
    """For each of so many places from the top: who holds it, and whether that hand can win."""
    best = greatest(scores)
    yield from (map(eq, each, best) for each in scores)
    yield map(_standing, best)
    if places > 1:
        others = [[one if one < top else NO_HAND for one, top in zip(each, best, strict=True)] for each in scores]
        yield from _placings(others, places - 1)


@lru_cache(maxsize=8192)
def _standing(score: int) -> bool | None:
    return None if score == NO_HAND else qualifies(score)
