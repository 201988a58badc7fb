"""A misreading, and the few ways in which one bends the rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.high import Ladder
from pokerrules.hands.holding import Holding
from pokerrules.hands.patterns import Key
from pokerrules.parts.effects.effect import Effect, Now, Upshot
from pokerrules.parts.exposed import Exposed
from pokerrules.parts.position import Position
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.shares import Share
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


def reshared(change: Callable[[Share], Share], side: str = "") -> Bend:
    return lambda rules: replace(
        rules, shares=tuple(change(each) if side in ("", each.id) else each for each in rules.shares)
    )


def judging(hands: Callable[[Share, Sequence[Claim]], dict[str, Hand]], side: str = "") -> Bend:
    return reshared(lambda share: replace(share, rank=lambda claims: hands(share, claims)), side)


def ranking(rank: Callable[[Hand, Holding], Hand], side: str = "") -> Bend:
    """`rank` is given the true hand, on this side or on both."""

    def hands(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
        made = {
            seat.name: [rank(hand, cards) for cards in holdings if (hand := share.ranking.best(cards))]
            for seat, holdings in claims
        }
        return {name: max(each, key=lambda hand: hand.strength) for name, each in made.items() if each}

    return judging(hands, side)


def scoring(score: Callable[[Hand], int], side: str = "high") -> Bend:
    """The right cards are played, but given the wrong worth."""
    return ranking(lambda hand, cards: replace(hand, strength=score(hand)), side)


def worth_as(ladder: Ladder, hand: Hand, rung: HandClass, key: Key) -> int:
    """The hand's strength if it had this class and key. Where fewer wild cards win a tie, they still do."""
    return hand.strength - ladder.strength(hand.hand_class, hand.key) + ladder.strength(rung, key)


E = TypeVar("E", bound=Effect)


def effect_of(rules: Rules, kind: type[E]) -> E | None:
    return next((each for each in rules.effects if isinstance(each, kind)), None)


@dataclass(frozen=True)
class _Afterthought(Effect):
    on = do = ""
    change: Callable[[Now, Position], Now] = lambda now, position: now

    def after(self, now: Now, exposed: Iterable[Exposed], position: Position) -> Now:
        return self.change(now, position)


def afterwards(change: Callable[[Now, Position], Now]) -> Bend:
    return lambda rules: replace(rules, effects=(*rules.effects, _Afterthought(change=change)))


def wild_for_all(entries: Callable[[Position, Upshot], tuple[str, ...]]) -> Bend:
    """`entries` is given what the deal has truly made wild."""

    def change(now: Now, position: Position) -> Now:
        upshots = [each for each in now.upshots if each.effect.makes_wild]
        return now._replace(wild=entries(position, upshots[-1]._replace(wild=now.wild)))

    return afterwards(change)


def game_page(rules: Rules) -> str:
    return f"games/{rules.game.id}/#how-to-play"
