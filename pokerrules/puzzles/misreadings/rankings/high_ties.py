"""Mistakes in comparing two high hands of one class."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pokerrules.basics.cards import ACE
from pokerrules.basics.words import a
from pokerrules.hands import standard as std
from pokerrules.hands.freaks import ROUND_THE_CORNER
from pokerrules.hands.hand import KICKERS, Hand, HandClass
from pokerrules.hands.high import Ladder
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.patterns import Key
from pokerrules.puzzles.baits import Bait, OfClass, Twin
from pokerrules.puzzles.misreadings.bends import weighing, weighing_hands
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject
from pokerrules.puzzles.misreadings.rankings.tie_rules import tie_rule
from pokerrules.puzzles.misreadings.ties import TIES


def named(rung: HandClass) -> str:
    """As it stands in a sentence: "a flush", "two pair"."""
    name = rung.name.lower()
    bare = name.endswith(("pair", "kind", "fours", "threes", "aces")) or rung is std.HIGH_CARD
    if rung is ROUND_THE_CORNER:
        return "a round-the-corner straight"
    return name if bare else a(name)


def worth_as(ladder: Ladder, strength: int, key: Key) -> int:
    """A hand's strength if it had this key. Where fewer wild cards win a tie, they still do."""
    rung = ladder.rung_of(strength)
    return strength - ladder.strength(rung, ladder.key_of(strength)) + ladder.strength(rung, key)


def within_a_class(ladder: Ladder, subject: Subject) -> Iterator[Misreading]:
    size, focus = ladder.scale.size, subject.focus

    def among(*classes: HandClass) -> tuple[HandClass, ...]:
        return tuple(rung for rung in classes if rung in ladder.rungs)

    def mistake(
        id: str, words: str, rule: str, classes: tuple[HandClass, ...], key: Callable[[Key], Key], near: bool = False
    ) -> Misreading:
        def misread(strength: int) -> int:
            rung = ladder.rung_of(strength)
            return worth_as(ladder, strength, key(ladder.key_of(strength))) if rung in classes else strength

        address = f"hands/{classes[0].id}/" if len(classes) == 1 else TIES
        baits = tuple(Bait(OfClass(rung), Twin.NEAR if near else OfClass(rung)) for rung in classes)
        # In a quiz on one class, any two such hands come down to its tie-break.
        close = near or focus not in (None, std.HIGH_CARD) or classes[0].id in FREAKS
        bend, is_a_twist = weighing(subject.share, misread), not focus and (size < 5 or classes[0].id in FREAKS)
        return Misreading(
            id, words, rule, address, bend, "order", baits, twist=is_a_twist, familiar=True, tie_break=close
        )

    if size == 1:
        return
    if size > 2:
        paired = among(std.ONE_PAIR, *[std.TWO_PAIRS] * (size == 5))
        rule = "When the pairs are the same, the odd cards decide, from the highest down."
        kickers = mistake("kicker-ignored", "ignoring the odd cards", rule, paired, lambda key: key, near=True)
        yield replace(kickers, bend=weighing(subject.share, partial(_but_for_kickers, ladder, paired)))
    yield mistake(
        "top-card-only",
        "comparing only the top card",
        "When the top cards are the same, the second cards decide, and so on down.",
        among(std.FLUSH, std.HIGH_CARD),
        lambda key: key[:1],
        near=True,
    )
    if size == 5:
        yield mistake(
            "full-house-by-its-pair",
            "judging a full house by its pair",
            "Between full houses the three of a kind decides. The pair counts only if those are the same.",
            (std.FULL_HOUSE,),
            lambda key: key[1::-1],
        )
        yield mistake(
            "two-pairs-added-up",
            "weighing both pairs together",
            "The higher pair decides by itself. The lower pair counts only if those are the same.",
            (std.TWO_PAIRS,),
            lambda key: (*divmod(key[0] + key[1], 2), key[2]),
        )
    if (runs := among(std.STRAIGHT, std.STRAIGHT_FLUSH)) and ladder.scale.ace_low_runs:
        low_run = mistake(
            "low-straight-is-ace-high",
            "taking the ace at the bottom of a straight for its top card",
            "An ace that plays low is the bottom card, so that straight is the lowest of all.",
            runs,
            lambda key: (ACE,) if key[0] == ladder.scale.ranks[1 - size] else key,
        )
        baits = tuple(Bait(OfClass(run), OfClass(run, "worst")) for run in runs)
        yield replace(low_run, address="hands/straight/", baits=baits)
    if focus is std.HIGH_CARD:
        yield mistake(
            "cards-added-up",
            "adding up the cards",
            "The highest card decides by itself. The others count only if the top cards are the same.",
            (focus,),
            lambda key: divmod(sum(key), 16),
        )
    elif rung := focus or _lone_freak(subject):

        def from_the_top(hand: Hand) -> int:
            ranks = tuple(sorted((card.rank for card in hand.plays_as), reverse=True))
            return worth_as(ladder, hand.strength, ranks) if hand.hand_class is rung else hand.strength

        words = f"calling it a tie whenever two players have {named(rung)}"
        tie = mistake("same-class-ties", words, tie_rule(rung, ladder.scale.ranks), (rung,), lambda key: ())
        bend = weighing_hands(subject.share, from_the_top)
        yield replace(tie, id="highest-card-wins", mistake="going by the highest cards alone", bend=bend)
        yield tie


def _lone_freak(subject: Subject) -> HandClass | None:
    called = subject.share.options.freaks
    return FREAKS[called[0]] if len(called) == 1 else None


def _but_for_kickers(ladder: Ladder, paired: tuple[HandClass, ...], strength: int) -> int:
    rung = ladder.rung_of(strength)
    if rung not in paired:
        return strength
    return worth_as(ladder, strength, ladder.key_of(strength)[: rung.tie_breaks.index(KICKERS[0])])
