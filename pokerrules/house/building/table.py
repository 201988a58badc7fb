"""The table as the builder holds it, and keeping it in step with the deal.

A table has `rows` of spots and gaps, and `lines`. Until it is changed it may keep a recipe's `named` layout, the
`words` for its lines, and the `streets` in which its cards are usually turned.
"""

from collections.abc import Sequence
from math import ceil
from typing import Any

from pokerrules.games.game import Recipe
from pokerrules.house.building.offers import Part
from pokerrules.parts.layout import GAP, NAMED

_MOST_STREETS = 5
BET: Part = {"step": "bet", "n": 1}


def table_of(recipe: Recipe) -> Part:
    if not (size := recipe.deal.total("table")):
        return {"rows": [], "lines": None}
    layout = recipe.layout.for_table(size)
    lines = layout.lines if recipe.lines is None else recipe.lines
    kept = {"named": next((name for name, each in NAMED.items() if each is layout), ""), "words": recipe.line_words}
    return {
        "rows": [list(row) for row in layout.rows],
        "lines": None if lines is None else [list(line) for line in lines],
        **{key: value for key, value in kept.items() if value},
    }


def table_keys(table: Part) -> dict[str, Any]:
    """None for a key to leave out."""
    rows, lines = [row for row in table["rows"] if any(row)], table["lines"]
    if not rows:
        return dict.fromkeys(("layout", "lines", "laid-face-down"))
    used = [x for row in rows for x, spot in enumerate(row) if spot != GAP]
    rows = [(row + [GAP] * max(used))[min(used) : max(used) + 1] for row in rows]
    layout: str | list[str] | None = [" ".join(str(spot or ".") for spot in row) for row in rows]
    if named := table.get("named"):
        layout, lines = named, None if tuple(map(tuple, lines or ())) == NAMED[named].lines else lines
    elif len(rows) == 1 and (spots := [spot for spot in rows[0] if spot != GAP]) == sorted(spots):
        layout = None
    return {"layout": layout, "lines": lines, "line-words": table.get("words")}


def size_of(table: Part) -> int:
    return sum(spot != GAP for row in table["rows"] for spot in row)


def streets_of(steps: Sequence[Part]) -> list[int]:
    return [step["n"] for step in steps if step["step"] == "table"]


def resized(table: Part, size: int) -> Part:
    """With a place for just so many cards. New ones join a single row, or start a row of their own."""
    if (had := size_of(table)) == size:
        return table
    rows = [[spot if spot <= size else GAP for spot in row] for row in table["rows"] if any(row)]
    if new := list(range(had + 1, size + 1)):
        rows = [*rows, new] if len(rows) > 1 else [[spot for row in rows for spot in row if spot != GAP] + new]
    return {"rows": rows, "lines": lines_within(table["lines"], size) if size else None}


def lines_within(lines: list[list[int]] | None, size: int) -> list[list[int]] | None:
    if lines is None:
        return None
    cut = (tuple(spot for spot in line if spot <= size) for line in lines)
    return [list(line) for line in dict.fromkeys(cut) if line]


def turning(steps: Sequence[Part], table: Part) -> list[Part]:
    """The steps, turning just the cards that this table has. A layout that knows its streets replaces the deal's."""
    size, had = size_of(table), sum(streets_of(steps))
    if (streets := table.get("streets")) and streets != streets_of(steps):
        return _with_streets(*_cut(steps, 0), streets)
    if size <= had:
        return _cut(steps, size)[0]
    return _with_streets(*_cut(steps, had), [size - had] if had else _streets(size))


def _cut(steps: Sequence[Part], size: int) -> tuple[list[Part], int | None]:
    """The steps with only so many table cards, and the place after the last street. A street goes with its bet."""
    kept: list[Part] = []
    place, last, is_gone = None, None, False
    for step in steps:
        if step["step"] == "table":
            cards = min(step["n"], size)
            size, is_gone = size - cards, not cards
            kept += [] if is_gone else [step | {"n": cards}]
            place = len(kept)
        elif step == BET and last == "table":
            kept += [] if is_gone else [step]
            place = len(kept)
        else:
            kept.append(step)
        last = step["step"]
    return kept, place


def _with_streets(steps: list[Part], place: int | None, streets: Sequence[int]) -> list[Part]:
    """Each is followed by a bet. With no place of their own, they come last."""
    place = len(steps) if place is None else place
    first_bet = [BET] * (place > 0 and steps[place - 1] != BET)
    new = [step for cards in streets for step in ({"step": "table", "n": cards}, BET)]
    return [*steps[:place], *first_bet, *new, *steps[place:]]


def _streets(size: int) -> list[int]:
    """Few enough bets for a friendly game, with the smallest street last."""
    if size <= _MOST_STREETS:
        return [1] * size
    each = ceil(size / (_MOST_STREETS - 1))
    return [min(each, size - turned) for turned in range(0, size, each)]
