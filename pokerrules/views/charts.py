"""Bar charts. Each is a real table, so it reads aloud and prints as well as it looks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import log10
from typing import Literal

from pokerrules.basics.words import capital
from pokerrules.hands.ladder import CLASSES
from pokerrules.views.markup import Child, Html, classes, tag


@dataclass(frozen=True)
class Bar:
    label: Child
    share: float  # from 0 to 1
    lit: bool = False  # the bar to look at
    href: str | None = None
    figure: str | None = None  # words in place of the chart's own figure


def class_name(label: str) -> str:
    """For a label of some odds. Besides class ids, they have words such as "seven-high" and "four aces"."""
    return CLASSES[label].name if label in CLASSES else capital(label)


def percent(share: float) -> str:
    """Never rounds something possible to 0%, or something uncertain to 100%."""
    if 0 < share < 0.001:
        return "under 0.1%"
    if 0.995 <= share < 1:
        return "over 99%"
    return f"{share:.1%}" if 0 < share < 0.0995 else f"{share:.0%}"


def one_in(share: float) -> str:
    if share <= 0:
        return "never"
    if share > 2 / 3:
        return percent(share)
    return f"1 in {1 / share:.1f}".removesuffix(".0") if share > 0.1 else f"1 in {1 / share:,.0f}"


def bar_chart(
    bars: Iterable[Bar],
    caption: Child,
    figures: Literal["percent", "one-in"] = "percent",
    scale: Literal["linear", "log"] = "linear",
) -> Html:
    """The longest bar fills its row. Use the log scale where the rarest would vanish, and say so in the caption."""
    bars = list(bars)
    lengths = _lengths([bar.share for bar in bars], scale)
    worded = percent if figures == "percent" else one_in
    rows = (
        tag(
            "tr",
            tag("th", tag("a", bar.label, href=bar.href) if bar.href else bar.label, scope="row"),
            tag("td", tag("span.bar", style=f"--length:{length:.1%}") if bar.share else None),
            tag("td", bar.figure or worded(bar.share)),
            class_=classes(lit=bar.lit),
        )
        for bar, length in zip(bars, lengths, strict=True)
    )
    return tag("table.chart", tag("caption", caption), tag("tbody", rows))


def side_by_side(columns: Mapping[str, Sequence[Bar]], caption: Child) -> Html:
    """Several charts of the same rows on one scale, each under its heading. The first gives the rows' labels."""
    longest = max((bar.share for bars in columns.values() for bar in bars), default=0) or 1

    def cell(bar: Bar) -> Html:
        drawn = tag("span.bar", style=f"--length:{bar.share / longest:.1%}") if bar.share else None
        return tag("td", tag("span", f"{bar.share:.0%}"), tag("span", drawn), class_=classes(lit=bar.lit))

    heads = tag("tr", tag("td"), (tag("th", heading, scope="col") for heading in columns))
    rows = zip(*columns.values(), strict=True)
    body = (tag("tr", tag("th", bars[0].label, scope="row"), map(cell, bars)) for bars in rows)
    return tag("table.chart.side-by-side", tag("caption", caption), tag("thead", heads), tag("tbody", body))


def _lengths(shares: list[float], scale: str) -> list[float]:
    if scale == "log" and any(shares):
        floor = min(share for share in shares if share) / 3  # so that the rarest still has a bar
        shares = [log10(share / floor) if share else 0 for share in shares]
    longest = max(shares, default=0) or 1
    return [share / longest for share in shares]
