"""The finder: every game as a tile, and the words that its search goes by."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from generator.pages.games.facts import COSTS, DIFFICULTIES, Prose, other_forms
from generator.site.section import Site, page
from pokerrules.games.call import with_words
from pokerrules.games.game import FAMILIES, Game
from pokerrules.games.kinds import KINDS, kinds_of
from pokerrules.games.recipe import MOST_SEATS
from pokerrules.games.rules import Rules, rules_for
from pokerrules.parts.steps import LETTERS
from pokerrules.play.dealer import FEWEST_PLAYERS

_BEST_KNOWN = 12
# Links lead to these families by number.
_NUMBERED = ("draw", "stud", "follow", "baseball", "table", "short", "oddity")
_MARKUP = re.compile(r'<(\w+)[^>]*class="mark.*?</\1>|<[^>]+>|\]\([^)]*\)|^1\. ', re.MULTILINE)


def finder_files(site: Site, written: Mapping[Game, Prose]) -> dict[str, str]:
    tiles = [_tile(game, place) for place, game in enumerate(written)]
    body = site.render(
        "finder.html",
        best_known=tiles[:_BEST_KNOWN],
        families=[
            (_anchor(id), name, [tile for tile in tiles if tile["game"].family == id]) for id, name in FAMILIES.items()
        ],
        count=len(tiles),
        head_counts=range(FEWEST_PLAYERS, MOST_SEATS + 1),
        kinds=_filter(KINDS.items()),
        costs=_filter(enumerate(COSTS, 1)),
        difficulties=_filter(enumerate(DIFFICULTIES, 1)),
    )
    description = "Find a game by its players, cost, deal and wild cards, or from whatever you remember of it."
    words = {game.id: _words(with_words(rules_for(game)).game, prose) for game, prose in written.items()}
    return {
        "games/index.md": page(
            f"# Find a game\n\n{body}",
            title="Find a game",
            description=description,
            wide=True,
            hide=["toc"],
            scripts=["finder.js"],
        ),
        "games/words.json": json.dumps(words, ensure_ascii=False),
    }


def _anchor(family: str) -> str:
    return f"family-{_NUMBERED.index(family) + 1 if family in _NUMBERED else family}"


def _filter(labels: Iterable[tuple[object, str]]) -> list[tuple[object, str, str]]:
    """Each value, its label, and its words in a sentence."""
    return [(value, label, label.lower()) for value, label in labels]


def _tile(game: Game, place: int) -> dict[str, Any]:
    rules = with_words(rules_for(game))
    seats: dict[str, int] = {}  # the most players for each kind of deal, and under "" for any
    for form in (rules, *(form for _, form in other_forms(game))):
        for kind in ("", *kinds_of(form)):
            seats[kind] = max(seats.get(kind, 0), form.most_players)
    return {
        "game": game,
        "place": place,
        "summary": game.summary or f"{rules.game.wins}.",
        "seats": seats,
        "wild": rules.has_wild_cards,
        "split": len(rules.shares) > 1,
        "low": [share.ranking.side for share in rules.shares] == ["low"],
        "strip": _strip(rules),
        "cost": COSTS[game.cost - 1],
        "difficulty": DIFFICULTIES[game.difficulty - 1],
    }


def _strip(rules: Rules) -> list[str]:
    """The deal in miniature: a class for each card."""
    deal = rules.deal
    faces = "".join(step.kind.gains for step in deal.steps) if deal.picks_up or not deal.total("flip") else deal.faces
    return [LETTERS[letter] for letter in (faces or "uuuu") + "t" * deal.total("table")]


def _words(game: Game, prose: Prose) -> dict[str, Any]:
    return {
        "aliases": game.aliases,
        "summary": ". ".join((game.summary, *prose.remembered_as)),
        "call": " ".join((game.call, game.wild, game.wins, game.trap)),
        "rules": " ".join(_MARKUP.sub(" ", f"{prose.opening}\n{prose.how_to_play}").split()),
    }
