"""Mistakes in parting two hands of one class."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pokerrules.basics.cards import ACE
from pokerrules.basics.words import ORDINALS, counted
from pokerrules.games.rules import Rules
from pokerrules.hands import standard as std
from pokerrules.hands.freaks import THREE_PAIRS
from pokerrules.hands.hand import KICKERS, Hand, HandClass
from pokerrules.hands.high import Ladder, high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.patterns import Key
from pokerrules.puzzles.misreadings.ladder import named
from pokerrules.puzzles.misreadings.misreading import Bend, Misreading, ranking, scoring, worth_as
from pokerrules.puzzles.misreadings.tie_rules import tie_rule

_TIES = "rules/basics/#ties"

SUIT_BREAKS_TIE = Misreading(
    "suit-breaks-tie",
    "letting a suit break the tie",
    "No suit outranks another. Equal hands tie, whatever their suits.",
    _TIES,
    scoring(lambda hand: hand.strength * 8 + max(hand.plays_as).suit, side=""),
    "order",
    (("any", "twin"),),
    twist=False,
    tie_break=True,
    no_winner=True,
)


def misreadings(rules: Rules, focus: HandClass | None) -> Iterator[Misreading]:
    size = rules.options.hand_size
    if rules.usable_cards > size and rules.options.use == "any":
        spare, hand = f"a {ORDINALS[size]} card", f"A hand is {counted(size, 'card')} and no more"
        if THREE_PAIRS in high_ladder(rules.options).rungs:
            spare, hand = "a card that doesn't play", "Three pairs takes six cards, and any other hand takes five"
        yield Misreading(
            "spare-card-breaks-tie",
            f"letting {spare} break the tie",
            f"{hand}. A card left over never breaks a tie.",
            "rules/basics/#five-cards" if size == 5 else "rules/basics/#short-hands",
            _with_the_spare_card,
            "order",
            (("any", "twin-but-spares"),),
            twist=False,
            tie_break=True,
            no_winner=True,
        )
    yield SUIT_BREAKS_TIE
    if rules.poker_share("high") and size > 1:
        yield from _within_a_class(high_ladder(rules.options), focus)


def _with_the_spare_card(rules: Rules) -> Rules:
    def rank(hand: Hand, cards: Holding) -> Hand:
        spare = [held.card.rank for held in cards.cards if held.card not in hand.cards] or [0]
        is_low = hand.strength < 0 or hand.strength >> 39 > 0
        return replace(hand, strength=hand.strength * 16 + (15 - min(spare) if is_low else max(spare)))

    return ranking(rank)(rules)


def _rekeyed(ladder: Ladder, classes: tuple[HandClass, ...], key: Callable[[Hand], Key]) -> Bend:
    def rank(hand: Hand, cards: Holding) -> Hand:
        if hand.hand_class not in classes:
            return hand
        return replace(hand, strength=worth_as(ladder, hand, hand.hand_class, key(hand)))

    return ranking(rank, "high")


def _within_a_class(ladder: Ladder, focus: HandClass | None) -> Iterator[Misreading]:
    def among(*classes: HandClass) -> tuple[HandClass, ...]:
        return tuple(rung for rung in classes if rung in ladder.rungs)

    def mistake(
        id: str, words: str, rule: str, classes: tuple[HandClass, ...], key: Callable[[Hand], Key], rival: str = ""
    ) -> Misreading:
        address = f"hands/{classes[0].id}/" if len(classes) == 1 else _TIES
        baits = tuple((rung.id, rival or rung.id) for rung in classes)
        bend = _rekeyed(ladder, classes, key)
        # In a quiz on one class, any two such hands come down to its tie-break.
        close = rival == "near-twin" or focus not in (None, std.HIGH_CARD)
        return Misreading(id, words, rule, address, bend, "order", baits, twist=False, tie_break=close)

    size = ladder.scale.size
    if size > 2:
        yield mistake(
            "kicker-ignored",
            "ignoring the odd cards",
            "When the pairs are level, the odd cards decide, from the highest down.",
            among(std.ONE_PAIR, *[std.TWO_PAIRS] * (size == 5)),
            lambda hand: hand.key[: hand.hand_class.tie_breaks.index(KICKERS[0])],
            "near-twin",
        )
    yield mistake(
        "top-card-only",
        "comparing only the top card",
        "When the top cards are level, the second cards decide, and so on down.",
        among(std.FLUSH, std.HIGH_CARD),
        lambda hand: hand.key[:1],
        "near-twin",
    )
    if size == 5:
        yield mistake(
            "full-house-by-its-pair",
            "judging a full house by its pair",
            "Between full houses the three of a kind decides. The pair counts only if those are level.",
            (std.FULL_HOUSE,),
            lambda hand: hand.key[::-1],
        )
        yield mistake(
            "two-pairs-added-up",
            "weighing both pairs together",
            "The higher pair decides by itself. The lower pair counts only if those are level.",
            (std.TWO_PAIRS,),
            lambda hand: (*divmod(hand.key[0] + hand.key[1], 2), hand.key[2]),
        )
    if runs := among(std.STRAIGHT, std.STRAIGHT_FLUSH):
        low_run = mistake(
            "low-straight-is-ace-high",
            "taking the ace at the bottom of a straight for its top card",
            "An ace that plays low is the bottom card, so that straight is the lowest of all.",
            runs,
            lambda hand: (ACE,) if any(card.rank == ACE for card in hand.plays_as) else hand.key,
        )
        yield replace(low_run, address="hands/straight/", baits=tuple((run.id, f"worst {run.id}") for run in runs))
    if focus is std.HIGH_CARD:
        yield mistake(
            "cards-added-up",
            "adding up the cards",
            "The highest card decides by itself. The others count only if the top cards are level.",
            (focus,),
            lambda hand: divmod(sum(hand.key), 16),
        )
    elif focus:
        rule = tie_rule(focus, ladder.scale.ranks)
        yield mistake(
            "highest-card-wins",
            "going by the highest cards alone",
            rule,
            (focus,),
            lambda hand: tuple(sorted((card.rank for card in hand.plays_as), reverse=True)),
        )
        yield mistake(
            "same-class-ties",
            f"calling it a tie whenever two players have {named(focus)}",
            rule,
            (focus,),
            lambda hand: (),
        )
