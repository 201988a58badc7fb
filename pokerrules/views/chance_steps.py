"""Each step of a watched deal as a short line, from which a browser works out the chances when they are asked for.

A line has the players' cards, parted by ";", and then after each "|" the table, the common card and what is wild. A
player's unpaid cards follow a "/", and a folded hand starts with "-". A showdown's line is "=" and what each won.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pokerrules.basics.cards import UNSEEN
from pokerrules.chances.asking import has_chances
from pokerrules.chances.deals import GRAINS, paid_by
from pokerrules.parts.position import Seat
from pokerrules.play.dealer import NAMES
from pokerrules.play.table import Player, Table, names
from pokerrules.showdown.request import write_request
from pokerrules.views.commentary import Moment

WON = "="


def charted_steps(moments: Sequence[Moment]) -> Iterator[str | None]:
    """None for a step that changes nothing, and for all the steps of a game that has no chances."""
    last = None
    for moment in moments:
        line = _line(moment) if has_chances(moment.table.rules) else None
        yield None if line == last else line
        last = line


def _line(moment: Moment) -> str:
    table = moment.table
    if outcome := moment.outcome:
        paid = paid_by(outcome, names(table.players))
        return WON + ";".join(f"{grains / ((outcome.position.pot or 1) * GRAINS):.3g}" for grains in paid)
    seats = tuple(_as_seen(table, player) for player in table.players)
    request = write_request(table.rules, replace(table.position(), seats=seats))
    hands = (f"{'-' * ('folded' in each)}{each['cards']}/{each.get('unpaid', '')}" for each in request["players"])
    rest = request.get("table", ""), request.get("common", ""), ",".join(request.get("wild_now", ()))
    return "|".join([";".join(hand.rstrip("/") for hand in hands), *rest]).rstrip("|")


def _as_seen(table: Table, player: Player) -> Seat:
    is_blind = table.rules.deal.is_played_blind
    return replace(
        player.seat, cards=tuple(UNSEEN if is_blind and not held.shown else held.card for held in player.hand)
    )


def request_in(line: str) -> dict[str, Any]:
    """All but its game and options."""
    hands, table, common, wild = [*line.split("|"), "", "", ""][:4]
    players = []
    for name, hand in zip(NAMES, hands.split(";"), strict=False):
        cards, _, unpaid = hand.removeprefix("-").partition("/")
        players.append({"name": name, "cards": cards, "unpaid": unpaid, "folded": hand.startswith("-")})
    return {"players": players, "table": table, "common": common, "wild_now": wild.split(",") if wild else None}
