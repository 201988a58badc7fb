"""A request's table cards: in the order turned, or row by row as they lie."""

from pokerrules.basics.card_text import Reader
from pokerrules.basics.cards import Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted, number, ordinal
from pokerrules.parts.layout import GAP, Layout

_WHERE = "On the table, "


def read_table(given: object, layout: Layout, read: Reader) -> tuple[Card, ...]:
    if not isinstance(given, str) or "/" not in given or len(layout.rows) < 2:  # any slashes only part the streets
        return read(given, _WHERE).cards
    rows = [text for text in given.split("/") if text.strip()]
    if len(rows) != len(layout.rows):
        raise PokerError(
            "card-count",
            f"The table is given in {counted(len(rows), 'row')}, but it lies in {number(len(layout.rows))}: "
            "give every row, or list the cards in the order turned, with no /.",
        )
    in_rows = [read(text.replace(".", " "), _WHERE).cards for text in rows]
    whole = [[spot for spot in row if spot != GAP] for row in layout.rows]
    so_far = [[spot for spot in row if spot <= sum(map(len, in_rows))] for row in whole]  # it may be only partly turned
    filled = so_far if list(map(len, so_far)) == list(map(len, in_rows)) else whole
    by_spot: dict[int, Card] = {}
    for place, (cards, spots) in enumerate(zip(in_rows, filled, strict=True), 1):
        if len(cards) != len(spots):
            has = f"The table's {ordinal(place)} row has {counted(len(cards), 'card')}"
            raise PokerError("card-count", f"{has}, but it takes {number(len(spots))}: check it.", cards=cards)
        by_spot |= zip(spots, cards, strict=True)
    return tuple(by_spot[spot] for spot in sorted(by_spot))
