"""A card for each game, and a menu of them."""

import html
import re
from collections.abc import Sequence
from typing import Any

from generator.sheets.typeset import Sheet, picture
from generator.sheets.worksheet import written
from pokerrules.games.game import FAMILIES
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import best_lows
from pokerrules.puzzles.examples import worked_examples
from pokerrules.puzzles.topics import game_topic
from pokerrules.puzzles.verify import verified
from pokerrules.views.cards import played
from pokerrules.views.diagram import diagram_svg
from pokerrules.views.sheet_ladder import Pictured, pictured_rungs


def game_sheet(rules: Rules) -> Sheet:
    """One game on a page, with its ladder."""
    sides = () if rules.has_own_ranking else tuple(share.ranking.side for share in rules.shares if share.ranking.side)
    examples = worked_examples(game_topic(rules)) if rules.has_own_ranking else []  # in place of a ladder
    low_only = sides == ("low",)
    lows = best_lows(rules.options, 10 if low_only else 3) if "low" in sides else []
    low_rungs = [{"name": hand.name, "cards": picture(played(hand))} for hand in lows]
    return {
        **_card(rules),
        "layout": "game",
        "lede": rules.game.summary,
        "low-only": low_only,
        "examples": [written(verified(each.puzzle)) for each in examples[:2]],
        "lows": [] if low_only else [low["cards"] for low in low_rungs],
        "rungs": brief_ladder(pictured_rungs(rules)) if "high" in sides else low_rungs,
    }


def four_to_a_page(games: Sequence[Rules]) -> list[Sheet]:
    cards = [_card(rules) for rules in games]
    return [
        {"layout": "four-games", "title": "Game cards", "games": cards[at : at + 4]} for at in range(0, len(cards), 4)
    ]


def menu_sheet(games: Sequence[Rules], title: str = "") -> Sheet:
    families = [
        {"name": name, "games": [_on_the_menu(rules) for rules in games if rules.game.family == family]}
        for family, name in FAMILIES.items()
    ]
    lede = "Your deal, your choice. The numbers say how many can play."
    return {
        "layout": "menu",
        "title": title or "Dealer’s menu",
        "lede": lede,
        "families": [each for each in families if each["games"]],
    }


def brief_ladder(rungs: Pictured) -> list[dict[str, Any]]:
    return [{"name": rung.name, "cards": picture(cards)} for rung, cards in rungs]


def _on_the_menu(rules: Rules) -> dict[str, str]:
    return {"name": rules.game.name, "summary": rules.game.summary, "players": _players(rules)}


def _players(rules: Rules) -> str:
    return f"2–{rules.most_players}" if rules.most_players > 2 else "2"


def _card(rules: Rules) -> dict[str, Any]:
    game = rules.game
    facts = [("Players", _players(rules)), ("Wild", game.wild), ("Wins", game.wins), ("Trap", game.trap)]
    return {
        "title": game.name,
        "call": game.call,
        "facts": [fact for fact in facts if fact[1]],
        "diagram": _diagram(rules),
    }


def _diagram(rules: Rules) -> dict[str, Any]:
    svg = diagram_svg(rules)
    attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', svg[: svg.index(">")]))
    *_, width, height = map(float, attributes["viewBox"].split())
    to_nine_point = 9.01 / float(attributes["font-size"])  # the size at which its text is as small as any may be
    alt = html.unescape(attributes["aria-label"])
    return {"svg": svg, "alt": alt, "width": width * to_nine_point, "height": height * to_nine_point}
