"""Mistakes about what counts as a high hand, and which hand beats which."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from pokerrules.basics.cards import ACE, JACK, JOKER, KING, LOW_ACE, QUEEN, TEN, rank_index
from pokerrules.basics.words import a, number
from pokerrules.games.assembly import usable
from pokerrules.games.rules import Rules
from pokerrules.hands import freaks
from pokerrules.hands import standard as std
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import Ladder, high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import PERSONAL
from pokerrules.parts.rankings.high import High
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.puzzles.baits import (
    CARD,
    GOOD,
    NEXT_RANK,
    SAME_RANK,
    SUITED,
    WILD,
    Bait,
    OfClass,
    Twin,
    any_of,
    classes,
    of,
    spelt,
)
from pokerrules.puzzles.misreadings import ties
from pokerrules.puzzles.misreadings.bends import (
    Scores,
    comparing,
    playing,
    reading,
    strength_in,
    true_score,
    weighing_hands,
)
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, Subject, of_ranking, twist
from pokerrules.puzzles.misreadings.rankings.high_ties import named, within_a_class, worth_as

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
_A_LOW = spelt("8 7 5 4 2")  # which loses for high, and settles any low half


@of_ranking.register
def _high(high: High, subject: Subject) -> Iterator[Misreading]:
    if subject.rules.has_wild_cards:
        yield from _powers_of_wild_cards(high, subject)
    for family in (_forgotten_freaks, _hands_that_are_none, _barely_qualifying, _wrong_order, _wrong_ranks):
        yield from family(high, subject)
    yield from ties.of_poker_hands(subject)
    yield from within_a_class(high.ladder, subject)


def beneath(rules: Rules, ladder: Ladder, rung: HandClass) -> list[HandClass]:
    """The classes that this one beats and that can be dealt, best first."""
    lower = ladder.rungs[ladder.rungs.index(rung) + 1 :]
    return [each for each in lower if each.id != rung.id and _can_be_dealt(rules, each)]


def _can_be_dealt(rules: Rules, rung: HandClass) -> bool:
    return not rung.may_copy or rules.has_wild_cards or PACKS[rules.options.pack].copies > 1


def _powers_of_wild_cards(high: High, subject: Subject) -> Iterator[Misreading]:
    options, share, joker = high.options, subject.share, any_of([JOKER])
    has_flushes = high.size == 5 and std.FLUSH in high.ladder.rungs
    if options.jokers and high.has_bug:
        fills = "a straight or a flush" if options.joker == "bug" else "a straight flush"
        yield Misreading(
            "bug-fully-wild",
            "playing the bug as fully wild",
            f"For high, the bug is an ace, or fills {fills}. It pairs nothing but an ace.",
            "rules/wild-cards/#the-bug",
            playing(share, joker="wild"),
            "hand",
            (Bait(rival=(joker,)), Bait(OfClass(std.TWO_PAIRS), (joker, CARD, SAME_RANK))),
        )
    if options.natural_royal_on_top and has_flushes and not options.royal_beats_five_of_a_kind:
        yield Misreading(
            "natural-royal-forgotten",
            "ranking five of a kind above a natural royal flush",
            "Here a royal flush with no wild card in it beats five of a kind.",
            twist("the-ladder"),
            playing(share, natural_royal_on_top=False),
            "order",
            (Bait(spelt("A K Q J T", suited=True), (CARD, *(SAME_RANK,) * 3, WILD)),),
        )
    if not options.natural_beats_wild:
        but_a_royal = ", unless it is a royal flush" * options.natural_royal_on_top
        yield Misreading(
            "natural-beats-wild",
            "preferring the hand with fewer wild cards",
            f"A hand made with wild cards is worth just as much as the same hand without{but_a_royal}.",
            "rules/wild-cards/#wild-ties",
            playing(share, natural_beats_wild=True),
            "order",
            (Bait(GOOD, Twin.WILD),),
            familiar=True,
            tie_break=True,
            no_winner=True,
        )
    if has_flushes and options.pack == "standard" and freaks.DOUBLE_ACE_FLUSH.id not in options.freaks:
        yield Misreading(
            "wild-card-copies-the-ace",
            "letting a wild card be a second ace in a flush",
            "A wild card can't copy a card that is already in the hand, except to make five of a kind.",
            "rules/wild-cards/#no-duplicates",
            playing(share, freaks=(*options.freaks, freaks.DOUBLE_ACE_FLUSH.id)),
            "order",
            (Bait((*spelt("A K Q", suited=True), SUITED, SUITED), (of(ACE).suited, WILD, *(SUITED,) * 3)),),
            familiar=True,
            tie_break=True,
        )
    if has_flushes and subject.rules.standing_wild and not subject.focus and len(subject.rules.shares) == 1:
        yield from _only_matching(high, subject)


def _only_matching(high: High, subject: Subject) -> Iterator[Misreading]:
    """Where the wild cards are all that there is to a game."""
    ladder, runs = high.ladder, (std.STRAIGHT, std.FLUSH, std.STRAIGHT_FLUSH)
    sets = [rung for rung in ladder.rungs if rung not in runs]

    def as_a_set(cards: Holding, strength: int | None) -> Hand | None:
        if not strength or ladder.rung_of(strength) not in runs:
            return None
        natural = true_score(high, replace(cards, wild=frozenset())) or 0
        return (
            None
            if ladder.rung_of(strength_in(natural)) in runs
            else high.held_to_its_needs(ladder.best_of(sets, cards))
        )

    if not subject.rules.deal_makes_wild and PERSONAL.keys().isdisjoint(high.options.wild):
        fills = (WILD, *(SUITED,) * 4), (WILD, CARD, *(NEXT_RANK,) * 3)
        yield Misreading(
            "wild-card-only-matches",
            "using a wild card only to match a rank",
            "A wild card can be any card at all, so it fills a straight or a flush as well.",
            "rules/wild-cards/#what-a-wild-card-can-be",
            reading(subject.share, as_a_set),
            "hand",
            tuple(Bait(cards, OfClass(std.THREE_OF_A_KIND)) for cards in fills),
        )


def _barely_qualifying(high: High, subject: Subject) -> Iterator[Misreading]:
    """A hand that beats the one named, but looks nothing like it."""
    ladder, needs, rank = high.ladder, high.needs, high.needs_rank
    unlike = (std.TWO_PAIRS, std.THREE_OF_A_KIND) if rank else (std.STRAIGHT, std.FLUSH)
    above = [rung for rung in ladder.rungs[: ladder.rungs.index(needs) if needs else 0] if rung in unlike]

    def turned_away(scores: Scores, claims: Sequence[Claim]) -> Scores:
        def is_unlike(strength: int) -> bool:
            return ladder.rung_of(strength) in above and (not rank or ladder.key_of(strength)[0] < rank)

        return {name: strength_in(score) if is_unlike(strength_in(score)) else score for name, score in scores.items()}

    if above:
        yield Misreading(
            "better-hand-turned-away",
            "turning away a hand that is better than the one named",
            f"It takes {a(high.what_counts)}, and anything higher on the ladder will do.",
            twist("qualifying"),
            comparing(subject.share, turned_away),
            "pot",
            tuple(Bait(OfClass(rung, "worst" if rank else "any"), _A_LOW) for rung in above),
        )


def _forgotten_freaks(high: High, subject: Subject) -> Iterator[Misreading]:
    rules, ladder = subject.rules, high.ladder
    for freak in (rung for rung in ladder.rungs if rung.id in FREAKS and rung is not high.needs):
        higher = [rung for rung in ladder.rungs[: ladder.rungs.index(freak)] if _can_be_dealt(rules, rung)]
        lower = beneath(rules, ladder, freak)
        place = f"below {named(higher[-1])} and above {named(lower[0])}" if higher else "above every other hand"
        yield Misreading(
            f"{freak.id}-forgotten",
            f"overlooking {named(freak)}",
            f"Here {named(freak)} is a hand, and ranks {place}.",
            f"hands/{freak.id}/",
            playing(subject.share, freaks=tuple(id for id in high.options.freaks if id != freak.id)),
            "hand",
            tuple(classes(freak, rung) for rung in lower[:3]),
            basic=freak is subject.focus or high.options.freaks == (freak.id,),
        )


def _hands_that_are_none(high: High, subject: Subject) -> Iterator[Misreading]:
    (rules, share, _), options, ladder = subject, high.options, high.ladder
    if high.size == 2:
        yield from (_two_card_run_or_flush(subject, ladder, what) for what in ("flush", "straight"))
    if high.size < 5:
        return
    if sum(usable(share, rules.deal)) > 5 and not share.own and freaks.THREE_PAIRS not in ladder.rungs:
        yield Misreading(
            "third-pair-counts",
            "counting a third pair",
            "Only five cards play, so three pair are just the best two and an odd card.",
            "rules/basics/#five-cards",
            _passing_for(high, subject, freaks.THREE_PAIRS, std.TWO_PAIRS, ACE + 1),
            "order",
            (classes(std.TWO_PAIRS, freaks.THREE_PAIRS),),
            twist=len(rules.deal.faces) > 5 and not rules.has_wild_cards and len(rules.shares) == 1,
            familiar=True,
        )
    if std.STRAIGHT not in ladder.rungs:
        is_the_pack = not PACKS[options.pack].straights_and_flushes
        twenty = (
            "With twenty cards there are no straights or flushes: five different cards are the worst hand there is."
        )
        yield Misreading(
            "straights-count",
            "counting a straight or a flush",
            twenty if is_the_pack else "Here straights and flushes count for nothing in a high hand.",
            "rules/packs/#twenty" if is_the_pack else twist("the-ladder"),
            playing(share, straights_and_flushes=True, pack="stripped-24" if is_the_pack else options.pack),
            "hand",
            tuple(Bait(OfClass(rung), spelt("A K Q J T")) for rung in _UNDER_A_STRAIGHT),
        )
        return
    if freaks.ROUND_THE_CORNER not in ladder.rungs:
        ends = "at the top or the bottom" if options.ace_low_runs else "and here only at the top"
        yield Misreading(
            "straight-wraps",
            "letting a straight run around the corner",
            f"An ace ends a straight, {ends}. It never sits in the middle of one.",
            "hands/straight/",
            _passing_for(high, subject, freaks.ROUND_THE_CORNER, std.STRAIGHT),
            "hand",
            tuple(classes(rung, freaks.ROUND_THE_CORNER) for rung in _UNDER_A_STRAIGHT),
            twist=False,
        )
    if options.ace_low_runs and options.pack.startswith("stripped"):
        lowest = ladder.scale.ranks[:-5:-1]
        ace_high = high_ladder(replace(options, ace_low_runs=False))

        def with_the_ace_high(cards: Holding, strength: int | None) -> Hand | None:
            is_a_run = strength and ladder.rung_of(strength) in (
                std.STRAIGHT,
                std.STRAIGHT_FLUSH,
                freaks.STRAIGHT_ZEBRA,
            )
            return high.held_to_its_needs(ace_high.best(cards)) if is_a_run else None

        yield Misreading(
            "short-pack-run-missed",
            "missing the ace's straight at the bottom of a short deck",
            f"The ace sits next to the deck's lowest rank, so A-{'-'.join(map(rank_index, lowest))} is a straight.",
            "rules/packs/#stripped",
            reading(share, with_the_ace_high),
            "hand",
            tuple(Bait(tuple(map(of, (ACE, *lowest))), OfClass(rung)) for rung in _UNDER_A_STRAIGHT),
        )


def _passing_for(high: High, subject: Subject, freak: HandClass, rung: HandClass, *key: int) -> Bend:
    """Cards that make this freak are taken for that rung, if they would be better so."""
    ladder = high.ladder
    alone, next_rung = replace(ladder, rungs=(freak,)), ladder.strength(rung, (15,) * 6, 7)

    def hand(cards: Holding, truly: int | None) -> Hand | None:
        if not truly or truly > next_rung or not cards.makes(5) or not (made := alone.best_of([freak], cards)):
            return None
        strength = ladder.strength(rung, (*key, *made.key))
        return high.held_to_its_needs(replace(made, hand_class=rung, strength=strength)) if strength > truly else None

    return reading(subject.share, hand)


def _two_card_run_or_flush(subject: Subject, ladder: Ladder, what: str) -> Misreading:
    def strength(hand: Hand) -> int:
        high, low = hand.plays_as[0], hand.plays_as[-1]
        fits = len(hand.cards) == 2 and (high.suit == low.suit if what == "flush" else high.rank - low.rank == 1)
        return hand.strength + fits * ladder.strength(ladder.rungs[0], ())

    shape = (SUITED, SUITED) if what == "flush" else (CARD, NEXT_RANK)
    return Misreading(
        f"two-card-{what}",
        f"counting two cards as a {what}",
        "Two cards make no straight and no flush: there are only pairs and high cards.",
        "rules/basics/#short-hands",
        weighing_hands(subject.share, strength),
        "order",
        (Bait(OfClass(std.ONE_PAIR), shape), Bait(OfClass(std.HIGH_CARD), shape)),
    )


def _wrong_order(high: High, subject: Subject) -> Iterator[Misreading]:
    (rules, _, focus), ladder, pairs = subject, high.ladder, {}
    for usual in _MUDDLED:
        if all(rung in ladder.rungs for rung in usual) and _can_be_dealt(rules, usual[0]):
            upper, lower = sorted(usual, key=ladder.rungs.index)
            if upper is not usual[0] or not (high.size < 5 or usual == (std.FLUSH, std.THREE_OF_A_KIND)):
                pairs[upper, lower] = upper is not usual[0] or "pair" in upper.id
    if focus and focus not in (std.ONE_PAIR, std.HIGH_CARD):
        pairs[focus, beneath(rules, ladder, focus)[0]] = True
    for upper, lower in pairwise(ladder.rungs):
        if lower.id in FREAKS and (upper.id in FREAKS or (not focus and high.options.freaks == (lower.id,))):
            pairs[upper, lower] = True
    for (upper, lower), is_a_twist in pairs.items():
        yield replace(_under(subject, ladder, upper, lower), twist=is_a_twist, familiar=rules.recipe.dummy)


def _under(subject: Subject, ladder: Ladder, upper: HandClass, lower: HandClass) -> Misreading:
    gap, size = ladder.strength(upper, ()) - ladder.strength(lower, ()), ladder.scale.size
    shifts = {upper: -gap, lower: gap}

    def swapped(scores: Scores, claims: Sequence[Claim]) -> Scores:
        """Only where the two meet: the mistake says nothing of any class that stands between them."""
        held = {name: ladder.rung_of(strength_in(score)) for name, score in scores.items()}
        meet = upper in held.values() and lower in held.values()
        return {name: score + shifts.get(held[name], 0) for name, score in scores.items()} if meet else scores

    first, last = (ladder.rungs.index(rung) for rung in (upper, lower))
    nearby = ladder.rungs[max(0, first - 1) : last + 2]
    order = ", ".join(rung.name.lower() for rung in nearby if rung in shifts or _can_be_dealt(subject.rules, rung))
    return Misreading(
        f"{upper.id}-under-{lower.id}",
        f"ranking {named(lower)} above {named(upper)}",
        f"Best first, that part of the ladder runs{f' for {number(size)} cards' * (size < 5)}: {order}.",
        "rules/basics/#short-hands" if size < 5 else f"hands/{upper.id}/",
        comparing(subject.share, swapped),
        "order",
        (classes(upper, lower),),
    )


def _wrong_ranks(high: High, subject: Subject) -> Iterator[Misreading]:
    def reranked(worth: dict[int, int]) -> Callable[[Hand], int]:
        def strength(hand: Hand) -> int:
            if hand.hand_class not in (std.HIGH_CARD, *_UNDER_A_STRAIGHT, std.FULL_HOUSE, std.FOUR_OF_A_KIND):
                return hand.strength
            ranks = [worth.get(card.rank, card.rank) for card in hand.plays_as]
            key = sorted(set(ranks), key=lambda rank: (ranks.count(rank), rank), reverse=True)
            return worth_as(high.ladder, hand.strength, tuple(key))

        return strength

    if high.size < 3 or subject.focus in (std.HIGH_CARD, std.ONE_PAIR):
        baits = (Bait(OfClass(rung, "best"), OfClass(rung)) for rung in (std.ONE_PAIR, std.HIGH_CARD))
        yield Misreading(
            "ace-counts-one",
            "counting the ace as the lowest card",
            "For high, the ace is the top card, above the king.",
            "rules/basics/#the-pack",
            weighing_hands(subject.share, reranked({ACE: LOW_ACE})),
            "order",
            (*baits, Bait(spelt("A"), OfClass(std.HIGH_CARD))),
            twist=False,
            tie_break=subject.focus is std.ONE_PAIR,
        )
    if PACKS[high.options.pack].copies > 1:
        yield Misreading(
            "ten-above-king",
            "ranking the ten above the king, as in the game of Pinochle",
            "The deck is Pinochle's, but the order is poker's: the ten is under the jack.",
            "rules/packs/#pinochle",
            weighing_hands(subject.share, reranked({TEN: KING, KING: QUEEN, QUEEN: JACK, JACK: TEN})),
            "order",
            tuple(Bait((of(rank),) * count, (of(TEN),) * count) for rank, count in ((KING, 2), (JACK, 2), (QUEEN, 3))),
        )
