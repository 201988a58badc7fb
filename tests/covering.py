"""The games that a test run tries: enough to show every part in the book, and the few that get a page in its site."""

import re
from pathlib import Path

from generator.sheets.ready_made import READY_MADE
from generator.site.nav import TABS
from generator.tools.folders import DOCS
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for

OPENED = re.compile(r"(?:games/|print/game-|data-game=\W?)([a-z0-9-]+?)(?:-a4|-letter)?(?![a-z0-9-])")


def parts_of(game):
    rules = rules_for(game)
    layout, recipe = rules.layout, rules.recipe
    has_gaps = len(layout.places) < len(layout.rows) * layout.width
    return {
        *(("ranking", type(share.ranking).__name__) for share in rules.shares),
        *(("cards used", share.source, share.own is not None, bool(share.lines)) for share in rules.shares),
        *(("place", share.place) for share in rules.shares),
        *(("effect", type(effect).__name__) for effect in rules.effects),
        *(("step", step.name, step.manner) for step in rules.deal.steps),
        ("layout", bool(layout.rows), layout.is_a_row, has_gaps, bool(layout.lines)),
        ("shares", len(rules.shares)),
        ("stakes", recipe.losers, recipe.dummy),
        ("freaks", bool(rules.options.freaks)),
    }


def rankings_of(game):
    return {part for part in parts_of(game) if part[0] == "ranking"}


def opened_by_tests():
    named = {id for path in Path(__file__).parent.rglob("*.py") for id in OPENED.findall(path.read_text("utf-8"))}
    return [game for game in all_games() if game.id in named]


def covering(begun, parts_of=parts_of):
    """Those games, and then whichever adds most parts, until none adds any."""
    parts, chosen = {game: parts_of(game) for game in all_games()}, set(begun)
    missing = set().union(*parts.values()).difference(*(parts[game] for game in chosen))
    while missing:
        best = max(parts, key=lambda game: len(parts[game] & missing))
        chosen.add(best)
        missing -= parts[best]
    return [game for game in parts if game in chosen]


def games_to_build(asked):
    """Those that the tests open or `--games` names, and one of each ranking."""
    return covering([*opened_by_tests(), *(find_game(name) for name in asked.split(",") if name)], rankings_of)


def files_of(game):
    return [
        f"games/{game.id}/index.html",
        *(f"print/game-{game.id}{end}" for end in (".webp", "-a4.pdf", "-letter.pdf")),
    ]


def only(games):
    """The `--only` that builds the whole site but the other games' pages and sheets."""
    if len(games) == len(all_games()):
        return ""
    tops = {"index", "today", *(tab.rstrip("/") for tab in TABS), *(path.name for path in DOCS.iterdir())}
    tops -= {"games", "print"}
    own = [path for game in games for path in (f"games/{game.id}.md", *files_of(game)[1:])]
    return ",".join([*sorted(tops), "games/index", "print/index", *(f"print/{name}" for name in READY_MADE), *own])
