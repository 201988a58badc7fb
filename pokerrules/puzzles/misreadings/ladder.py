"""Mistakes about what counts as a hand, and which hand beats which."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pokerrules.basics.cards import ACE, JACK, KING, LOW_ACE, QUEEN, TEN, rank_index
from pokerrules.basics.words import a, number
from pokerrules.games.rules import Rules
from pokerrules.hands import freaks
from pokerrules.hands import standard as std
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import Ladder, high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.packs import PACKS
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.shares import Share
from pokerrules.puzzles.misreadings.misreading import (
    Misreading,
    judging,
    playing,
    ranking,
    scoring,
    worth_as,
)

# The neighbours that newcomers get the wrong way round, the better first on the usual five-card ladder.
_MUDDLED = (
    (std.FLUSH, std.STRAIGHT),
    (std.FULL_HOUSE, std.FLUSH),
    (std.THREE_OF_A_KIND, std.TWO_PAIRS),
    (std.STRAIGHT, std.THREE_OF_A_KIND),
    (std.FLUSH, std.THREE_OF_A_KIND),
    (std.STRAIGHT_FLUSH, std.FOUR_OF_A_KIND),
    (std.FIVE_OF_A_KIND, std.STRAIGHT_FLUSH),
    (std.ONE_PAIR_FLUSH, std.FLUSH),
    (std.TWO_PAIR_FLUSH, std.ONE_PAIR_FLUSH),
)
_UNDER_A_STRAIGHT = (std.THREE_OF_A_KIND, std.TWO_PAIRS, std.ONE_PAIR)


def misreadings(rules: Rules, focus: HandClass | None) -> Iterator[Misreading]:
    if not rules.poker_share("high"):
        return
    ladder = high_ladder(rules.options)
    yield from _forgotten_freaks(rules, ladder, focus)
    yield from _hands_that_are_none(rules, ladder)
    yield from _wrong_order(rules, ladder, focus)
    yield from _wrong_ranks(rules, ladder, focus)


def named(rung: HandClass) -> str:
    """As it stands in a sentence: "a flush", "two pairs"."""
    name = rung.name.lower()
    bare = name.endswith(("pairs", "pair", "kind", "fours", "threes", "aces")) or rung is std.HIGH_CARD
    if rung is freaks.ROUND_THE_CORNER:
        return "a round-the-corner straight"
    return name if bare else a(name)


def beneath(rules: Rules, rung: HandClass) -> list[HandClass]:
    """The classes that this one beats and that can be dealt, best first."""
    order = high_ladder(rules.options).rungs
    lower = order[order.index(rung) + 1 :]
    return [each for each in lower if each.id != rung.id and _can_be_dealt(rules, each)]


def _can_be_dealt(rules: Rules, rung: HandClass) -> bool:
    return not rung.may_copy or rules.has_wild_cards or PACKS[rules.options.pack].copies > 1


def _forgotten_freaks(rules: Rules, ladder: Ladder, focus: HandClass | None) -> Iterator[Misreading]:
    for freak in (rung for rung in ladder.rungs if rung.id in FREAKS):
        higher = [rung for rung in ladder.rungs[: ladder.rungs.index(freak)] if _can_be_dealt(rules, rung)]
        place = "above every other hand"
        if higher:
            place = f"below {named(higher[-1])} and above {named(beneath(rules, freak)[0])}"
        yield Misreading(
            f"{freak.id}-forgotten",
            f"overlooking {named(freak)}",
            f"Here {named(freak)} is a hand, and ranks {place}.",
            f"hands/{freak.id}/",
            playing(freaks=tuple(id for id in rules.options.freaks if id != freak.id)),
            "hand",
            tuple((freak.id, rung.id) for rung in beneath(rules, freak)[:3]),
            basic=freak is focus,
        )


def _hands_that_are_none(rules: Rules, ladder: Ladder) -> Iterator[Misreading]:
    options = rules.options
    if options.hand_size == 2:
        yield _two_card_run_or_flush(ladder, "flush", ".x .x")
        yield _two_card_run_or_flush(ladder, "straight", ". +")
    if options.hand_size < 5:
        return
    if not PACKS[options.pack].straights_and_flushes:
        yield Misreading(
            "straights-count",
            "counting a straight or a flush",
            "With twenty cards there are no straights or flushes: five different cards are the worst hand there is.",
            "rules/packs/#twenty",
            ranking(lambda hand, cards: high_ladder(replace(options, pack="stripped-24")).best(cards), "high"),
            "hand",
            tuple((rung.id, "A K Q J T") for rung in _UNDER_A_STRAIGHT),
        )
        return
    if rules.usable_cards > 5 and options.use == "any" and freaks.THREE_PAIRS not in ladder.rungs:
        yield Misreading(
            "third-pair-counts",
            "counting a third pair",
            "Only five cards play, so three pairs are just the best two and an odd card.",
            "rules/basics/#five-cards",
            ranking(
                lambda hand, cards: _or_as(hand, cards, ladder, freaks.THREE_PAIRS, std.TWO_PAIRS, ACE + 1), "high"
            ),
            "order",
            (("two-pairs", "three-pairs"),),
            twist=len(rules.deal.faces) > 5 and not rules.has_wild_cards,
        )
    if freaks.ROUND_THE_CORNER not in ladder.rungs:
        ends = "at the top or the bottom" if options.ace_low_runs else "and here only at the top"
        yield Misreading(
            "straight-wraps",
            "letting a straight run round the corner",
            f"An ace ends a straight, {ends}. It never sits in the middle of one.",
            "hands/straight/",
            ranking(lambda hand, cards: _or_as(hand, cards, ladder, freaks.ROUND_THE_CORNER, std.STRAIGHT), "high"),
            "hand",
            tuple((rung.id, "round-the-corner") for rung in _UNDER_A_STRAIGHT),
            twist=False,
        )
    if options.ace_low_runs and options.pack.startswith("stripped"):
        lowest = ladder.scale.ranks[:-5:-1]
        ace_high = high_ladder(replace(options, ace_low_runs=False))
        straights = (std.STRAIGHT, std.STRAIGHT_FLUSH, freaks.STRAIGHT_ZEBRA)
        yield Misreading(
            "short-pack-run-missed",
            "missing the ace's straight at the bottom of a short deck",
            f"The ace sits next to the deck's lowest rank, so A-{'-'.join(map(rank_index, lowest))} is a straight.",
            "rules/packs/#stripped",
            ranking(lambda hand, cards: ace_high.best(cards) if hand.hand_class in straights else hand, "high"),
            "hand",
            tuple((f"A {rank_index(lowest[0])[-1]} + + +", rung.id) for rung in _UNDER_A_STRAIGHT),
        )


def _or_as(hand: Hand, cards: Holding, ladder: Ladder, freak: HandClass, rung: HandClass, *key: int) -> Hand:
    """The true hand, unless the cards make this freak and it would be better if it passed for that rung."""
    made = replace(ladder, rungs=(freak,)).best_of([freak], cards)
    if not made or (strength := ladder.strength(rung, (*key, *made.key))) <= hand.strength:
        return hand
    return replace(made, hand_class=rung, strength=strength)


def _two_card_run_or_flush(ladder: Ladder, what: str, shape: str) -> Misreading:
    def score(hand: Hand) -> int:
        high, low = hand.plays_as
        fits = high.suit == low.suit if what == "flush" else high.rank - low.rank == 1
        return hand.strength + fits * ladder.strength(ladder.rungs[0], ())

    return Misreading(
        f"two-card-{what}",
        f"counting two cards as a {what}",
        "Two cards make no straight and no flush: there are only pairs and high cards.",
        "rules/basics/#short-hands",
        scoring(score),
        "order",
        (("one-pair", shape), ("high-card", shape)),
    )


def _wrong_order(rules: Rules, ladder: Ladder, focus: HandClass | None) -> Iterator[Misreading]:
    short, pairs = rules.options.hand_size < 5, {}
    for usual in _MUDDLED:
        if all(rung in ladder.rungs for rung in usual) and _can_be_dealt(rules, usual[0]):
            upper, lower = sorted(usual, key=ladder.rungs.index)
            if upper is not usual[0] or not (short or usual == (std.FLUSH, std.THREE_OF_A_KIND)):
                pairs[upper, lower] = upper is not usual[0] or "pair" in upper.id
    if focus and focus not in (std.ONE_PAIR, std.HIGH_CARD):
        pairs[focus, beneath(rules, focus)[0]] = True
    for upper, lower in pairwise(ladder.rungs):
        if upper.id in FREAKS and lower.id in FREAKS:
            pairs[upper, lower] = True
    for (upper, lower), twist in pairs.items():
        yield _under(rules, ladder, upper, lower, twist)


def _under(true: Rules, ladder: Ladder, upper: HandClass, lower: HandClass, twist: bool) -> Misreading:
    swapped = {upper: lower, lower: upper}
    size = ladder.scale.size

    def hands(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
        made = share.hands(claims)
        # Only where the two meet: the mistake says nothing of any class that stands between them.
        if not swapped.keys() <= {hand.hand_class for hand in made.values()}:
            return made
        return {
            name: replace(
                hand, strength=worth_as(ladder, hand, swapped.get(hand.hand_class, hand.hand_class), hand.key)
            )
            for name, hand in made.items()
        }

    first, last = (ladder.rungs.index(rung) for rung in (upper, lower))
    nearby = (
        rung for rung in ladder.rungs[max(0, first - 1) : last + 2] if rung in swapped or _can_be_dealt(true, rung)
    )
    order = ", ".join(rung.name.lower() for rung in nearby)
    return Misreading(
        f"{upper.id}-under-{lower.id}",
        f"ranking {named(lower)} above {named(upper)}",
        f"Best first, that part of the ladder runs{f' for {number(size)} cards' * (size < 5)}: {order}.",
        "rules/basics/#short-hands" if size < 5 else f"hands/{upper.id}/",
        judging(hands, "high"),
        "order",
        ((upper.id, lower.id),),
        twist,
    )


def _wrong_ranks(rules: Rules, ladder: Ladder, focus: HandClass | None) -> Iterator[Misreading]:
    def reranked(worth: dict[int, int]) -> Callable[[Hand], int]:
        def score(hand: Hand) -> int:
            if hand.hand_class not in (std.HIGH_CARD, *_UNDER_A_STRAIGHT, std.FULL_HOUSE, std.FOUR_OF_A_KIND):
                return hand.strength
            ranks = [worth.get(card.rank, card.rank) for card in hand.plays_as]
            key = sorted(set(ranks), key=lambda rank: (ranks.count(rank), rank), reverse=True)
            return worth_as(ladder, hand, hand.hand_class, tuple(key))

        return score

    if rules.options.hand_size < 3 or focus in (std.HIGH_CARD, std.ONE_PAIR):
        yield Misreading(
            "ace-counts-one",
            "counting the ace as the lowest card",
            "For high, the ace is the top card, above the king.",
            "rules/basics/#the-pack",
            scoring(reranked({ACE: LOW_ACE})),
            "order",
            (("best one-pair", "one-pair"), ("best high-card", "high-card"), ("A", "high-card")),
            twist=False,
            tie_break=focus is std.ONE_PAIR,
        )
    if PACKS[rules.options.pack].copies > 1:
        yield Misreading(
            "ten-above-king",
            "ranking the ten above the king, as in the game of Pinochle",
            "The deck is Pinochle's, but the order is poker's: the ten is under the jack.",
            "rules/packs/#pinochle",
            scoring(reranked({TEN: KING, KING: QUEEN, QUEEN: JACK, JACK: TEN})),
            "order",
            (("K K", "T T"), ("J J", "T T"), ("Q Q Q", "T T T")),
        )
