"""The checker. Its page holds every game's form, so that cards can be entered while the runtime loads."""

import json
from typing import Any

from generator.site.section import Section, Site, page
from pokerrules.basics.cards import JOKER, RANK_LETTERS, RANKS, STANDARD_PACK, UNSEEN, bare_card, rank_plural
from pokerrules.basics.words import capital
from pokerrules.browser import table
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.game import CUSTOM, FAMILIES, Game
from pokerrules.games.rules import rules_for
from pokerrules.showdown.limits import LONGEST_NAME, MOST_PLAYERS


def build(site: Site) -> Section:
    if not site.wants("table/index.md"):
        return Section({})
    # No "<" may stand in a script element, where it could end it.
    data = json.dumps(book(), ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    text = page(
        site.render("table.md", data=data),
        title="Settle a hand",
        description="Tap in the cards and see who wins and why, in any dealer's-choice game, under your house rules.",
        tags=["checker", "showdown", "who wins", "what's wild", "side pot"],
        scripts=["table/warm.js", "table/app.js"],
        hide=["toc"],
    )
    return Section({"table/index.md": text}, nav=["table/index.md"])


def book() -> dict[str, Any]:
    games, cards = all_games(), (*STANDARD_PACK, JOKER, UNSEEN, *map(bare_card, RANKS))
    families = [(title, [game.id for game in games if game.family == id]) for id, title in FAMILIES.items()]
    return {
        "games": {game.id: _entry(game) for game in (*games, find_game(CUSTOM))},
        "families": [*families, ("Anything else", [CUSTOM])],
        "cards": {card.text: {"name": card.name, "sign": card.symbol} for card in cards},
        "ranks": {RANK_LETTERS[rank]: capital(rank_plural(rank)) for rank in RANKS},
        "limits": {"seats": MOST_PLAYERS, "name": LONGEST_NAME},
    }


def _entry(game: Game) -> dict[str, Any]:
    """A variation's form says only how it differs from the game's."""
    entry = table.game(game.id)
    for variation in entry["variations"]:
        form = table.form(game.id, variation["options"])
        variation["form"] = {key: value for key, value in form.items() if value != entry["form"][key]}
    return entry | {
        "id": game.id,
        "aliases": game.aliases,
        "summary": game.summary,
        "page": f"games/{game.id}/" if game.in_the_book else "house/invent/",
        "isDeal": game.in_the_book and not rules_for(game).has_own_ranking,  # so a game can be invented on it
    }
