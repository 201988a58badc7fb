"""Wild cards that depend on how the cards fall. Each rule works on a whole deal, or on as much as has been dealt."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pokerrules.cards import QUEEN, RANK_LETTERS, UNSEEN, Card
from pokerrules.games.deal import read_deal
from pokerrules.games.game import Game
from pokerrules.games.position import Position
from pokerrules.options import Options


@dataclass(frozen=True)
class WildNow:
    """What the deal has made wild for everyone, and why."""

    entries: tuple[str, ...] = ()  # as in the option `wild`
    # "followed", "cancelled", "no-trigger", "triggered", "centre-card", "table-card", "standing", "told" or ""
    cause: str = ""
    trigger: Card | None = None
    triggered_by: str = ""  # the trigger's owner
    card: Card | None = None  # the card that gave its rank
    unseen_by: tuple[str, ...] = ()  # players with an unseen up card that could change all this


WildRule = Callable[[Game, Options, Position], WildNow]
Trigger = Callable[[tuple[Card, ...]], bool | None]  # of a player's up cards, the newest last; None: can't tell


def is_queen(showing: tuple[Card, ...]) -> bool | None:
    return None if showing[-1] is UNSEEN else showing[-1].rank == QUEEN


def makes_a_pair(showing: tuple[Card, ...]) -> bool | None:
    if UNSEEN in showing and len(showing) > 1:
        return None
    rank = showing[-1].rank
    return bool(rank) and sum(card.rank == rank for card in showing) == 2


def rank_entries(card: Card) -> tuple[str, ...]:
    return (RANK_LETTERS[card.rank],) if card.rank else ()


def following(is_trigger: Trigger, position: Position) -> WildNow:
    """The rank of the up card after the latest trigger."""
    now = WildNow(cause="no-trigger")
    unseen: list[str] = []
    for seat, showing in position.up_cards():
        card, triggers = showing[-1], is_trigger(showing)
        if triggers:
            now, unseen = WildNow((), "cancelled", card, seat.name), []
            continue
        if triggers is None or (card is UNSEEN and now.cause == "cancelled"):
            unseen.append(seat.name)
        if now.cause == "cancelled":
            now = replace(now, entries=rank_entries(card), cause="followed", card=card)
    return replace(now, unseen_by=tuple(dict.fromkeys(unseen)))


def follow_the_queen(game: Game, options: Options, position: Position) -> WildNow:
    return following(is_queen, position)


def follow_the_pair(game: Game, options: Options, position: Position) -> WildNow:
    if not options.centre_card:
        return following(makes_a_pair, position)
    if not position.table:
        return WildNow(cause="no-trigger")
    return WildNow(rank_entries(position.table[-1]), "centre-card", card=position.table[-1])


def once_a_queen(game: Game, options: Options, position: Position) -> WildNow:
    for seat, showing in position.up_cards():
        if is_queen(showing):
            return WildNow(game.wild_now, "triggered", showing[-1], seat.name)
    return WildNow(cause="no-trigger", unseen_by=tuple(seat.name for seat in position.seats if UNSEEN in seat.up_cards))


def last_table_card(game: Game, options: Options, position: Position) -> WildNow:
    if len(position.table) < read_deal(game.deal).total("table"):
        return WildNow()
    return WildNow(rank_entries(position.table[-1]), "table-card", card=position.table[-1])


def standing(game: Game, options: Options, position: Position) -> WildNow:
    return WildNow(game.wild_now, "standing" if game.wild_now else "")


@dataclass(frozen=True)
class Mechanism:
    rule: WildRule = standing
    trigger: Trigger | None = None  # where the order of the up cards matters
    paid_for: bool = False  # a wild card that appears face up must be paid for


# By the `wild-rule` of a game's data file.
MECHANISMS = {
    "": Mechanism(),
    "follow-the-queen": Mechanism(follow_the_queen, is_queen),
    "once-a-queen": Mechanism(once_a_queen, is_queen),
    "follow-the-pair": Mechanism(follow_the_pair, makes_a_pair),
    "last-table-card": Mechanism(last_table_card),
    "paid-for": Mechanism(paid_for=True),
}
