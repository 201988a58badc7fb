"""A card for each game, and a menu of them."""

import html
import re
from collections.abc import Sequence
from typing import Any

from generator.sheets.typeset import Sheet, picture
from generator.sheets.worksheet import written
from pokerrules.basics.words import counted, listed
from pokerrules.games.call import with_words
from pokerrules.games.game import FAMILIES, Game
from pokerrules.games.rules import Rules
from pokerrules.parts.shares import Share
from pokerrules.puzzles.examples import worked_examples
from pokerrules.puzzles.topics import game_topic
from pokerrules.puzzles.verify import verified
from pokerrules.views.diagram import diagram_svg
from pokerrules.views.sheet_ladder import Pictured, in_words, pictured_rungs
from pokerrules.views.specimens import Specimen, lowest_hands, specimens

_FRONT_PAGE = 24  # games


def game_sheet(rules: Rules) -> Sheet:
    """One game on a page, with how each of its shares ranks. The main one gets whatever room is left."""
    rules = with_words(rules)
    examples = worked_examples(game_topic(rules)) if rules.has_own_ranking and rules.deal.steps else []
    shares = _ranked_apart(rules) if not examples else {}
    main = next((share for share in shares if _has_a_ladder(share)), None)
    if not main and len(shares) == 1:
        main = rules.poker_share("low")
    return {
        **_card(rules),
        "layout": "game",
        "lede": rules.game.summary,
        "examples": [written(verified(each.puzzle)) for each in examples[:2]],
        "others": [_in_brief(rules, share, title) for share, title in shares.items() if share is not main],
        "main": main and {"title": shares[main], "rungs": _in_full(rules, main)},
    }


def _has_a_ladder(share: Share) -> bool:
    """Single cards are all on one rung."""
    return share.ranking.side == "high" and share.ranking.size > 1


def _ranked_apart(rules: Rules) -> dict[Share, str]:
    """One share for each way of ranking, with a heading for all those that rank so."""
    alike: dict[object, list[Share]] = {}
    for share in rules.shares:
        alike.setdefault((share.ranking.classes, share.ranking.rules, share.ranking.winner), []).append(share)

    def title(shares: list[Share]) -> str:
        usual = "The best lows" if shares[0].ranking.side == "low" else "What beats what"
        usual += f" with {counted(len(rules.deal.faces), 'card')}" * bool(rules.recipe.rounds)
        is_clear = len(alike) == 1 or [share.name for share in shares] == [shares[0].ranking.side] == ["low"]
        names = listed(share.name if share.ranking.side else f"the {share.winner}" for share in shares)
        return usual if is_clear else f"{usual} for {names}"

    return {shares[0]: title(shares) for shares in alike.values()}


def _in_full(rules: Rules, share: Share) -> list[dict[str, Any]]:
    if share.ranking.side == "low":
        return _pictured(lowest_hands(share, 10))
    return brief_ladder(pictured_rungs(rules.as_in(share)))


def _in_brief(rules: Rules, share: Share, title: str) -> dict[str, Any]:
    if _has_a_ladder(share):
        return {"title": title, "hands": [], "words": f"From the top: {in_words(pictured_rungs(rules.as_in(share)))}."}
    hands = lowest_hands(share, 4) if share.ranking.side == "low" else specimens(rules, share)
    return {"title": title, "hands": _pictured(hands), "words": ""}


def _pictured(hands: list[Specimen]) -> list[dict[str, Any]]:
    return [{"name": name, "cards": picture(cards)} for name, cards in hands]


def four_to_a_page(games: Sequence[Rules]) -> list[Sheet]:
    cards = [{**_card(with_words(rules)), "brief": _diagram(rules, in_brief=True)} for rules in games]
    return [
        {"layout": "four-games", "title": "Game cards", "games": cards[at : at + 4]} for at in range(0, len(cards), 4)
    ]


def menu_sheet(games: Sequence[Rules], title: str = "") -> Sheet:
    """`games` come best known first. A long menu opens with a page of those, and a house's own games lead any."""
    own = [rules for rules in games if rules.game.source == Game.source]
    others = [rules for rules in games if rules not in own]
    known = others[: max(_FRONT_PAGE - len(own), 0)] if len(games) > 2 * _FRONT_PAGE else []
    shelves = {"Our own": own, "The best known": known} | {
        name: [rules for rules in others[len(known) :] if rules.game.family == family]
        for family, name in FAMILIES.items()
    }
    return {
        "layout": "menu",
        "title": title or "Dealer’s menu",
        "lede": "Your deal, your choice. The numbers say how many can play; $ is cheap and $$$ expensive.",
        "families": [
            {"name": name, "games": list(map(_on_the_menu, shelved)), "ends-page": shelved is known}
            for name, shelved in shelves.items()
            if shelved
        ],
    }


def brief_ladder(rungs: Pictured) -> list[dict[str, Any]]:
    return [{"name": rung.name, "cards": picture(cards)} for rung, cards in rungs]


def _on_the_menu(rules: Rules) -> dict[str, str]:
    game = with_words(rules).game
    return {
        "name": game.name,
        "summary": game.summary or f"{game.wins}.",
        "players": _players(rules),
        "cost": "$" * game.cost * game.in_the_book,
    }


def _players(rules: Rules) -> str:
    """Nothing, for a game with no deal to count the cards of."""
    most = rules.most_players
    return "" if not rules.deal.steps else f"2–{most}" if most > 2 else "2"


def _card(rules: Rules) -> dict[str, Any]:
    game = rules.game
    facts = [("Players", _players(rules)), ("Wild", game.wild), ("Wins", game.wins), ("Trap", game.trap)]
    return {
        "title": game.name,
        "call": game.call,
        "facts": [fact for fact in facts if fact[1]],
        "diagram": _diagram(rules) if rules.deal.steps else None,
    }


def _diagram(rules: Rules, in_brief: bool = False) -> dict[str, Any]:
    svg = diagram_svg(rules, in_brief)
    attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', svg[: svg.index(">")]))
    *_, width, height = map(float, attributes["viewBox"].split())
    to_nine_point = 9.01 / float(attributes["font-size"])  # the size at which its text is as small as any may be
    alt = html.unescape(attributes["aria-label"])
    return {"svg": svg, "alt": alt, "width": width * to_nine_point, "height": height * to_nine_point}
