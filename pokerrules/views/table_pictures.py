"""The table cards in a deal's diagram: when they are turned, how they lie, and which of them play together."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from pokerrules.basics.words import capital, counted, listed
from pokerrules.games.rules import Rules
from pokerrules.games.usable import usable_cards
from pokerrules.parts.keys import Line
from pokerrules.parts.layout import Layout
from pokerrules.views.grid import cells, extent, marks
from pokerrules.views.markup import Child
from pokerrules.views.phrases import wild_only_for
from pokerrules.views.sketch import CARD_HEIGHT, CARD_WIDTH, FAN, PITCH, Figure, Heading, Panel, Pen, moved

_SIDE_BY_SIDE = 6  # more cards than this are fanned
_ACROSS, _DOWN = CARD_WIDTH + 5, CARD_HEIGHT + 5


def turned(rules: Rules, pen: Pen, spots: range) -> Figure:
    count, said = len(spots), marks(rules)
    if count > _SIDE_BY_SIDE:
        width, caption = CARD_WIDTH + FAN * (count - 1), f"table {spots[0]} to {spots[-1]}"
        cards = [pen.card(at * FAN, 0, "u", " ") for at in range(count - 1)]
        cards.append(pen.card(width - CARD_WIDTH, 0, "u", str(spots[-1])))
    else:
        width, caption = count * PITCH - 2, "table"
        cards = [pen.spot(at * PITCH, 0, spot, said.get(spot, "")) for at, spot in enumerate(spots)]
    mat = pen.outline(-3, -3, width + 6, CARD_HEIGHT + 6)
    return Figure(moved(3, 0, mat, cards), width + 6, caption, f"{capital(counted(count, 'table card'))} turned up.")


def turned_evenly(rules: Rules) -> int:
    """Where a deal just ends by turning its layout so many cards at a time, as its map can say: how many."""
    size, deal = rules.deal.total("table"), str(rules.deal)
    counts = () if rules.layout.is_a_row else (count for count in range(1, size) if size % count == 0)
    return next((count for count in counts if deal.endswith(("t" * count + "|") * (size // count))), 0)


def the_table(rules: Rules, pen: Pen) -> Iterator[Figure | Panel | Heading]:
    marked = [effect for effect in rules.effects if effect.spots]
    doings = [effect.rule for effect in sorted(marked, key=lambda each: min(each.spots))]
    doings += wild_only_for(rules) if any(each.makes_wild for each in marked) else []
    if not _needs_a_map(rules):
        if doings:
            yield Panel(
                None,
                0,
                0,
                "The table card" + "s" * (rules.deal.table_size > 1),
                " ".join([*doings, *usable_cards(rules)]),
            )
        return
    layout, each_turn = rules.layout, turned_evenly(rules)
    order = [f"Turn {counted(each_turn, 'card')} at a time, in this order, and bet after each turn."] * bool(each_turn)
    words = " ".join([*order, *usable_cards(rules), *doings]) or "The cards lie like this, and any of them may play."
    yield Panel(*_map(rules, pen), f"The {layout.name}", words)
    yield from _lines(rules, pen)


def map_alone(rules: Rules, pen: Pen) -> Iterator[Panel]:
    """For where the whole diagram won't fit."""
    if _needs_a_map(rules):
        yield Panel(*_map(rules, pen), f"The {rules.layout.name}", "The numbers give the order of turning.")


def _lines_by_share(rules: Rules) -> dict[tuple[Line, ...], list[str]]:
    by_lines: dict[tuple[Line, ...], list[str]] = {}
    for share in rules.shares:
        if (
            share.source == "any"
            and share.lines
            and {frozenset(rules.layout.places)} != set(map(frozenset, share.lines))
        ):
            by_lines.setdefault(share.lines, []).append(share.name)
    return by_lines


def _needs_a_map(rules: Rules) -> bool:
    hides_a_mark = bool(marks(rules)) and "t" * (_SIDE_BY_SIDE + 1) in str(rules.deal)
    return bool(rules.layout.rows) and (not rules.layout.is_a_row or bool(_lines_by_share(rules)) or hides_a_mark)


def _map(rules: Rules, pen: Pen) -> tuple[Child, float, float]:
    found, said = cells(rules.layout), marks(rules)
    height, width = extent(found.values())
    shapes = [pen.spot(x * _ACROSS / 2, y * _DOWN / 2, spot, said.get(spot, "")) for spot, (y, x) in found.items()]
    return shapes, width * _ACROSS / 2 - 5, height * _DOWN / 2 - 5


def _lines(rules: Rules, pen: Pen) -> Iterator[Figure | Heading]:
    by_lines = _lines_by_share(rules)
    if not by_lines:
        return
    count = sum(map(len, by_lines))
    is_for_all = len(by_lines) == 1 and all(share.lines in by_lines for share in rules.shares if share.source == "any")
    if all(len(lines) == 1 and rules.layout.line_name(lines[0]) for lines in by_lines):
        return  # the words have named them
    yield Heading("The cards that play together" if count > 1 else "The cards that play")
    for lines, names in by_lines.items():
        caption = "" if is_for_all else shorten(listed(names), 24, placeholder="…")
        for line in lines:
            spoken = f"{f'For {listed(names)}: ' * (not is_for_all)}{listed(map(str, line))}."
            yield _thumbnail(rules.layout, pen, line, caption, spoken)


def _thumbnail(layout: Layout, pen: Pen, line: Sequence[int], caption: str, spoken: str) -> Figure:
    found = cells(layout)
    height, width = extent(found.values())
    half = min(5.5, 64 / width, 36 / height)  # half the width of a card and its gap
    shapes = [pen.token(x * half, y * half * 1.3, 2 * half - 2.5, spot in line) for spot, (y, x) in found.items()]
    return Figure(shapes, round(width * half - 2.5, 1), caption, spoken, round(height * half * 1.3, 1), least_gap=20)
