"""What to do when a deal goes wrong: the entries that the page and the printed sheet share."""

import tomllib
from dataclasses import dataclass

from generator.tools.folders import DOCS


@dataclass(frozen=True)
class Trouble:
    id: str
    title: str
    short: str  # the ruling in a breath
    ruling: str
    alternative: str


def troubles() -> tuple[Trouble, ...]:
    entries = tomllib.loads((DOCS / "rules" / "trouble.toml").read_text(encoding="utf-8"))
    return tuple(Trouble(**entry) for entry in entries["trouble"])
