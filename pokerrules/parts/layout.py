"""How the table cards lie, and which of them a hand may use together."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from pokerrules.basics.words import a, listed, number, quoted
from pokerrules.parts.keys import MOST_SPOTS, Keys, Line

GAP = 0
_FEW_LINES = 4
_WIDEST = 2 * MOST_SPOTS


@dataclass(frozen=True)
class Layout:
    rows: tuple[tuple[int, ...], ...] = ()  # spots and gaps; with none, all the cards lie in one row
    lines: tuple[Line, ...] | None = None  # None: any table cards play together
    line_words: str = ""  # the recipe's own, for any one of those lines
    name: str = "table"
    spot_names: tuple[str, ...] = ()  # in the order turned
    centre: int | None = None  # the spot that the option centre-in-low is about
    is_dealt_with_the_hands: bool = False  # it gets a card before the players in each round

    @cached_property
    def places(self) -> dict[int, tuple[int, int]]:
        """By spot, in the order turned: its row and column, from 0."""
        found = {spot: (y, x) for y, row in enumerate(self.rows) for x, spot in enumerate(row) if spot != GAP}
        return dict(sorted(found.items()))

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def is_a_row(self) -> bool:
        """Whether the cards simply lie side by side, in the order turned."""
        return self.rows in ((), (tuple(self.places),))

    @property
    def shape(self) -> str:
        """As it follows "make": "a cross", "two rows of five"; nothing for a single row."""
        if len(self.rows) < 2:
            return ""
        if self.spot_names:
            return a(self.name)
        sizes = [sum(spot != GAP for spot in row) for row in self.rows]
        return (
            f"{number(len(sizes))} rows of {number(sizes[0])}"
            if len(set(sizes)) == 1
            else f"rows of {listed(map(number, sizes))}"
        )

    def for_table(self, size: int) -> "Layout":
        return self if self.rows or not size else replace(self, rows=(tuple(range(1, size + 1)),))

    def line_name(self, line: Line) -> str:
        """As it follows "the": "row", "top row", "left column"; nothing for a line of any other shape."""
        for axis, word, ends in ((0, "row", ("top", "bottom")), (1, "column", ("left", "right"))):
            if len(line) > 1 and (at := self._along(line, axis)) is not None:
                # A cross has three rows, but only one with more than a single card.
                across = Counter(place[axis] for place in self.places.values())
                others = sorted(across) if sum(count > 1 for count in across.values()) > 1 else [at]
                order = {1: ("",), 2: ends, 3: (ends[0], "middle", ends[1])}.get(len(others))
                return f"{order[others.index(at)]} {word}".strip() if order else ""
        return ""

    def _along(self, line: Line, axis: int) -> int | None:
        """The row or the column that is exactly this line, if one is."""
        at = self.places[line[0]][axis] if line and line[0] in self.places else None
        return at if {spot for spot, place in self.places.items() if place[axis] == at} == set(line) else None

    def lines_in_words(self, lines: tuple[Line, ...]) -> str:
        """What a hand may use, as it follows "use": "the row or the column"."""
        if self.line_words and lines == self.lines:
            return self.line_words
        names = [self.line_name(line) for line in lines]
        if len(lines) > 2 and (kinds := self._whole_families(lines)):
            return f"any one {listed(kinds, 'or')}"
        if all(names) and len(names) <= _FEW_LINES:
            return listed((f"the {name}" for name in names), "or")
        if len(lines) == 1:
            return f"table card{'s' * (len(lines[0]) > 1)} {listed(map(str, lines[0]))}"
        if len(lines) <= _FEW_LINES:
            return f"table cards {listed(('-'.join(map(str, line)) for line in lines), 'or')}"
        return "any one line of the table"

    def shows(self, lines: tuple[Line, ...]) -> bool:
        """Whether the words for these lines are enough to find them on the felt, where no card has a number."""
        has_own_words = bool(self.line_words) and lines == self.lines
        return has_own_words or all(map(self.line_name, lines)) or bool(self._whole_families(lines))

    def _whole_families(self, lines: tuple[Line, ...]) -> list[str]:
        """If the lines are all the rows, all the columns or both long diagonals, and no others: which of those."""

        def spots(holds: Callable[[int, int], bool]) -> frozenset[int]:
            return frozenset(spot for spot, place in self.places.items() if holds(*place))

        last, left = len(self.rows) - 1, set(map(frozenset, lines))
        families = {
            "row": {frozenset(row) - {GAP} for row in self.rows},
            "column": {frozenset(column) - {GAP} for column in zip_longest(*self.rows, fillvalue=GAP)},
            "diagonal": {spots(lambda y, x: x == y), spots(lambda y, x: x + y == last)},
        }
        whole = {word: family for word, family in families.items() if len(family) > 1 and family <= left}
        return [] if left.difference(*whole.values()) else list(whole)


EXTRA_HAND = Layout(lines=(), name="extra hand")
NAMED = {
    "cross": Layout(
        rows=((GAP, 2, GAP), (1, 5, 3), (GAP, 4, GAP)),
        lines=((1, 5, 3), (2, 5, 4)),
        name="cross",
        spot_names=("left", "top", "right", "bottom", "center"),
        centre=5,
        is_dealt_with_the_hands=True,
    ),
    "extra-hand": EXTRA_HAND,
}


def read_layout(keys: Keys) -> Layout:
    given = keys["layout"]
    if isinstance(given, str) and not any(map(str.isdigit, given)):
        return NAMED[keys.choice("layout", NAMED)]
    texts = [row for text in keys.texts("layout", _WIDEST, 40 * _WIDEST) for row in text.split("/")]
    layout = Layout(tuple(tuple(_spot(keys, word) for word in text.split()) for text in texts))
    spots = [spot for row in layout.rows for spot in row if spot != GAP]
    if twice := [spot for spot in spots if spots.count(spot) > 1]:
        raise keys.fault("layout", f"has spot {twice[0]} twice: number each card once, in the order turned")
    if not all(any(row) for row in layout.rows) or max(layout.width, len(layout.rows)) > _WIDEST:
        raise keys.fault("layout", f"needs a spot in every row, and at most {_WIDEST} places across or down")
    return layout


def _spot(keys: Keys, word: str) -> int:
    if word == ".":
        return GAP
    if not (word.isascii() and word.isdecimal()):
        raise keys.fault("layout", f'has {quoted(word)}: write spots and dots with spaces between, as in "1 . 2"')
    return keys.wholes("layout", 1, MOST_SPOTS, word)[0]
