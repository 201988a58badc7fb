"""Cards from the top down, as a player would hold them, wherever the order that they came in means nothing."""

from collections.abc import Iterable
from dataclasses import replace

from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.games.rules import Rules
from pokerrules.parts.position import Position, Seat


def from_the_top(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, reverse=True))


def with_hands_sorted(rules: Rules, position: Position) -> Position:
    """Only for showing: a request keeps the faces that its deal gives."""
    if _is_told_in_order(rules):
        return position
    return replace(position, seats=tuple(_sorted(rules, seat) for seat in position.seats))


def _is_told_in_order(rules: Rules) -> bool:
    deal = rules.deal
    if rules.handless or rules.is_race or deal.total("roll") or 0 < deal.turned < len(deal.faces):
        return True
    last_card_matters = any("lowest-rank" in share.options.wild for share in rules.shares)  # to one who misreads it
    return (rules.faces_matter or last_card_matters) and bool(deal.turned or deal.faces.strip("d"))


def _sorted(rules: Rules, seat: Seat) -> Seat:
    if UNSEEN in seat.cards or (rules.faces_matter and not all(seat.down)):
        return seat
    return replace(seat, cards=from_the_top(seat.cards), down=(True,) * len(seat.cards))


def with_table_sorted(rules: Rules, position: Position) -> Position:
    has_spots = rules.effects or not rules.layout.is_a_row or any(share.lines for share in rules.shares)
    return position if has_spots else replace(position, table=from_the_top(position.table))
