"""print/: every ready-made sheet, in both sizes of paper, with a preview."""

from typing import NamedTuple

from generator.sheets.games import game_sheet
from generator.sheets.ready_made import CHEAT_SHEETS, FOR_THE_DEALER, READY_MADE, WORKSHEETS
from generator.sheets.typeset import PAPERS, pdf, preview
from generator.site.section import Section, Site, page
from generator.tools.cache import cached_map
from generator.tools.folders import CORE, DOCS, GENERATOR
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for

_DEPENDS = (CORE, GENERATOR / "sheets", GENERATOR / "look", GENERATOR / "packages.py", DOCS / "rules" / "trouble.toml")


class Offer(NamedTuple):
    name: str  # starts its files' names
    title: str
    line: str


def build(site: Site) -> Section:
    if not site.wants("print/"):
        return Section({})
    shelves = {
        shelf: [Offer(name, each.title, each.line) for name, each in sheets.items()]
        for shelf, sheets in (("cheat_sheets", CHEAT_SHEETS), ("dealer", FOR_THE_DEALER), ("worksheets", WORKSHEETS))
    }
    shelves["games"] = [
        Offer(f"game-{game.id}", game.name, "") for game in sorted(all_games(), key=lambda game: game.name)
    ]
    names = [(offer.name,) for offers in shelves.values() for offer in offers]
    files = {path: content for made in cached_map(_files, names, "Sheets", _DEPENDS) for path, content in made.items()}
    description = (
        "Cheat sheets of every ladder, a card for every game, worksheets and your own house rules, in A4 and Letter."
    )
    index = page(site.render("print.html", **shelves), title="Print", description=description, wide=True)
    return Section({"print/index.md": index, **files})


def _files(name: str) -> dict[str, bytes]:
    ready = READY_MADE.get(name)
    sheets = ready.sheets() if ready else [game_sheet(rules_for(find_game(name.removeprefix("game-"))))]
    return {
        f"print/{name}.webp": preview(sheets),
        **{f"print/{name}-{paper}.pdf": pdf(sheets, paper) for paper in PAPERS},
    }
