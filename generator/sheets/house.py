"""A house's rules on one page."""

from generator import qr
from generator.sheets.games import brief_ladder
from generator.sheets.typeset import Sheet
from pokerrules.house.house import House
from pokerrules.house.summary import game_rules, sentence, shared_rules, stakes
from pokerrules.views.sheet_ladder import house_rungs
from pokerrules.words import capital, listed

_MOST_NAMED = 4


def house_sheet(house: House, link: str | None) -> Sheet:
    """`link` is the whole address of its "Our night" page, where that is known."""
    shared = [
        (f"{capital(rule.words)}.", _exceptions([game.name for game in rule.but_not])) for rule in shared_rules(house)
    ]
    played = [game.name for game in house.games] + [own.name for own in house.own_games]
    sections = {
        "In every game": shared,
        "Game by game": [(f"{game.name}:", sentence(words)) for game, words in game_rules(house)],
        "Our games": [("", f"{'; '.join(played)}.")] if played else [],
        "Notes": [("", line) for line in house.notes.splitlines() if line.strip()],
    }
    return {
        "layout": "house",
        "title": house.title,
        "lede": "How we play. Everything else goes by the book.",
        "stakes": stakes(house),
        "sections": [section for section in sections.items() if section[1]],
        "rungs": brief_ladder(house_rungs(house)),
        "qr": link and {"svg": qr.svg(link), "alt": "A QR code of the link to these rules"},
    }


def _exceptions(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        return f"Not in the {len(names)} games that have a rule of their own, or no room for this one."
    return f"Not in {listed(names, 'or')}." if names else ""
