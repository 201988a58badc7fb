"""One share's scores in a batch of deals. Where no flush is possible, poker hands of the same ranks score the same."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from operator import add, getitem
from typing import Any, NamedTuple

from pokerrules.basics.cards import ACE, UNSEEN, Card
from pokerrules.chances.blanks import CARDS, GAP
from pokerrules.chances.stages import RANKS, Stage
from pokerrules.games.rules import Rules
from pokerrules.hands.holding import Holding
from pokerrules.hands.tables import ANY_SUIT_FULL, KEY, ONE_OF_EACH, ONE_OF_SUIT, suit_counts_start
from pokerrules.hands.wild import PERSONAL
from pokerrules.parts.exposed import shown
from pokerrules.parts.position import Position, Seat, changed
from pokerrules.parts.rankings.ranking import NO_HAND
from pokerrules.parts.shares import Share

Wild = frozenset[Card]
# A hand's code counts its cards of each rank, its jokers and its wild cards; and apart from those, the table's.
_BASE = 9
_A_WILD_CARD = _BASE ** (ACE + 1)
_ON_THE_TABLE = 32 * _A_WILD_CARD
_LOOK = ANY_SUIT_FULL  # a hand whose code has any of these bits is scored afresh
_GAPS = bytes([GAP])
_MOST_REMEMBERED = 60_000


class Batch(NamedTuple):
    numbered: Position  # with places for cards
    known: Sequence[Card]  # by place: any card that is the same in every deal
    columns: list[bytes]  # by place, with gaps for the dead cards
    stages: list[Stage]  # by deal


class Scorer:
    """The seats that it is asked about have places for cards."""

    def __init__(self, rules: Rules, share: Share) -> None:
        ranking = share.ranking
        self._rules, self._share, self._nth = rules, share, rules.shares.index(share)
        goes_by_ranks = ranking.classes and not (ranking.options.freaks and ranking.side == "high")
        self._start = suit_counts_start(ranking.size) if goes_by_ranks else _LOOK
        self._sees_flushes = bool(goes_by_ranks) and any(each.suited for each in ranking.classes)
        self._personal = [entry for entry in share.options.wild if entry in PERSONAL]
        self._codes = lru_cache(maxsize=1024)(self._coding)
        self._wild: dict[Hashable, Wild] = {}
        self._scores: dict[int, int] = {}

    def scores(self, seats: Sequence[Seat], batch: Batch) -> list[list[int]]:
        """For each seat, a column."""
        for remembered in (self._wild, self._scores):
            if len(remembered) > _MOST_REMEMBERED:
                remembered.clear()
        if self._personal:
            return [self._among([seat], batch, self.wild_cards(seat, batch))[0] for seat in seats]
        return self._among(seats, batch, self.wild_cards(seats[0], batch))

    def _among(self, seats: Sequence[Seat], batch: Batch, wild: list[Wild]) -> list[list[int]]:
        """Those for whom the same cards are wild."""
        share, columns, look_up = self._share, batch.columns, self._scores.get
        mine = list(map(self._codes, wild))
        shared = list(map(self._codes, wild, repeat(_ON_THE_TABLE))) if share.own else mine
        by_line = []
        for line in dict.fromkeys(share.table_lines(batch.numbered)):
            table = [columns[place] for place in line]
            start = list(added(repeat(self._start, len(wild)), shared, table))
            scores = []
            for seat in seats:
                paid, unpaid = ([columns[place] for place in places] for places in self._own_places(seat, batch))
                codes = added(added(start, mine, paid), repeat(self._codes(frozenset())), unpaid)
                learn = self._learner(paid + unpaid, table, wild, seat.unpaid if unpaid else ())
                scores.append(
                    [(not code & _LOOK and look_up(code >> KEY)) or learn(at, code) for at, code in enumerate(codes)]
                )
            by_line.append(scores)
        return [greatest(lines) for lines in zip(*by_line, strict=True)]

    def _own_places(self, seat: Seat, batch: Batch) -> tuple[list[Card], list[Card]]:
        """Those that the share may use; and apart, those whose cards were not paid for."""
        cards, showing = batch.known, shown(self._rules.deal, seat)
        is_of_the_hole = self._share.source == "hole"
        places = list(seat.hole_cards if is_of_the_hole else seat.cards)
        unpaid: list[Card] = []
        for card in seat.unpaid:
            held = [place for place in places if cards[place] == card and (place in showing or not is_of_the_hole)]
            unpaid += [places.pop(places.index(place)) for place in held[:1]]
        return places, unpaid

    def _learner(
        self, own: list[bytes], table: list[bytes], wild: list[Wild], unpaid: tuple[Card, ...]
    ) -> Callable[[int, int], int]:
        share, known, deals, card_of = self._share, self._scores, len(wild), CARDS.__getitem__
        score_of, bug, counts = share.ranking.score, share.ranking.has_bug, share.own
        hands, lines = b"".join(own), b"".join(table)

        def learn(at: int, code: int) -> int:
            mine = tuple(map(card_of, hands[at::deals].replace(_GAPS, b"")))
            shared = tuple(map(card_of, lines[at::deals].replace(_GAPS, b""))) if lines else ()
            score = score_of(Holding(mine, shared, wild[at], bug, counts, unpaid))
            score = NO_HAND if score is None else score
            if not code & _LOOK:
                known[code >> KEY] = score
            return score

        return learn

    def _coding(self, wild: Wild, scale: int = 1) -> list[int]:
        """By card. The lowest bits count the suits, as in the ranking's own tables: a wild card keeps a low clear."""
        codes = [0] * (max(CARDS) + 1)
        any_suit = ONE_OF_EACH * (self._share.ranking.side == "high")
        for card in CARDS.values():
            suits = ONE_OF_SUIT[card.suit] if card.rank and card not in wild else any_suit
            counts = _A_WILD_CARD if card in wild else _BASE**card.rank
            codes[card] = counts * scale << KEY | suits * self._sees_flushes
        return codes

    def wild_cards(self, seat: Seat, batch: Batch) -> list[Wild]:
        """For each deal."""
        rules, known, for_all = self._rules, self._wild, [stage.wild[self._nth] for stage in batch.stages]
        if not self._personal:
            return for_all
        deciding = {
            "lowest-rank": seat.cards,
            "lowest-hole-rank": seat.hole_cards,
            "first-up-rank": shown(rules.deal, seat)[:1],
            "named-rank": (),
        }
        ranks: list[Iterable[Any]] = [
            map(frozenset, zip(*[batch.columns[place].translate(RANKS) for place in deciding[entry]], strict=True))
            if deciding[entry]
            else repeat(None)
            for entry in self._personal
        ]

        def learn(at: int, key: Hashable) -> Wild:
            held = changed(seat, cards=tuple([CARDS.get(batch.columns[place][at], UNSEEN) for place in seat.cards]))
            wild = known[key] = rules.wild_cards(batch.stages[at].now, held, self._share)
            return wild

        keys = zip(for_all, repeat(seat.named), *ranks, strict=False)
        return [known[key] if key in known else learn(at, key) for at, key in enumerate(keys)]


def added(start: Iterable[int], codes: Iterable[list[int]], columns: list[bytes]) -> Iterable[int]:
    for column in columns:
        start = map(add, start, map(getitem, codes, column))
    return start


def greatest(columns: Sequence[list[int]]) -> list[int]:
    best, *others = columns
    for column in others:
        best = [one if one > other else other for one, other in zip(best, column, strict=True)]
    return best
