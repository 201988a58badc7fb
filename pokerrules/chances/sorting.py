"""A shortcut: sorting many deals into kinds that must end alike, so that `settle` need judge only one of each.

It holds no rule. What is wild, and what a hand scores, it asks the engine once and then remembers. The cards of a batch
of deals lie in columns, one for each place, so that nearly every loop is one of Python's own.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import repeat
from operator import add, eq, getitem
from typing import Any, NamedTuple

from pokerrules.basics.cards import ACE, Card
from pokerrules.chances.blanks import CARDS, Blanks
from pokerrules.chances.choosing import NO_HAND
from pokerrules.hands.holding import Holding
from pokerrules.hands.tables import ANY_SUIT_FULL, KEY, ONE_OF_EACH, ONE_OF_SUIT, suit_counts_start
from pokerrules.hands.wild import PERSONAL
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import Exposures, shown
from pokerrules.parts.position import Seat
from pokerrules.parts.rankings.ranking import qualifies
from pokerrules.parts.shares import Share

Wild = frozenset[Card]
_RANKS = bytes(CARDS[number].rank if number in CARDS else 0 for number in range(256))
# A hand's code counts its cards of each rank, its jokers and its wild cards; and apart from those, the table's.
_BASE = 9
_A_WILD_CARD = _BASE ** (ACE + 1)
_ON_THE_TABLE = 32 * _A_WILD_CARD
_LOOK = ANY_SUIT_FULL  # a hand whose code has any of these bits is scored afresh
_MOST_REMEMBERED = 60_000


def can_sort(blanks: Blanks) -> bool:
    """Only where the best hand of each share takes it, and every unseen card's effect can be followed step by step."""
    rules = blanks.rules
    return not (
        rules.is_race
        or rules.recipe.dummy
        or any(share.place > 1 for share in rules.shares)
        or any(seat.all_in or seat.unpaid or (rules.has_named_ranks and not seat.named) for seat in blanks.left)
        or any(not each.is_forgetful and blanks.watched_by(each) & set(blanks.places) for each in rules.effects)
    )


class _Batch(NamedTuple):
    rows: Sequence[bytes]
    columns: list[bytes]  # by place
    stages: list[int]  # by deal


class Sorter:
    def __init__(self, blanks: Blanks) -> None:
        self._blanks, self._stages = blanks, _Stages(blanks)
        self._scorers = [_Scorer(blanks, share, self._stages.nows) for share in blanks.rules.shares]
        self._pot_stays = cache(lambda stage: self._stages.nows[stage].pot_stays)

    def kinds(self, rows: Sequence[bytes]) -> Iterator[Hashable]:
        """For each deal: whether the pot stays, and in each share who is best, and whether that hand can win."""
        blanks, joined = self._blanks, b"".join(rows)
        columns = [bytes([card]) * len(rows) for card in blanks.cards]
        for at, place in enumerate(blanks.places):
            columns[place] = joined[at :: len(blanks.places)]
        batch = _Batch(rows, columns, self._stages.after(columns, len(rows)))
        marks: list[Iterable[Hashable]] = [map(self._pot_stays, batch.stages)]
        for scorer in self._scorers:
            scores = scorer.scores(batch)
            best = _greatest(scores)
            marks += [map(eq, each, best) for each in scores]
            marks.append(map(_standing, best))
        return zip(*marks, strict=True)


@lru_cache(maxsize=8192)
def _standing(score: int) -> bool | None:
    return None if score == NO_HAND else qualifies(score)


def _added(start: Iterable[int], codes: list[list[int]], columns: list[bytes]) -> Iterable[int]:
    for column in columns:
        start = map(add, start, map(getitem, codes, column))
    return start


def _greatest(columns: Sequence[list[int]]) -> list[int]:
    best, *others = columns
    for column in others:
        best = [one if one > other else other for one, other in zip(best, column, strict=True)]
    return best


class _Stages:
    """What the effects have done, as the blanks that they watch are filled in turn. Alike, two deals share a stage."""

    def __init__(self, blanks: Blanks) -> None:
        rules = blanks.rules
        watched = set().union(*map(blanks.watched_by, rules.effects)) & set(blanks.places)
        exposed = list(Exposures(rules.deal, blanks.numbered))
        self._blanks = blanks
        self._places = [each.card for each in exposed if each.card in watched]
        # After each blank, how many cards have been exposed before the next.
        self._ends = [*[at for at, each in enumerate(exposed) if each.card in watched][1:], len(exposed)]
        self._examples: list[tuple[Card, ...]] = [()]  # by stage: cards that lead to it
        self.nows = [blanks.now]  # by stage
        self._numbers: dict[Hashable, int] = {}
        self._next = cache(self._work_out)
        # To an effect, cards of one rank are alike unless only some of them set it off.
        alike: dict[Hashable, Card] = {}
        self._stand_ins = bytearray(256)
        for card in blanks.pack:
            self._stand_ins[card] = alike.setdefault(
                (card.rank, *[card in each.triggers for each in rules.effects]), card
            )

    def after(self, columns: list[bytes], count: int) -> list[int]:
        stages: Iterable[int] = repeat(0, count)
        for place in self._places:
            stages = map(self._next, stages, columns[place].translate(self._stand_ins))
        return list(stages)

    def _work_out(self, stage: int, number: int) -> int:
        blanks, example = self._blanks, (*self._examples[stage], CARDS[number])
        cards = blanks.cards[:]
        for place, card in zip(self._places, example, strict=False):
            cards[place] = card
        position = blanks.laid_out(cards)
        now = blanks.rules.now(position, list(Exposures(blanks.rules.deal, position))[: self._ends[len(example) - 1]])
        done = [(frozenset(each.wild), each.waiting, each.void, each.pot_stays) for each in now.upshots]
        found = self._numbers.setdefault((len(example), *done), len(self.nows))
        if found == len(self.nows):
            self._examples.append(example)
            self.nows.append(now)
        return found


