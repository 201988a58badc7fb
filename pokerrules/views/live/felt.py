"""The felt from the person's seat: the opponents across it, the middle, and their own cards nearest."""

from dataclasses import replace
from functools import lru_cache

from pokerrules.basics.persons import YOU
from pokerrules.basics.words import capital, money
from pokerrules.play.table import Player
from pokerrules.views.cards import Shown, felt, row
from pokerrules.views.commentary import Moment
from pokerrules.views.lying import PILES, cards_of, status
from pokerrules.views.markup import Html, classes, tag
from pokerrules.views.position import by_colour, circumstances, held_cards


def felt_view(moment: Moment) -> Html:
    """The moment is as they saw it."""
    table = moment.table
    at = table.players.index(table.player(YOU))
    opponents = table.players[at + 1 :] + table.players[:at]
    piles = [found for pile in PILES if (found := pile(moment)).is_in_use]
    # Hands that show nothing need less room, and beside a grid they are only a list of names.
    shows_nothing, has_grid = "u" not in table.rules.deal.exposures, not table.rules.layout.is_a_row
    look = classes(
        crowded=len(opponents) > 3 or bool(piles or table.rules.deal.table_size),
        close=shows_nothing and len(opponents) not in (2, 4),
        beside=shows_nothing and has_grid and not table.rules.deal.total("forehead"),
    )
    places = tag("div.play-opponents", [_place(moment, each, False) for each in opponents])
    middle = tag("div.play-middle", [tag("div", tag("div.kicker", name), cards) for name, cards, _ in piles])
    return felt(
        status(table, table.pot),
        tag("div.play-across", places, middle, class_=look),
        _place(moment, table.player(YOU), True),
        red_and_black=by_colour(table.rules),
    )


@lru_cache(maxsize=32)  # from one moment to the next, most hands stay as they are
def _drawn(cards: tuple[Shown, ...], is_mine: bool) -> Html:
    return held_cards(cards) if is_mine else row(cards)


def _place(moment: Moment, player: Player, is_mine: bool) -> Html:
    table = moment.table
    name = tag("span.seat-name", player.name)
    deals = player is table.players[table.button]
    button = tag("span.play-button", "D", role="img", aria_label="dealer", title="Dealer") if deals else None
    stack = tag("span.play-stack", "All in" if player.is_all_in else money(player.chips))
    bet = tag("span.play-bet", tag("span.spoken", "has bet "), money(player.in_front)) if player.in_front else None
    note = "out" if player.out else circumstances(table.rules, replace(player.seat, bet=None))
    cards = cards_of(moment, player)
    if "u" not in table.rules.deal.exposures:  # so their order is nothing
        cards.sort(key=lambda each: -each.card)
    return tag(
        "div.seat",
        tag("div.seat-head", name, " ", button, " ", stack, " ", bet),
        _drawn(tuple(cards), is_mine),
        tag("span.badge", capital(note)) if note else None,
        class_=classes(mine=is_mine, out=not player.is_in, acting=player.name == moment.actor),
    )
