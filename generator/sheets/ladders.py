"""Cheat sheets of what beats what."""

from typing import Any

from generator.sheets.typeset import Sheet, picture
from pokerrules.basics.words import capital, counted, listed
from pokerrules.games.live_options import acts
from pokerrules.games.rules import Rules
from pokerrules.hands.freaks import THREE_PAIRS
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import FREAKS, rungs
from pokerrules.hands.odds import high_odds, three_pairs_share
from pokerrules.hands.packs import PACKS
from pokerrules.hands.standard import NATURAL_ROYAL, ROYAL_FLUSH, STRAIGHT_FLUSH
from pokerrules.hands.wild import wild_words
from pokerrules.house.house import House
from pokerrules.house.reach import ladders
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_words import phrase
from pokerrules.parts.rankings.high import High
from pokerrules.views.charts import one_in
from pokerrules.views.definitions import definition
from pokerrules.views.sheet_ladder import deal_makes_wild, dealt_options, house_ladder, ladder_notes, pictured_rungs


def ladder_sheet(rules: Rules, title: str, lede: str = "", wild_elsewhere: bool = False) -> Sheet:
    changed = write_options(rules.options)
    ranked_by = {"pack", *High().heeds} - {"freaks"}  # the ladder itself shows which freaks are in play
    said = [phrase(id, value) for id, value in changed.items() if id in ranked_by and acts(id, rules)]
    notes = [f"We play {'; '.join(said)}." if said else "", _NO_SUITS, odds_note(rules)]
    return {
        "layout": "ladder",
        "title": title,
        "lede": lede or "Best at the top. Any hand beats every hand below it.",
        "rungs": ladder_rows(rules, wild_elsewhere),
        "notes": [note for note in notes if note],
    }


def house_ladder_sheet(house: House) -> Sheet:
    usual, ladder = ladders(house)[0], house_ladder(house)
    notes = [ladder.where, *ladder.others, *ladder_notes(house), _NO_SUITS, odds_note(usual.rules)]
    sheet = ladder_sheet(usual.rules, house.title, wild_elsewhere=usual.has_wild_cards)
    return {**sheet, "notes": [note for note in notes if note]}


def side_by_side(title: str, lede: str, columns: list[list[tuple[str, Rules]]], notes: list[str]) -> Sheet:
    """Several short ladders on one page."""
    return {
        "layout": "ladders",
        "title": title,
        "lede": lede,
        "columns": [[{"title": name, "rungs": ladder_rows(rules)} for name, rules in column] for column in columns],
        "notes": [*notes, "Odds are for the cards first dealt, with nothing wild."],
    }


_NO_SUITS = "Suits never break a tie, and nor does a card that isn't played."


def ladder_rows(rules: Rules, wild_elsewhere: bool = False) -> list[dict[str, Any]]:
    options = dealt_options(rules)
    odds = high_odds(options, options.hand_size)
    pictured = pictured_rungs(rules, wild_elsewhere)
    ids = [rung.id for rung, _ in pictured]

    def how_often(place: int, rung: HandClass) -> str:
        if rung.id in ids[place + 1 :]:  # the top of a class, on a rung of its own
            return "counted below"
        if rung is THREE_PAIRS:
            return f"{one_in(three_pairs_share(options))} with six cards"
        if odds.counts.get(rung.id):
            return one_in(odds.share(rung.id))
        return "needs a wild card" if rung.may_copy else "needs more cards"

    return [
        {
            "name": rung.name,
            "freak": rung.id in FREAKS,
            "what": definition(rung, options).what
            + (" Ace-high is a royal flush." if _has_royal(rung, options) else ""),
            "tie": definition(rung, options).tie_break,
            "cards": picture(cards),
            "odds": how_often(place, rung),
        }
        for place, (rung, cards) in enumerate(pictured)
    ]


def _has_royal(rung: HandClass, options: Options) -> bool:
    return rung is STRAIGHT_FLUSH and options.hand_size == 5 and not {ROYAL_FLUSH, NATURAL_ROYAL} & {*rungs(options)}


def odds_note(rules: Rules) -> str:
    options = dealt_options(rules)
    wild = [
        *map(wild_words, options.wild),
        *(["the joker"] if options.jokers == 1 else ["jokers"] * bool(options.jokers)),
    ]
    counting = f"counting {listed(wild)}" if wild else "with nothing wild"
    note = f"Odds are for {counted(options.hand_size, 'card')} from the {PACKS[options.pack].name}, {counting}."
    if deal_makes_wild(rules):
        note += " Wild cards that depend on the deal are left out of the odds, and a picture tags any that it uses."
    return capital(note)
