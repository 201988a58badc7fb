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
    by_spot: dict[int, Card] = {}
    for place, (text, row) in enumerate(zip(rows, layout.rows, strict=True), 1):
        cards, spots = read(text.replace(".", " "), _WHERE).cards, [spot for spot in row if spot != GAP]
        if len(cards) != len(spots):
            has = f"The table's {ordinal(place)} row has {counted(len(cards), 'card')}"
            raise PokerError("card-count", f"{has}, but it takes {number(len(spots))}: check it.", cards=cards)
        by_spot |= zip(spots, cards, strict=True)
    return tuple(by_spot[spot] for spot in sorted(by_spot))
