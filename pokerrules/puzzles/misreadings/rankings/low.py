"""Mistakes in reading a low."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pokerrules.basics.cards import THREE, TWO
from pokerrules.games.assembly import usable
from pokerrules.games.rules import Rules
from pokerrules.hands.high import shared_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import rungs
from pokerrules.hands.lows import LOWS, QUALIFIED, LowLadder, low_ladder
from pokerrules.hands.patterns import Key
from pokerrules.hands.standard import HIGH_CARD, ONE_PAIR, STRAIGHT
from pokerrules.options.declared import Options
from pokerrules.parts.position import Seat
from pokerrules.parts.rankings.high import High
from pokerrules.parts.rankings.low import Low
from pokerrules.puzzles.baits import GOOD, NEXT_RANK, Bait, OfClass, Shape, Twin, of, spelt
from pokerrules.puzzles.misreadings import ties
from pokerrules.puzzles.misreadings.bends import claiming, recast, sharing, true_hand, weighing
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, Subject, of_ranking

_READING = "rules/lows/#reading-a-low"


@of_ranking.register
def _low(low: Low, subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    is_alone = len(rules.shares) == 1
    yield from (replace(each, familiar=_has_more_to_it(rules)) for each in _another_low(low, subject))
    if low.size > 1:
        yield Misreading(
            "low-read-from-the-bottom",
            "comparing lows from the bottom card up",
            "Lows are compared from the top down: the lower highest card wins, however small the other's cards are.",
            _READING,
            _rekeyed(low, subject, lambda key: key[::-1]),
            "order",
            (Bait(GOOD, GOOD),),
            twist=is_alone,
            familiar=True,
        )
        yield Misreading(
            "low-by-top-card-only",
            "comparing only the top card of each low",
            "When the top cards are the same, the lower second card wins, and so on down.",
            _READING,
            _rekeyed(low, subject, lambda key: key[:1]),
            "order",
            (Bait(GOOD, Twin.NEAR),),
            twist=False,
            tie_break=True,
        )
    if is_alone and share.place == 1:
        yield Misreading(
            "high-hand-wins",
            "looking for the best poker hand",
            f"The lowest hand wins here{', and a pair counts against you' * (low.size > 1)}.",
            _READING,
            sharing(share, ranking=High(low.options)),
            "order",
            (Bait(GOOD, GOOD), Bait(GOOD, OfClass(ONE_PAIR))),
            basic=True,
        )
    yield from _from_the_high_hand(low, subject)
    yield from ties.of_poker_hands(subject)


def _has_more_to_it(rules: Rules) -> bool:
    """Than which low it is played with."""
    return bool(rules.effects) or any(
        share.own or share.lines or share.ranking.has_qualifier or share.options.wild or not share.ranking.side
        for share in rules.shares
    )


@dataclass(frozen=True)
class _AnotherLow(Low):
    ace_is_low: bool = True
    straights_and_flushes: bool = True

    @cached_property
    def ladder(self) -> LowLadder:
        return _ladder(self.options, self.limit, self.ace_is_low, self.straights_and_flushes)


@lru_cache(maxsize=16)
def _ladder(options: Options, limit: int | None, ace_is_low: bool, straights_and_flushes: bool) -> LowLadder:
    alike = [each for each in LOWS.values() if each.ace_is_low == ace_is_low]
    if same := next((each for each in alike if each.straights_and_flushes == straights_and_flushes), None):
        return low_ladder(replace(options, low=same.id), limit)
    order = rungs(replace(options, freaks=(), natural_royal_on_top=False), straights_and_flushes)
    return LowLadder(shared_ladder(order, low_ladder(replace(options, low=alike[0].id)).ladder.scale), limit)


def _another_low(low: Low, subject: Subject) -> Iterator[Misreading]:
    """The three lows differ in two things, and a player can have either the wrong way round."""
    true = LOWS[low.options.low]
    address = f"rules/lows/#{true.id}"

    def bend(ace_is_low: bool, runs: bool) -> Bend:
        return sharing(
            subject.share, ranking=recast(low, _AnotherLow, ace_is_low=ace_is_low, straights_and_flushes=runs)
        )

    lowest_run: Shape = OfClass(STRAIGHT, "worst") if true.ace_is_low else (of(TWO), *(NEXT_RANK,) * 4)
    flushes = (spelt(ranks, suited=True) for ranks in ("7 5 4 3 2", "8 6 4 3 2"))
    spoilt = (lowest_run, lowest_run, (of(THREE), *(NEXT_RANK,) * 4), *flushes)
    if STRAIGHT in low.ladder.ladder.rungs:
        # A pair never qualifies, but a straight or a flush may.
        loses = "to any other low that qualifies" if low.limit else "even to a pair"
        yield Misreading(
            "wheel-is-best",
            "ignoring a straight or a flush in a low",
            f"In this low, straights and flushes count against you: they lose {loses}.",
            address,
            bend(true.ace_is_low, False),
            "hand",
            tuple(Bait(winner, shape) for winner in (GOOD, GOOD, OfClass(ONE_PAIR)) for shape in spoilt),
        )
    elif low.size > 2 and not true.straights_and_flushes:
        yield Misreading(
            "straight-spoils-low",
            "counting a straight or a flush against a low",
            "In this low, straights and flushes are ignored. Only pairs and high cards hurt.",
            address,
            bend(true.ace_is_low, True),
            "hand",
            tuple(Bait(shape, GOOD) for shape in spoilt),
        )
    truly, wrongly = ("low", "high") if true.ace_is_low else ("high", "low")
    with_an_ace = map(spelt, ("A 2 4 6 7", "A 3 4 5 8") if true.ace_is_low else ("A 2 3 4 6", "A 2 4 5 7"))
    yield Misreading(
        f"ace-{wrongly}-in-low",
        f"counting the ace as {wrongly} in a low",
        f"In this low, the ace is always the {truly}est card.",
        address,
        bend(not true.ace_is_low, true.straights_and_flushes),
        "hand",
        tuple(Bait(cards, GOOD) if true.ace_is_low else Bait(GOOD, cards) for cards in with_an_ace),
    )


def _rekeyed(low: Low, subject: Subject, misread: Callable[[Key], Key]) -> Bend:
    ladder = low.ladder.ladder

    def strength(truly: int) -> int:
        as_high = -truly % QUALIFIED
        if ladder.rung_of(as_high) is not HIGH_CARD:
            return truly
        key = ladder.key_of(as_high)[: low.size]
        return truly + ladder.strength(HIGH_CARD, key) - ladder.strength(HIGH_CARD, misread(key))

    return weighing(subject.share, strength)


def _from_the_high_hand(low: Low, subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    high = rules.poker_share("high")
    if not high or sum(usable(share, rules.deal)) <= low.size or not (low.uses_wild or not rules.has_wild_cards):
        return

    def same_cards(seat: Seat, cards: Holding) -> Holding:
        hand = true_hand(high.ranking, replace(cards, bug=high.ranking.has_bug))
        return replace(cards, own=hand.cards, table=(), own_to_play=None) if hand else cards

    has_one_line = len(share.lines or ()) < 2
    if has_one_line and len({(s.source, s.own, s.lines, s.options.wild, s.ranking.size) for s in (high, share)}) == 1:
        yield Misreading(
            "same-cards-both-ways",
            "making the same cards play for high and for low",
            "A player may choose one set of cards for high and another for low, and can win with both.",
            "rules/split-pots/#cards-speak",
            claiming(share, same_cards),
            "pot",
            (Bait(GOOD),),
            twist=False,
        )
