"""A misreading, and the few ways in which one bends the rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from pokerrules.basics.cards import Card
from pokerrules.games.rules import Rules
from pokerrules.games.wild_rules import WildNow
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import Ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.patterns import Key
from pokerrules.parts.position import Position, Seat
from pokerrules.showdown.settle import Outcome

Bend = Callable[[Rules], Rules]
Bait = tuple[str, str]  # the shapes of the true winner's cards and of a rival's: see `shapes.py`
# What a misreading gets wrong. Each of these can change all that follow it.
Reach = Literal["wild", "hand", "order", "pot"]


@dataclass(frozen=True, eq=False)
class Misreading:
    id: str
    mistake: str  # completes "That is the answer you get by ..."
    rule: str  # what is true instead
    address: str  # where the rule is taught
    bend: Bend
    reach: Reach
    baits: tuple[Bait, ...] = (("", ""),)  # cards on which it is likely to tell
    twist: bool = True  # about what sets these rules apart, and not about poker at large
    basic: bool = False  # overlooks the plain rule altogether, so it is no trap
    tie_break: bool = False  # tells only between hands that are level, or nearly so
    no_winner: bool = False  # tells where nobody wins outright
    side: str = ""  # the only side whose hands it misreads, if it has one
    made_in: Callable[[Outcome], bool] = lambda misread: True  # whether its words fit a showdown that it has changed


def playing(**options: object) -> Bend:
    return lambda rules: rules.with_options(**options)


def ranking(rank: Callable[[Hand, Holding], Hand], side: str = "") -> Bend:
    """`rank` is given the true hand, on this side or on both."""

    def bend(rules: Rules) -> Rules:
        def misrank(now: Rules, cards: Holding, asked: str) -> Hand:
            hand = rules.rank(now, cards, asked)
            return rank(hand, cards) if side in ("", asked) else hand

        return replace(rules, rank=misrank)

    return bend


def scoring(score: Callable[[Hand], int], side: str = "high") -> Bend:
    """The right cards are played, but given the wrong worth."""
    return ranking(lambda hand, cards: replace(hand, strength=score(hand)), side)


def worth_as(ladder: Ladder, hand: Hand, rung: HandClass, key: Key) -> int:
    """The hand's strength if it had this class and key. Where fewer wild cards win a tie, they still do."""
    return hand.strength - ladder.strength(hand.hand_class, hand.key) + ladder.strength(rung, key)


def wild_for_all(entries: Callable[[Position, WildNow], tuple[str, ...]]) -> Bend:
    """`entries` is given what the deal has truly made wild."""

    def bend(rules: Rules) -> Rules:
        return replace(rules, wild_now=lambda now, position: WildNow(entries(position, rules.wild_now(now, position))))

    return bend


def wild_for_each(cards: Callable[[frozenset[Card], WildNow, Seat], frozenset[Card]]) -> Bend:
    """`cards` is given those that are truly wild for the player."""

    def bend(rules: Rules) -> Rules:
        def wild_cards(now: Rules, wild_now: WildNow, seat: Seat, side: str) -> frozenset[Card]:
            wild = rules.wild_cards(now, wild_now, seat, side)
            return cards(wild, wild_now, seat) if side == "high" or now.options.wilds_in_low else wild

        return replace(rules, wild_cards=wild_cards)

    return bend


def game_page(rules: Rules) -> str:
    return f"games/{rules.game.id}/#how-to-play"
