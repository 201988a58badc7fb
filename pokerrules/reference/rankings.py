"""The rankings. Each says what one choice of cards is worth in a share, or None if they are no hand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from pokerrules.basics.cards import ACE, COURTS, LOW_ACE, SUITS, Card
from pokerrules.reference import hands
from pokerrules.reference.classes import ranks, zebra
from pokerrules.reference.hands import Held, faces, naturals_of, wilds_in
from pokerrules.reference.notation import Json, is_among, letter, rank_named
from pokerrules.reference.rules import HandRules

Cards = Sequence[Held]
EVERY_CARD = 99  # more than anyone holds


@dataclass(frozen=True, eq=False)
class Share:
    id: str
    ranking: str
    hole_only: bool
    lines: list[list[int]]  # none if it is made of a player's own cards; an empty one still has the common card
    own: list[int] | None
    options: Json
    rules: HandRules
    says: Json  # its entry in the recipe


class Worth(NamedTuple):
    """In any share, the greater is the better hand."""

    qualifies: bool
    strength: tuple[Any, ...]
    class_id: str = ""  # of a poker hand


def printed(cards: Cards) -> list[Card]:
    return [held.card for held in cards]


def lower_is_better(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(-number for number in numbers)


def with_ace(place: str, rank: int) -> int:
    return LOW_ACE if rank == ACE and place == "low" else rank


def high(cards: Cards, share: Share) -> Worth | None:
    if not (value := hands.high(cards, share.rules)):
        return None
    class_id, _, top = share.says.get("needs", "high-card").partition(" ")
    least = hands.value_at(class_id, (rank_named(top),) if top else (), share.rules)
    return Worth(value[:2] >= least[:2], (value.height, value.tie_break, value.naturalness), value.class_id)


def low(cards: Cards, share: Share) -> Worth | None:
    if len(cards) < share.rules.hand_size:
        return None
    misses_the_limit, value = hands.low(cards, share.rules)
    return Worth(not misses_the_limit, lower_is_better([value.height, *value.tie_break]), value.class_id)


def badugi(cards: Cards, share: Share) -> Worth | None:
    """A wild card may be of any rank, and always finds a suit that is free."""
    naturals, ace = naturals_of(cards), share.says.get("ace", "low")
    counting = (
        sorted((with_ace(ace, rank) for rank in ranks(some) + others), reverse=True)
        for size in range(len(naturals) + 1)
        for some in combinations(naturals, size)
        for others in combinations(share.rules.ranks, wilds_in(cards))
        if len({card.suit for card in some}) == size and len({*ranks(some), *others}) == size + len(others)
    )
    best = max(counting, key=lambda held: (len(held), lower_is_better(held)))
    qualifies = "needs" not in share.says or (len(best) == 4 and best[0] <= rank_named(share.says["needs"]))
    return Worth(qualifies, (len(best), lower_is_better(best))) if best else None


def one_card(cards: Cards, share: Share) -> Worth | None:
    if not cards or not is_among(cards[0].card, [share.says["of"]]):
        return None
    rank = with_ace(share.says.get("ace", "high"), cards[0].card.rank)
    return Worth(True, (-rank if share.says.get("best") == "lowest" else rank,))


def pips(card: Card) -> int:
    return min(with_ace("low", card.rank), 10)


def totals(cards: list[Card], values: Json) -> set[float]:
    sums: set[float] = {0}
    for card in cards:
        value = values.get(letter(card), values.get("courts", 10) if card.rank in COURTS else pips(card))
        sums = {total + choice for total in sums for choice in (value if isinstance(value, list) else [value])}
    return sums


def points(cards: Cards, share: Share) -> Worth | None:
    goal, over = share.says["goal"], share.says.get("over", "loses-ties")

    def worth(total: float) -> Worth | None:
        if goal in ("most", "least"):
            return Worth(True, (total if goal == "most" else -total,))
        if over == "busts" and total > goal:
            return None
        return Worth(True, (-abs(total - goal), over == "ties" or total <= goal))

    return max(filter(None, map(worth, totals(printed(cards), share.says.get("values", {})))), default=None)


def longest_suit(cards: Cards, _: Share) -> Worth | None:
    suits = [ranks(faces(card for card in printed(cards) if card.suit == suit)) for suit in SUITS]
    return Worth(True, max((len(suit), *suit) for suit in suits)) if cards else None


def red_minus_black(cards: Cards, _: Share) -> Worth:
    return Worth(True, (sum(pips(card) if card.is_red else -pips(card) for card in printed(cards)),))


def black_minus_red(cards: Cards, share: Share) -> Worth:
    return Worth(True, lower_is_better(red_minus_black(cards, share).strength))


def zebras_only(cards: Cards, share: Share) -> Worth | None:
    tie_break = zebra(faces(printed(cards)), share.rules) if len(cards) == 5 else ()
    return Worth(True, tie_break) if tie_break else None


def no_hand(cards: Cards, _: Share) -> None:
    """For the games that `series.py` decides."""


def poker_sizes(rules: HandRules) -> list[int]:
    return [rules.hand_size, 6] if "three-pairs" in rules.freaks else [rules.hand_size]


class Ranking(NamedTuple):
    worth: Callable[[Cards, Share], Worth | None]
    sizes: Callable[[HandRules], list[int]] = lambda _: [EVERY_CARD]  # how many cards a player chooses
    cards_from: str = "own"  # the default of a share's `from`; only "any" ever reaches the table
    wild: Callable[[Json], bool] = lambda options: False  # whether wild cards other than jokers count
    id: str = ""  # of its share, if not the ranking's own name
    low: str = "low"  # the ranking that `split` sets against it


def wilds_in_low(options: Json) -> bool:
    return bool(options.get("wilds-in-low", True))


RANKINGS = {
    "high": Ranking(high, poker_sizes, "any", wild=lambda _: True),
    "low": Ranking(low, lambda rules: [rules.hand_size], "any", wild=wilds_in_low),
    "badugi": Ranking(badugi, lambda _: [4], "any", wild=wilds_in_low),
    "card": Ranking(one_card, lambda _: [1], "hole"),
    "points": Ranking(points),
    "longest-suit": Ranking(longest_suit, id="high"),
    "red-minus-black": Ranking(red_minus_black, id="high", low="black-minus-red"),
    "black-minus-red": Ranking(black_minus_red, id="low"),
    "zebras-only": Ranking(zebras_only, lambda _: [5], id="high"),
    "lowest-loses": Ranking(no_hand, id="safe"),
    "between": Ranking(no_hand),
}
