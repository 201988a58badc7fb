"""The diagram of a deal, drawn from its steps. It reads like a line of text: left to right, then down."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import wrap

from pokerrules.games.rules import Rules
from pokerrules.views.diagram_parts import parts
from pokerrules.views.markup import Child, Html, tag
from pokerrules.views.sketch import A_BET, ON_FELT, ON_PAPER, TEXT_SIZE, Figure, Heading, Panel, Pen, moved
from pokerrules.views.table_pictures import map_alone

WIDTH = 336
_MARGIN, _LINE, _BETWEEN_ROWS = 4, 15, 12
_MOST_GAP = 14
_WIDEST_BESIDE = 160  # a wider picture has its words below it
_LETTER = 5.9  # the usual width of a letter, since nothing here can measure text

Row = tuple[Child, float]  # its shapes and its height


def diagram(rules: Rules) -> Html:
    """For a page, on the felt."""
    return tag("div.felt.diagram", _drawing(list(parts(rules, ON_FELT)), ON_FELT))


def diagram_svg(rules: Rules, in_brief: bool = False) -> str:
    """A file by itself, in greys. Its smallest text is 9 pt when it is printed 233 pt wide.

    `in_brief`, it is only the map of the table; or the steps without their sentences, where there is no map.
    """
    pictures = list(parts(rules, ON_PAPER))
    if in_brief:
        pictures = [*map_alone(rules, ON_PAPER)] or [each for each in pictures if isinstance(each, Figure)] or pictures
    return _drawing(pictures, ON_PAPER, xmlns="http://www.w3.org/2000/svg", font_family="'Source Sans 3', sans-serif")


def _drawing(pictures: Sequence[Figure | Panel | Heading], pen: Pen, **attributes: str) -> Html:
    rows: list[Row] = []
    for _, run in groupby(pictures, type):
        alike = list(run)
        rows += [_heading(each, pen) for each in alike if isinstance(each, Heading) and each.words]
        rows += [_panel(each, pen) for each in alike if isinstance(each, Panel)]
        rows += [_figures(line, pen) for line in _lines([each for each in alike if isinstance(each, Figure)])]
    if any(isinstance(each, Figure) and each.spoken == A_BET for each in pictures):
        rows.append(_legend(pen))
    placed, y = [], float(_MARGIN)
    for shapes, height in rows:
        placed.append(moved(0, y, shapes))
        y += height + _BETWEEN_ROWS
    label = " ".join(["The deal.", *filter(None, (each.spoken for each in pictures))])
    box = f"0 0 {WIDTH} {y - _BETWEEN_ROWS + _MARGIN:g}"
    return tag("svg", placed, viewBox=box, font_size=TEXT_SIZE, role="img", aria_label=label, **attributes)


def _legend(pen: Pen) -> Row:
    return [pen.chip(104, -6), pen.text(127, 7.5, "= a betting round", centred=False)], 11


def _heading(heading: Heading, pen: Pen) -> Row:
    return pen.text(WIDTH / 2, 11, heading.words, bold=True), 9


def _room(figure: Figure) -> float:
    return max(figure.width, *(len(line) * _LETTER for line in figure.caption.split("\n")))


def _fits(line: Sequence[Figure]) -> bool:
    return sum(_room(each) + each.least_gap for each in line) <= WIDTH - _MARGIN


def _lines(figures: Sequence[Figure]) -> Iterator[Sequence[Figure]]:
    """Break the figures into lines after a bet: the first that lets the rest fit, or else the last that fits."""
    while len(figures) > 1 and not _fits(figures):
        cuts = [at for at in range(1, len(figures)) if at == 1 or _fits(figures[:at])]
        cuts = [at for at in cuts if figures[at - 1].spoken == A_BET] or cuts
        evenly = len(figures) // 2 * all(each.spoken != A_BET for each in figures)
        cut = next((at for at in cuts if at >= evenly and _fits(figures[at:])), cuts[-1])
        yield figures[:cut]
        figures = figures[cut:]
    if figures:
        yield figures


def _figures(line: Sequence[Figure], pen: Pen) -> Row:
    spare = WIDTH - 2 * _MARGIN - sum(map(_room, line))
    gap = min(max(_MOST_GAP, line[0].least_gap), spare / len(line))
    x, shapes = _MARGIN + (spare - gap * (len(line) - 1)) / 2, []
    for figure in line:
        middle = round(x + _room(figure) / 2, 1)
        shapes.append(moved(middle - figure.width / 2, 0, figure.shapes))
        for at, words in enumerate(filter(None, figure.caption.split("\n")), 1):
            shapes.append(pen.text(middle, figure.height + 2 + at * _LINE, words))
        x += _room(figure) + gap
    return shapes, max(figure.height + 4 + _LINE * len(figure.caption.splitlines()) for figure in line)


def _panel(panel: Panel, pen: Pen) -> Row:
    is_beside = 0 < panel.width <= _WIDEST_BESIDE
    left = 2 * _MARGIN + panel.width + 12 if is_beside else WIDTH / 2
    letters = int((WIDTH - (left if is_beside else 2 * _MARGIN)) / _LETTER)
    titles = wrap(panel.title, letters - 1)
    lines = [*titles, *wrap(panel.words, letters)]
    if is_beside:
        height = max(panel.height, len(lines) * _LINE)
        corner, top = (2.0 * _MARGIN, (height - panel.height) / 2), (height - len(lines) * _LINE) / 2 - 4
    else:
        corner, top = ((WIDTH - panel.width) / 2, 0), panel.height + 4 if panel.height else -4
        height = top + 4 + len(lines) * _LINE
    words = [
        pen.text(left, top + at * _LINE, line, bold=at <= len(titles), centred=not is_beside)
        for at, line in enumerate(lines, 1)
    ]
    return [moved(*corner, panel.shapes), words], height
