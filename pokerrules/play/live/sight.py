"""What one player can see of a table, and what they can work out from that."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.chances.asking import has_chances
from pokerrules.chances.estimate import Estimate
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position
from pokerrules.parts.steps import Step
from pokerrules.play import events as happened
from pokerrules.play.dealer import Scene
from pokerrules.play.live.experience import chance_by_experience, is_read_from_experience
from pokerrules.play.table import HandCard, Player, Table

_UNSEEN_CHANGES = ("draw", "pass", "take-one-or-two", "knock", "widow")


def seen_by(table: Table, name: str) -> Table:
    """A copy, with `UNSEEN` for every card that is hidden from this player."""
    return _with_hidden(table, name, lambda _: UNSEEN)


def imagined(table: Table, name: str, rng: Random) -> Table:
    """A copy with the hidden cards shuffled among their places. It is the same however they really lie."""
    hidden: list[Card] = []

    def noted(card: Card) -> Card:
        hidden.append(card)
        return card

    _with_hidden(table, name, noted)
    hidden.sort()
    rng.shuffle(hidden)
    return _with_hidden(table, name, lambda _: hidden.pop())


def can_see(table: Table, name: str, owner: Player, held: HandCard) -> bool:
    if held.on_forehead:
        return held.shown or owner.name != name
    return held.shown or (owner.name == name and not table.rules.deal.is_played_blind)


def _with_hidden(table: Table, name: str, instead: Callable[[Card], Card]) -> Table:
    seen = table.copy()
    for player in seen.players:
        player.hand = [
            held if can_see(table, name, player, held) else HandCard(instead(held.card), *held[1:])
            for held in player.hand
        ]
    for pile in (seen.pack, seen.discards, seen.face_down, seen.widow):
        pile[:] = map(instead, pile)
    return seen


def witnessed(scenes: Iterable[Scene], name: str) -> list[Scene]:
    """Scenes that follow one another, as this player saw them."""
    seen: list[Scene] = []
    for event, before, after in scenes:
        before, after = seen[-1].table if seen else seen_by(before, name), seen_by(after, name)
        seen.append(Scene(_as_seen(event, before, after), before, after))
    return seen


def _as_seen(event: happened.Event, before: Table, after: Table) -> happened.Event:
    def known(cards: Iterable[Card], *owners: str | None) -> happened.Cards:
        held = [card for each in (*before.players, *after.players) if each.name in owners for card in each.cards]
        return tuple([card if card in held + before.on_offer + after.on_offer else UNSEEN for card in cards])

    match event:
        case happened.Lay(cards=cards):
            return event._replace(cards=(UNSEEN,) * len(cards))
        case happened.DealCard(player):
            return event._replace(card=after.player(player).cards[-1])
        case happened.Exchange(player, gave, took):
            return event._replace(gave=known(gave, player), took=known(took, player))
        case happened.Twist(player, gave, took, up=False):
            return event._replace(gave=known([gave], player)[0], took=known([took], player)[0])
        case happened.Swap(player, neighbor, gave, took):
            gave, took = known([gave, took], player, neighbor)
            return event._replace(gave=gave, took=took)
        case happened.Pass(player, to, cards) if after.this_step.kind.together:
            return event._replace(cards=known(cards, player, to))
    return event


def chance_of(table: Table, name: str, deals: int) -> float | None:
    """The part of the pot that the player can expect if nobody folds, by what they can see.

    None in a game that has no chances, and wherever the cards don't say how the deal goes on.
    """
    rules, seen = table.rules, seen_by(table, name)
    if not has_chances(rules) or not seen.player(name).is_in or table.is_over:
        return None
    if is_read_from_experience(rules):
        return chance_by_experience(seen, seen.player(name), deals)
    seats = tuple([replace(player.seat, folded=not player.is_in) for player in seen.players])
    position = Position(seats, tuple(seen.face_up), seen.common, seen.told)
    if rules.takes_wild_now and not rules.deal.keeps_order and table.ever_exposed:
        position = replace(position, wild_now=table.wild_to_tell)
    return _chances(rules, position, deals).get(name)


def chances_by_share(table: Table, name: str, deals: int) -> dict[str, float]:
    """By id: the chance of having the best hand for each, as if everyone went that way. Empty if there is none."""
    found, trial = {}, table.copy()
    for rules in _each_share_alone(table.rules):
        trial.rules = rules
        if (chance := chance_of(trial, name, deals)) is None:
            return {}
        found[rules.shares[0].id] = chance
    return found


@lru_cache(maxsize=4)
def _each_share_alone(rules: Rules) -> list[Rules]:
    speaking = rules.with_options(declare=False)
    return [replace(speaking, shares=(share,)) for share in speaking.shares]


@lru_cache(maxsize=32)  # a player who checks may be asked again
def _chances(rules: Rules, position: Position, deals: int) -> Mapping[str, float]:
    try:
        estimate = Estimate(rules, position, deals, seed=sum(sum(seat.cards) for seat in position.seats))
        estimate.advance(deals)
    except PokerError:
        return {}
    return estimate.so_far.chances


def changes(rules: Rules, steps: Iterable[Step]) -> int:
    """How often these let players better their hands unseen, in ways that `chance_of` knows nothing of."""
    return 0 if is_read_from_experience(rules) else sum(step.name in _UNSEEN_CHANGES for step in steps)


def may_change(table: Table) -> bool:
    """Whether players may yet take or change cards, which `chance_of` takes them not to."""
    to_come = table.rules.deal.steps[table.step :]
    return bool(changes(table.rules, to_come)) or any(step.name in ("twist", "replace", "hit") for step in to_come)


def price_of(table: Table, player: Player, cents: int) -> tuple[float, int]:
    """The chance at which calling so much breaks even, and the pot that it is then for."""
    pot = table.claim(player.put_in + cents) + cents
    return cents / pot, pot
