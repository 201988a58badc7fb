"""Mistakes in reading a badugi."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.cards import ACE, LOW_ACE, Card
from pokerrules.hands.hand import Hand, key_number
from pokerrules.hands.holding import Holding
from pokerrules.parts.rankings.badugi import SIZE, Badugi
from pokerrules.puzzles.baits import GOOD, Bait, Twin, spelt
from pokerrules.puzzles.misreadings.bends import ranking, reading, true_hand, weighing_hands
from pokerrules.puzzles.misreadings.defaults import as_poker
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, Subject, of_ranking
from pokerrules.puzzles.misreadings.ties import suit_breaks_tie

_ADDRESS = "hands/badugi/"
_ROUGH = tuple(map(spelt, ("Qs 9h 7d 4c", "Jd 8c 6s 5h", "Kc Th 6d 3s")))  # each a badugi, and a poor one


def _strength(count: int, values: Sequence[int]) -> int:
    """The more cards, then the lower in the order given."""
    return key_number((count, *(15 - value for value in values)))


@of_ranking.register
def _badugi(badugi: Badugi, subject: Subject) -> Iterator[Misreading]:
    share = subject.share

    def against_a_rough_one(*hands: str) -> tuple[Bait, ...]:
        return tuple(Bait(rough, spelt(hand)) for rough in _ROUGH for hand in hands)

    yield Misreading(
        "paired-badugi",
        "counting both cards of a pair in a badugi",
        "Only one card of each rank counts in a badugi, so a pair leaves it a card short.",
        _ADDRESS,
        _also_counting(badugi, subject, lambda card, other: card.suit != other.suit),
        "hand",
        against_a_rough_one("2h 2s 3d 5c", "3c 4d 4h 6s", "2d 3h 7s 7c"),
    )
    yield Misreading(
        "suited-badugi",
        "counting two cards of one suit in a badugi",
        "Only one card of each suit counts in a badugi, so two of a suit leave it a card short.",
        _ADDRESS,
        _also_counting(badugi, subject, lambda card, other: card.rank != other.rank),
        "hand",
        against_a_rough_one("2h 3h 4d 5c", "2c 4s 5d 7s", "2d 3d 4h 6c"),
    )
    truly, wrongly = ("low", "high") if badugi.ace == LOW_ACE else ("high", "low")
    with_an_ace = map(spelt, ("Ah 3s 5d 7c", "As 2c 4h 8d"))
    yield Misreading(
        f"ace-{wrongly}-in-badugi",
        f"counting the ace as {wrongly} in a badugi",
        f"In this badugi, the ace is the {truly}est card.",
        _ADDRESS,
        ranking(share, ace=ACE + LOW_ACE - badugi.ace),
        "hand",
        tuple(Bait(cards, GOOD) if truly == "low" else Bait(GOOD, cards) for cards in with_an_ace),
    )
    if not badugi.needs:
        yield Misreading(
            "lower-beats-longer",
            "preferring lower cards to more of them in a badugi",
            "The badugi with more cards wins, however high they are. Ranks count only between hands of one length.",
            _ADDRESS,
            weighing_hands(share, lambda hand: _strength(0, hand.key[1:])),
            "order",
            against_a_rough_one("2h 3s 5d Kd"),
        )
    yield Misreading(
        "badugi-read-from-the-bottom",
        "comparing badugis from the bottom card up",
        "Badugis of one length are compared from the top down: the lower highest card wins.",
        _ADDRESS,
        weighing_hands(share, lambda hand: _strength(hand.key[0], hand.key[:0:-1])),
        "order",
        (Bait(GOOD, GOOD),),
    )
    yield Misreading(
        "badugi-by-top-card-only",
        "comparing only the top card of each badugi",
        "When the top cards are the same, the lower second card wins, and so on down.",
        _ADDRESS,
        weighing_hands(share, lambda hand: _strength(hand.key[0], hand.key[1:2])),
        "order",
        (Bait(GOOD, Twin.NEAR),),
        twist=False,
        tie_break=True,
    )
    if len(subject.rules.shares) == 1:
        rule = "Poker hands count for nothing here. The best badugi is the most cards, and the lowest, with none alike."
        yield replace(as_poker(subject, rule, Bait(GOOD, GOOD)), address=_ADDRESS, basic=True)
    yield suit_breaks_tie(share)


def _also_counting(badugi: Badugi, subject: Subject, go_together: Callable[[Card, Card], bool]) -> Bend:
    """A hand that is short gains each card that seems to go with the others."""

    def padded(cards: Holding, truly: int | None) -> Hand | None:
        if not (hand := true_hand(badugi, cards)):
            return None
        counted, values = list(hand.cards), list(hand.key[1:])
        for card in badugi.in_order(cards.own + cards.table) if len(counted) < SIZE else ():
            fits = card not in counted and all(go_together(card, each) for each in (*hand.plays_as, *counted))
            if fits and len(counted) < SIZE and _may_play(cards, [*counted, card]):
                counted.append(card)
                values.append(badugi.ace if card.rank == ACE else card.rank)
        return replace(
            hand,
            cards=tuple(counted),
            strength=_strength(len(values), sorted(values, reverse=True)),
            qualifies=not badugi.needs or (len(values) == SIZE and max(values) <= badugi.needs),
        )

    return reading(subject.share, padded)


def _may_play(cards: Holding, these: Sequence[Card]) -> bool:
    own = sum(card in cards.own for card in these)
    return any(own <= count and len(these) - own <= SIZE - count for count in cards.own_to_play or [own])
