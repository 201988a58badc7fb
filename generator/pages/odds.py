"""The calls behind docs/rules/odds.md and fair.md. Every figure is counted, and every comparison is checked."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from generator.computed import fairness
from generator.computed.odds import dealt_odds, with_places_swapped
from generator.prose.claims import FalseClaim
from pokerrules.hands.odds import Odds
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from pokerrules.views.charts import Bar, bar_chart, class_name, one_in, percent
from pokerrules.views.markup import Html, tag


@dataclass(frozen=True)
class Dealt:
    """Exact odds, as a page words them."""

    options: Options
    odds: Odds

    @property
    def labels(self) -> list[str]:
        return [label for label, count in self.odds.counts.items() if count]

    @property
    def total(self) -> str:
        return f"{self.odds.total:,}"

    @property
    def middling(self) -> str:
        """The class of the hand that beats half of all others."""
        return next(label for label in self.labels if self._or_better(label) >= 0.5)

    def ways(self, label: str) -> str:
        return f"{self.odds.counts[label]:,}"

    def one_in(self, label: str) -> str:
        return one_in(self.odds.counts[label] / self.odds.total)

    def or_better(self, label: str) -> str:
        return percent(self._or_better(label))

    def _or_better(self, label: str) -> float:
        return sum(self.odds.counts[each] for each in self.labels[: self.labels.index(label) + 1]) / self.odds.total

    def commoner(self, label: str, than: str) -> str:
        """Claims that one class is dealt more often than another, and says by how much: "1.5 times"."""
        counts = self.odds.counts
        if counts[label] <= counts[than]:
            raise FalseClaim(f"{label} is said to be commoner than {than}: it is {counts[label]} to {counts[than]}.")
        times = f"{counts[label] / counts[than]:.1f}".removesuffix(".0")
        return "twice" if times == "2" else f"{times} times"

    def in_order(self) -> str:
        """Claims that each class is rarer than the one that it beats."""
        for better, worse in pairwise(self.labels):
            self.commoner(worse, than=better)
        return ""

    def swapped(self, one: str, other: str) -> "Dealt":
        return Dealt(self.options, with_places_swapped(self.options, one, other))

    def chart(self, caption: str, lit: Sequence[str] = (), only: Sequence[str] = ()) -> Html:
        """The whole ladder on a log scale, or `only` a few classes to scale."""
        bars = [Bar(class_name(id), self.odds.share(id), id in lit) for id in self.labels if id in only or not only]
        return bar_chart(bars, caption, "one-in", "linear" if only else "log")

    def two_orders(self, caption: str) -> Html:
        return fairness.two_orders(self.odds, caption)


def dealt(cards: int = 5, side: str = "high", **stated: Any) -> Dealt:
    options = combine(read_options(stated))
    (odds,) = dealt_odds([(options, cards)], side)
    if odds.sampled:
        raise FalseClaim(f"The odds for {cards} cards with {stated} are only a sample, but pages give them as exact.")
    return Dealt(options, odds.by_rung)


def side_by_side(columns: Mapping[str, Dealt], labels: Iterable[str], caption: str) -> Html:
    """For each class, the N of "1 in N" in each column."""
    head = tag("tr", tag("th", "1 in…", scope="col"), (tag("th", title, scope="col") for title in columns))
    rows = (
        tag(
            "tr",
            tag("th", class_name(label), scope="row"),
            (tag("td", one_in(each.odds.share(label)).removeprefix("1 in ")) for each in columns.values()),
        )
        for label in labels
    )
    return tag("table.side-by-side", tag("caption", caption), tag("thead", head), tag("tbody", rows))


CALLS: dict[str, Callable[..., Any]] = {
    "dealt": dealt,
    "side_by_side": side_by_side,
    "class_name": class_name,
    "freak_standings": fairness.standings,
}
