"""print/: every ready-made sheet, in both sizes of paper, with a preview."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.computed.data_files import data_files
from generator.sheets.games import game_sheet
from generator.sheets.ready_made import CHEAT_SHEETS, FOR_THE_DEALER, LESSONS, PRIMER, READY_MADE, WORKSHEETS
from generator.sheets.typeset import PAPERS, pdf, preview
from generator.site.drafts import when_ready
from generator.site.section import Section, Site, page
from generator.tools.cache import cached
from generator.tools.folders import DOCS, GENERATOR
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import FAMILIES
from pokerrules.games.rules import rules_for

LAYOUTS = GENERATOR / "sheets" / "layouts"
_SHELVES = {
    "cheat_sheets": CHEAT_SHEETS,
    "dealer": FOR_THE_DEALER,
    "primer": PRIMER,
    "lessons": LESSONS,
    "worksheets": WORKSHEETS,
}


class Offer(NamedTuple):
    name: str  # starts its files' names
    title: str
    line: str


def build(site: Site) -> Section:
    if not site.wants("print/"):
        return Section({})
    shelves = {
        shelf: [Offer(name, each.title, each.line) for name, each in sheets.items()]
        for shelf, sheets in _SHELVES.items()
    }
    games = {game: Offer(f"game-{game.id}", game.name, "") for game in all_games()}
    offers = [*(offer for shelf in shelves.values() for offer in shelf), *games.values()]
    paths = {path: offer.name for offer in offers for path in _paths(offer.name)}
    files = {path: when_ready(partial(_file, name, path)) for path, name in paths.items() if site.wants(path)}
    description = "Cheat sheets of every ladder, a card for every game, a primer, worksheets and your own house rules."
    families = {name: [game for game in games if game.family == id] for id, name in FAMILIES.items()}
    about = {
        game: {"id": game.id, "name": game.name, "aliases": game.aliases, "place": at} for at, game in enumerate(games)
    }
    body = site.render("print.html", **shelves, families=families, games=games, about=about)
    index = page(body, title="Print", description=description, wide=True, scripts=["print.js"])
    return Section({"print/index.md": index, **files})


def _paths(name: str) -> list[str]:
    return [f"print/{name}.webp", *(f"print/{name}-{paper}.pdf" for paper in PAPERS)]


def _file(name: str, path: str) -> bytes:
    return cached(_printed, name, label="Sheets", depends=_sources)[_paths(name).index(path)]


def _sources(name: str) -> list[Path]:
    games = READY_MADE[name].games if name in READY_MADE else [name.removeprefix("game-")]
    return [LAYOUTS, DOCS / "rules" / "trouble.toml", *[DOCS / "learn"] * (name in LESSONS), *data_files(*games)]


def _printed(name: str) -> list[bytes]:
    ready = READY_MADE.get(name)
    sheets = ready.sheets() if ready else [game_sheet(rules_for(find_game(name.removeprefix("game-"))))]
    return [preview(sheets), *(pdf(sheets, paper) for paper in PAPERS)]
