"""What a player throws away or turns up, in each of a batch of deals: whatever leaves the best hand so far."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import combinations, repeat
from operator import neg
from typing import NamedTuple, TypeVar, cast

from pokerrules.basics.cards import Card
from pokerrules.basics.memory import remember
from pokerrules.chances.blanks import CARDS, GAP
from pokerrules.chances.scoring import Batch, Scorer, Wild, added
from pokerrules.chances.shuffling import transposed
from pokerrules.chances.stages import RANKS, Stage
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position, Seat, changed
from pokerrules.parts.rankings.ranking import NO_HAND

Places = tuple[int, ...]
Aims = tuple[int, ...]  # the places of the shares, in the order that a player cares for them
T = TypeVar("T")
_MOST_REMEMBERED = 20_000


class Choice(NamedTuple):
    seat: Seat
    table: tuple[Card, ...]  # as far as it has been turned
    how_many: int
    to_show: bool

    def after(self, places: Places, hand: Sequence[T]) -> list[T]:
        """A hand without the cards in these places, or with them as its newest up cards. Its hole cards come first."""
        kept = sorted([at for at in range(len(hand)) if at not in places], key=lambda at: not self.seat.down[at])
        return [hand[at] for at in (*kept, *places * self.to_show)]

    @property
    def down_after(self) -> list[bool]:
        down, up = sum(self.seat.down) - self.how_many, len(self.seat.up_cards) + self.how_many * self.to_show
        return [True] * down + [False] * up


class Chooser:
    def __init__(self, rules: Rules) -> None:
        self._shares, self._scorers = rules.shares, [Scorer(rules, share) for share in rules.shares]
        self._worths = lru_cache(maxsize=64)(self._worth_of_each)
        self._sees_suits = any(share.ranking.sees_suits for share in rules.shares)
        self._aims: dict[Hashable, Aims] = {}

    def places(self, choice: Choice, columns: list[bytes], stage: Stage) -> list[Places]:
        """For each deal, those of the cards to give up. The columns are the hand's, and then the table's."""
        held, deals = len(choice.seat.cards), len(columns[0])
        numbers = cast(tuple[Card, ...], tuple(range(len(columns))))
        columns = [column.translate(stage.living) for column in columns]
        batch = Batch(Position((), numbers[held:]), choice.seat.cards, columns, [stage] * deals)
        seat = changed(choice.seat, cards=numbers[:held])
        ways: list[Places] = list(combinations(seat.hole_cards, choice.how_many))
        down = tuple(choice.down_after)
        seats = [changed(seat, cards=tuple(choice.after(way, seat.cards)), down=down) for way in ways]
        scores = [scorer.scores(seats, batch) for scorer in self._scorers]

        def best(aims: Aims) -> list[Places]:
            """Of equal hands, or where there is none yet for the first share, the poorest cards go."""
            worths = list(map(self._worths, repeat(aims[0]), self._scorers[aims[0]].wild_cards(seat, batch)))
            merits = []
            for nth, way in enumerate(ways):
                lost = list(added(repeat(0), worths, [columns[place] for place in way]))
                first, *others = [scores[share][nth] for share in aims]
                first = [score - loss * (score == NO_HAND) for score, loss in zip(first, lost, strict=True)]
                merits.append(zip(first, *others, map(neg, lost), repeat(way), strict=False))
            return [max(each)[-1] for each in zip(*merits, strict=True)]

        by_deal = list(map(self._aims_of, transposed(columns[:held]))) if len(scores) > 1 else [(0,)] * deals
        by_aims = {aims: best(aims) for aims in dict.fromkeys(by_deal)}
        return [by_aims[aims][at] for at, aims in enumerate(by_deal)]

    def _aims_of(self, hand: bytes) -> Aims:
        """Any share that these cards suit comes before the first."""
        shares, known = self._shares, self._aims
        key = bytes(sorted(hand if self._sees_suits else hand.translate(RANKS)))
        if key in known:
            return known[key]
        cards = [CARDS[number] for number in hand if number != GAP]
        aims = sorted(range(len(shares)), key=lambda at: not shares[at].ranking.is_worth_aiming_at(cards))
        return remember(known, key, tuple(aims), _MOST_REMEMBERED)

    def _worth_of_each(self, share: int, wild: Wild) -> list[int]:
        """By a card's number. A dead card is worth nothing, and a wild card more than any hand of others."""
        worths = [0] * (max(CARDS) + 1)
        for worth, card in enumerate(reversed(self._shares[share].ranking.in_order(CARDS.values())), 1):
            worths[card] = worth + 1000 * (card in wild or not card.rank)
        return worths
