"""Our rulings, and the three marks that say where a rule comes from."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from generator.tools.errors import BuildError
from generator.tools.folders import DOCS
from pokerrules.house.illustrations import illustrate, judge_twice
from pokerrules.options.declared import OPTIONS
from pokerrules.showdown.settle import Outcome
from pokerrules.views.markup import Html, join, tag
from pokerrules.views.verdict import hands_view, headline, reasons


@dataclass(frozen=True)
class Ruling:
    id: str
    topic: str
    title: str
    ruling: str
    alternative: str
    option: str = ""  # the option that switches it
    example: Mapping[str, Any] | None = None  # a request, where the option's usual illustration is beside the point


@cache
def rulings() -> tuple[Ruling, ...]:
    entries = tomllib.loads((DOCS / "rules" / "rulings.toml").read_text(encoding="utf-8"))
    return tuple(Ruling(**entry) for entry in entries["ruling"])


def source() -> Html:
    return tag("span.mark.source", "Source")


def some_tables() -> Html:
    return tag("span.mark.variation", "Some tables")


def ruling(id: str | None = None) -> Html:
    """Given one of `rulings`, the mark links to it and tells its alternative."""
    if id is None:
        return tag("span.mark.ruling", "Our ruling")
    cited = next((each for each in rulings() if each.id == id), None)
    if not cited:
        raise BuildError(f'docs/rules/rulings.toml has no ruling "{id}".')
    link = tag("a.mark.ruling", "Our ruling", href=f"~/rules/rulings/#{id}")
    other_way = cited.alternative[0].lower() + cited.alternative[1:]
    return join(link, " ", tag("small.other-way", f"The other way: {other_way}"))


def hand_it_changes(ours: Ruling) -> Html:
    """One showdown under our ruling, then under each other choice that would change its result."""
    changes = []
    for choice in OPTIONS[ours.option].choices[1:]:
        switch = {ours.option: choice.value}
        judged = (
            judge_twice({"options": {}, **ours.example}, switch)
            if ours.example
            else illustrate(ours.option, choice.value)
        )
        if judged and judged.usual and judged.changes_the_result:
            changes.append((choice.phrase, judged.usual, judged.chosen))
    if not changes:
        raise BuildError(f'The ruling "{ours.id}" has no example that its option changes.')
    usual = changes[0][1]
    if any(outcome.position != usual.position for _, outcome, _ in changes):
        raise BuildError(f'The ruling "{ours.id}" needs one example for all its choices.')
    results = [_result("By our ruling", usual)]
    results += [_result(f"At a table that plays {phrase}", chosen) for phrase, _, chosen in changes]
    return tag("figure.claim", hands_view(usual, as_dealt=True), tag("figcaption.either-way", results))


def _result(label: str, outcome: Outcome) -> Html:
    return tag("div.panel", tag("p.aside", label), tag("p.result", headline(outcome)), reasons(outcome))
