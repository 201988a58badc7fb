"""A house's rules on one page, and the page of one of its own games."""

from generator.runtime import qr
from generator.sheets.games import brief_ladder, game_sheet
from generator.sheets.typeset import Sheet
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.house.house import House, OwnGame
from pokerrules.house.naming import chosen_games
from pokerrules.house.reach import shared_rules
from pokerrules.house.summary import game_rules, sentence, stakes
from pokerrules.views.sheet_ladder import house_ladder


def house_sheet(house: House, link: str | None) -> Sheet:
    """`link` is the whole address of its "Our night" page, where that is known."""
    shared = [(sentence([rule.words]), sentence([rule.reach])) for rule in shared_rules(house)]
    ladder, code = house_ladder(house), _code(link)
    chosen, own = sentence([chosen_games(house)]), listed(own.name for own in house.own_games)
    sections = {
        "How we play": shared,
        "Game by game": [(f"{game.name}:", sentence(words)) for game, words in game_rules(house)],
        "Our games": [(lead, words) for lead, words in (("", chosen), ("Our own:", own)) if words],
        "Notes": [("", line) for line in house.notes.splitlines() if line.strip()],
    }
    return {
        "layout": "house",
        "title": house.title,
        "lede": "Whatever is not said here goes by the book."
        + " Our link is too long for a QR code." * bool(link and not code),
        "stakes": stakes(house),
        "sections": [section for section in sections.items() if section[1]],
        "rungs": brief_ladder(ladder.rungs),
        "ladder-notes": [note for note in (ladder.where, *ladder.others) if note],
        "qr": code,
    }


def _code(link: str | None) -> dict[str, str] | None:
    try:
        return {"svg": qr.svg(link), "alt": "A QR code of the link to these rules"} if link else None
    except PokerError:
        return None


def own_game_sheet(own: OwnGame, rules: Rules) -> Sheet:
    """Notes that are too long for the line under its name get a heading of their own."""
    sheet = game_sheet(rules)
    if not own.is_judged:
        return {**sheet, "lede": "A game of our own.", "facts": [], "others": [], "main": None}
    if rules.game.summary == own.notes:
        return sheet
    notes = {"title": "Notes", "hands": [], "words": own.notes}
    return {**sheet, "lede": "A game of our own.", "others": [notes, *sheet["others"]]}