class _Scorer:
    """One share's scores. Where no flush is possible, poker hands of the same ranks score the same."""

    def __init__(self, blanks: Blanks, share: Share, nows: list[Now]) -> None:
        rules, ranking = blanks.rules, share.ranking
        self._blanks, self._share, self._nows = blanks, share, nows
        goes_by_ranks = ranking.classes and not (ranking.options.freaks and ranking.side == "high")
        self._start = suit_counts_start(ranking.size) if goes_by_ranks else _LOOK
        self._sees_flushes = bool(goes_by_ranks) and any(each.suited for each in ranking.classes)
        self._personal = [entry for entry in share.options.wild if entry in PERSONAL]
        self._wild_for_all = cache(lambda stage: rules.wild_for_all(nows[stage], share))
        self._codes = lru_cache(maxsize=1024)(self._coding)
        self._wild: dict[Hashable, Wild] = {}
        self._scores: dict[int, int] = {}

    def scores(self, batch: _Batch) -> list[list[int]]:
        """For each player still in, a column."""
        for remembered in (self._wild, self._scores):
            if len(remembered) > _MOST_REMEMBERED:
                remembered.clear()
        seats = self._blanks.left
        if self._personal:
            return [self._among([seat], batch, self._own_wild_cards(seat, batch))[0] for seat in seats]
        return self._among(seats, batch, list(map(self._wild_for_all, batch.stages)))

    def _among(self, seats: Sequence[Seat], batch: _Batch, wild: list[Wild]) -> list[list[int]]:
        """Those for whom the same cards are wild. Their seats have places for cards."""
        share, columns, look_up = self._share, batch.columns, self._scores.get
        mine = list(map(self._codes, wild))
        shared = list(map(self._codes, wild, repeat(_ON_THE_TABLE))) if share.own else mine
        by_line = []
        for line in dict.fromkeys(share.table_lines(self._blanks.numbered)):
            table = [columns[place] for place in line]
            start = list(_added(repeat(self._start, len(wild)), shared, table))
            scores = []
            for seat in seats:
                own = [columns[place] for place in (seat.hole_cards if share.source == "hole" else seat.cards)]
                learn, codes = self._learner(own, table, wild), enumerate(_added(start, mine, own))
                scores.append([(not code & _LOOK and look_up(code >> KEY)) or learn(at, code) for at, code in codes])
            by_line.append(scores)
        return [_greatest(lines) for lines in zip(*by_line, strict=True)]

    def _learner(self, own: list[bytes], table: list[bytes], wild: list[Wild]) -> Callable[[int, int], int]:
        share, known, now = self._share, self._scores, self._blanks.now
        score_of, bug, counts, dead = share.ranking.score, share.ranking.has_bug, share.own, now.dead
        joined, deals, held, card_of = b"".join([*own, *table]), len(wild), len(own), CARDS.__getitem__

        def learn(at: int, code: int) -> int:
            cards = tuple(map(card_of, joined[at::deals]))
            mine, shared = (
                (now.living(cards[:held]), now.living(cards[held:])) if dead else (cards[:held], cards[held:])
            )
            score = score_of(Holding(mine, shared, wild[at], bug, counts))
            score = NO_HAND if score is None else score
            if not code & _LOOK:
                known[code >> KEY] = score
            return score

        return learn

    def _coding(self, wild: Wild, scale: int = 1) -> list[int]:
        """By card. The lowest bits count the suits, as in the ranking's own tables. A dead card counts for nothing."""
        codes = [0] * (max(CARDS) + 1)
        for card in self._blanks.now.living(tuple(dict.fromkeys([*self._blanks.pack, *self._blanks.cards]))):
            suits = ONE_OF_SUIT[card.suit] if card.rank and card not in wild else ONE_OF_EACH
            counts = _A_WILD_CARD if card in wild else _BASE**card.rank
            codes[card] = counts * scale << KEY | suits * self._sees_flushes
        return codes

    def _own_wild_cards(self, seat: Seat, batch: _Batch) -> list[Wild]:
        blanks, known, at_seat = self._blanks, self._wild, self._blanks.numbered.seats.index(seat)
        deciding = {
            "lowest-rank": seat.cards,
            "lowest-hole-rank": seat.hole_cards,
            "first-up-rank": shown(blanks.rules.deal, seat)[:1],
            "named-rank": (),
        }
        ranks: list[Iterable[Any]] = [
            map(frozenset, zip(*[batch.columns[place].translate(_RANKS) for place in deciding[entry]], strict=True))
            for entry in self._personal
            if deciding[entry]
        ]

        def learn(at: int, key: Hashable) -> Wild:
            held = blanks.filled(batch.rows[at]).seats[at_seat]
            wild = known[key] = blanks.rules.wild_cards(self._nows[batch.stages[at]], held, self._share)
            return wild

        keys = zip(map(self._wild_for_all, batch.stages), repeat(at_seat), *ranks)
        return [known[key] if key in known else learn(at, key) for at, key in enumerate(keys)]
