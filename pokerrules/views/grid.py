"""The table cards on a grid, for any layout: on the felt, in the checker's form, or as a small map of one line."""

from collections.abc import Collection, Sequence
from math import ceil

from pokerrules.games.rules import Rules
from pokerrules.parts.layout import Layout
from pokerrules.views.cards import Shown, Size, card, row
from pokerrules.views.markup import Html, classes, tag

MOST_ACROSS = 10  # cards, on a phone
_LONGEST_ROW = 7  # a longer one wraps, since tags under cards that overlap would hide each other

Cell = tuple[int, int]  # a row and a column, counted in half cards


def cells(layout: Layout) -> dict[int, Cell]:
    """By spot. Cards that lie between their neighbors, as in a pyramid, close up; a table too wide is cut in strips."""
    places = set(layout.places.values())
    wide = _is_staggered(places)
    tall = not wide and _is_staggered({(x, y) for y, x in places})
    found = {spot: (y * (2 - tall), x * (2 - wide)) for spot, (y, x) in layout.places.items()}
    height, width = extent(found.values())
    strip = 2 * ceil(width / 2 / ceil(width / 2 / MOST_ACROSS))
    return {spot: (y + x // strip * height, x % strip) for spot, (y, x) in found.items()}


def _is_staggered(places: set[Cell]) -> bool:
    columns = {x for _, x in places}
    has_neighbors = any((y, x + 1) in places for y, x in places)
    return max(columns, default=0) > 2 and len({x % 2 for x in columns}) > 1 and not has_neighbors


def extent(found: Collection[Cell]) -> Cell:
    return max((y for y, _ in found), default=0) + 2, max((x for _, x in found), default=0) + 2


def grid_style(found: Collection[Cell]) -> str:
    return "--rows:{};--columns:{}".format(*extent(found))


def cell_style(cell: Cell) -> str:
    return f"grid-area:{cell[0] + 1}/{cell[1] + 1}/span 2/span 2"


def marks(rules: Rules) -> dict[int, str]:
    """By spot: what a card turned there does, in a word."""
    spots = sorted({spot for effect in rules.effects for spot in effect.spots})
    return {spot: " ".join(dict.fromkeys(each.mark for each in rules.effects if spot in each.spots)) for spot in spots}


def table_cards(layout: Layout, cards: Sequence[Shown], size: Size | None = None) -> Html:
    """`cards` are in the order turned, with `UNSEEN` for a back. On a grid, an empty spot shows its number."""
    if layout.is_a_row or len(cards) > len(layout.places):
        return row(cards, size) if len(cards) <= _LONGEST_ROW else wrapped(cards, size)
    found = cells(layout)
    spots = (
        tag("span.spot", card(cards[spot - 1]) if spot <= len(cards) else tag("i", spot), style=cell_style(cell))
        for spot, cell in found.items()
    )
    return tag("span.cards.laid", spots, class_=size, style=grid_style(found.values()))


def wrapped(cards: Sequence[Shown], size: Size | None = None) -> Html:
    """In rows as even as they can be."""
    across = ceil(len(cards) / ceil(len(cards) / _LONGEST_ROW))
    return tag("span.cards.wrapped", map(card, cards), class_=size, style=f"--across:{across}")


def line_map(layout: Layout, line: Collection[int]) -> Html:
    """A thumbnail of the table with one line filled in."""
    found = cells(layout)
    spots = (tag("i", class_=classes(used=spot in line), style=cell_style(cell)) for spot, cell in found.items())
    return tag("span.line-map", spots, style=grid_style(found.values()), aria_hidden="true")
