"""Our rulings, and the three marks that say where a rule comes from."""

import tomllib
from dataclasses import dataclass
from functools import cache

from generator.errors import BuildError
from generator.folders import DOCS
from pokerrules.views.markup import Html, join, tag


@dataclass(frozen=True)
class Ruling:
    id: str
    topic: str
    title: str
    ruling: str
    alternative: str
    option: str = ""  # the option that switches it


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
