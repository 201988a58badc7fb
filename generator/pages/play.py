"""The page `play/`: a seat at any game, against opponents, for pretend chips."""

import json

from generator.computed.course import ORDER
from generator.site.section import Section, Site, page
from pokerrules.games.catalogue import all_games
from pokerrules.games.game import FAMILIES
from pokerrules.play.live.seating import OPPONENTS

PATH = "play/index.md"


def build(site: Site) -> Section:
    if not site.wants(PATH):
        return Section({})
    games = [
        {field: getattr(game, field) for field in ("id", "name", "aliases", "summary", "family")}
        for game in all_games()
    ]
    book = {"games": games, "families": FAMILIES, "mostOpponents": len(OPPONENTS), "lessons": ORDER}
    text = page(
        site.render("play.md"),
        title="Take a seat",
        description="Play any home poker game against the table, for pretend nickels, with a coach at your shoulder.",
        tags=["play a hand", "practice", "against the computer", "coach"],
        scripts=["play/app.js"],
        hide=["toc"],
    )
    return Section({PATH: text, "play/games.json": json.dumps(book, ensure_ascii=False, separators=(",", ":"))})
