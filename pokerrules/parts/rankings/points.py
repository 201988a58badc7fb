"""The sum of a player's cards: the most, the least, or the nearest to a number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pokerrules.basics.cards import ACE, COURTS, NO_RANK, RANK_NAMES, RANKS, TEN, Card, rank_of
from pokerrules.basics.spelling import folded
from pokerrules.basics.words import a, listed, quoted
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.holding import Holding
from pokerrules.parts.asks import Ask
from pokerrules.parts.keys import Keys
from pokerrules.parts.option_text import RANK_NAMES as RANKS_BY_NAME
from pokerrules.parts.rankings.ranking import QUALIFIES, Band, ShareRanking, plain_hand

POINTS = HandClass("points", "Points", "", ())
_LARGEST = 1000
_MOST_CHOICES = 4

# Every value and total here is in half points, so that sums are exact.
Values = tuple[tuple[int, tuple[int, ...]], ...]  # ranks, each with what it may be worth
_USUAL = {NO_RANK: (0,), **{rank: (2 * min(rank, TEN),) for rank in RANKS}, ACE: (2,)}
_TARGETS = tuple(range(1, 51))  # those that the builder offers
_GOALS = [("most", "The most"), ("least", "The fewest"), *((target, f"The nearest {target}") for target in _TARGETS)]
_OVER = [(None, "Loses a tie"), ("ties", "Is as good"), ("busts", "Is a bust")]


@dataclass(frozen=True)
class Points(ShareRanking):
    id = "points"
    keys = ("goal", "over", "values")
    label = "Points"
    asks = (
        Ask("goal", "Which total wins?", _GOALS),
        Ask("over", "Going over", _OVER, only_with=("goal", _TARGETS)),
        Ask("values.A", "An ace counts", [(None, "1"), (11, "11"), ([1, 11], "1 or 11"), (15, "15")]),
        Ask("values.courts", "A face card counts", [(None, "10"), (1, "1"), (0.5, "½"), (0, "0")]),
    )

    goal: str = "most"  # "most", "least" or "nearest"
    target: int = 0
    over: str = "loses-ties"
    values: Values = ()
    in_the_hole: bool = False

    @classmethod
    def read(cls, keys: Keys) -> Self:
        if "goal" not in keys:
            raise keys.fault("goal", "is missing: add it, as most, least or a number to be nearest")
        goal, target = "nearest", 0
        if isinstance(keys["goal"], str) and not any(map(str.isdigit, keys["goal"])):
            goal = keys.choice("goal", ("most", "least"))
            if "over" in keys:
                raise keys.fault("over", "is of use only where the goal is a number: leave it out")
        else:
            target = _halves(keys, "goal", keys["goal"])
        over = keys.choice("over", ("loses-ties", "ties", "busts"), "loses-ties")
        in_the_hole = keys.choice("from", cls.sources, "own") == "hole"
        return cls(goal=goal, target=target, over=over, values=_read_values(keys), in_the_hole=in_the_hole)

    @property
    def may_go_unwon(self) -> bool:
        return self.over == "busts"

    @cached_property
    def choices(self) -> dict[int, tuple[int, ...]]:
        """What a card of each rank may be worth."""
        return _USUAL | dict(self.values)

    def _total(self, cards: Iterable[Card]) -> int | None:
        """The best that they can add up to; None if that is a bust."""
        choices = [self.choices[card.rank] for card in cards]
        if self.goal != "nearest":
            return sum(map(max if self.goal == "most" else min, choices))
        totals = {sum([each[0] for each in choices if len(each) == 1])}
        for each in choices:
            if len(each) > 1:
                totals = {total + value for total in totals for value in each}
        allowed = [total for total in sorted(totals) if total <= self.target or self.over != "busts"]
        return max(allowed, key=self._strength, default=None)

    def _strength(self, total: int) -> int:
        if self.goal != "nearest":
            return total if self.goal == "most" else -total
        return -2 * abs(total - self.target) - (total > self.target and self.over == "loses-ties")

    def best(self, cards: Holding) -> Hand | None:
        if (total := self._total(cards.own)) is None:
            return None
        played = sorted(cards.own, key=lambda card: (self.choices[card.rank], card), reverse=True)
        return plain_hand(POINTS, f"total of {said(total)}", played, (total,), self._strength(total))

    def score(self, cards: Holding) -> int | None:
        total = self._total(cards.own)
        return None if total is None else self._strength(total) + QUALIFIES

    @property
    def name(self) -> str:
        return f"the {said(self.target)}" if self.goal == "nearest" else f"{self._end} points"

    @property
    def title(self) -> str:
        return f"nearest {said(self.target)}" if self.goal == "nearest" else self.name

    @property
    def _end(self) -> str:
        return "most" if self.goal == "most" else "fewest"

    @property
    def winner(self) -> str:
        where = " in the hole" * self.in_the_hole
        return f"total{where} nearest {said(self.target)}" if self.goal == "nearest" else f"{self._end} points{where}"

    @property
    def what_counts(self) -> str:
        return f"total of {said(self.target)} or less"

    @property
    def rules(self) -> tuple[str, ...]:
        return (self._card_values, self._going_over) if self.goal == "nearest" else (self._card_values,)

    @property
    def _card_values(self) -> str:
        def worth(rank: int) -> str:
            return listed(map(said, self.choices[rank]), "or")

        alike = len({self.choices[rank] for rank in COURTS}) == 1
        courts = [f"a face card {worth(COURTS[0])}"] if alike else []
        changed = [
            rank for rank in RANKS[1:] if (rank in COURTS and not alike) or (rank <= TEN and rank in dict(self.values))
        ]
        others = (f"{a(RANK_NAMES[rank])} {worth(rank)}" for rank in changed)
        return f"{listed([f'An ace counts {worth(ACE)}', *courts, *others, 'any other card its number'])}."

    @property
    def _going_over(self) -> str:
        return {
            "busts": f"Over {said(self.target)} is a bust.",
            "ties": "Over is as good as under.",
            "loses-ties": "At the same distance, under beats over.",
        }[self.over]

    def reminders(self, winning: Sequence[Hand], losing: Sequence[Hand]) -> Iterator[str]:
        yield self._card_values
        won = {hand.key[0] for hand in winning}
        if self.goal == "nearest" and any(
            2 * self.target - hand.key[0] in won - {hand.key[0]} for hand in (*winning, *losing)
        ):
            yield self._going_over

    def band(self, hand: Hand) -> Band:
        (total,) = hand.key
        if self.goal == "nearest":
            off = abs(total - self.target)
            return Band((-off,), f"{said(off)} away" if off else f"exactly {said(total)}")
        least = total // 10 * 10
        return Band((self._strength(least),), f"total {said(least)} to {said(least + 8)}")

    def keeps(self, cards: Sequence[Card], wilds: int = 0) -> list[Card]:
        """Those that are better than an unknown card is likely to be."""
        usual = sorted(self._merit(self.choices[rank], len(cards)) for rank in RANKS)[len(RANKS) // 2]
        return [card for card in self.in_order(cards) if self._merit(self.choices[card.rank], len(cards)) >= usual]

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        held = list(cards)
        return sorted(held, key=lambda card: -self._merit(self.choices[card.rank], len(held)))

    def _merit(self, choices: tuple[int, ...], held: int) -> int:
        """How good a hand of so many such cards would be."""
        return max(self._strength(value * held) for value in choices)


def said(halves: int) -> str:
    whole, half = divmod(abs(halves), 2)
    return "\N{MINUS SIGN}" * (halves < 0) + (str(whole) if whole or not half else "") + "½" * half


def _read_values(keys: Keys) -> Values:
    given = keys.given.get("values", {})
    if not isinstance(given, Mapping):
        raise keys.fault("values", 'takes ranks with their points, as in {"A": [1, 11], "courts": 0.5}')
    courts: dict[int, tuple[int, ...]] = {}
    ranks: dict[int, tuple[int, ...]] = {}
    for name, value in given.items():
        choices = value if isinstance(value, list | tuple) else [value]
        if not 0 < len(choices) <= _MOST_CHOICES:
            raise keys.fault("values", f"takes from 1 to {_MOST_CHOICES} choices for {quoted(name)}")
        is_courts = isinstance(name, str) and folded(name) in ("courts", "courtcards", "facecards")
        found, named = (courts, COURTS) if is_courts else (ranks, [rank_of(keys.named("values", RANKS_BY_NAME, name))])
        if named[0] in found:
            raise keys.fault("values", f"gives {quoted(name)} twice: keep one")
        found |= dict.fromkeys(named, tuple(sorted({_halves(keys, "values", choice) for choice in choices})))
    return tuple(sorted((courts | ranks).items()))


def _halves(keys: Keys, key: str, value: object) -> int:
    with suppress(ValueError):
        value = float(value) if isinstance(value, str) else value
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= _LARGEST or value * 2 % 1:
        raise keys.fault(key, f"takes whole or half numbers up to {_LARGEST:,}, not {quoted(value)}")
    return int(value * 2)
