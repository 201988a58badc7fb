"""Which rungs a printed ladder shows, and with what cards: the same in a PDF and from the browser."""

from dataclasses import replace

from pokerrules.cards import RANK_LETTERS
from pokerrules.games.catalogue import CUSTOM, find_game
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import typical_example
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import rungs
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import FIXED, PERSONAL
from pokerrules.house.house import House, rules_under
from pokerrules.house.summary import plays_wild_cards
from pokerrules.options import Options
from pokerrules.views.cards import Shown
from pokerrules.views.ladder import example

Pictured = list[tuple[HandClass, list[Shown]]]


def pictured_rungs(rules: Rules, wild_elsewhere: bool = False) -> Pictured:
    """The classes that somebody could hold, best first. `wild_elsewhere`: the sheet also serves games with wilds."""
    options = with_wilds = dealt_options(rules)
    if deal_makes_wild(rules):  # a class that needs a wild card is pictured with the lowest rank as one
        with_wilds = replace(options, wild=(*options.wild, RANK_LETTERS[PACKS[options.pack].ranks[-1]]))
    pictured = []
    for rung in rungs(options):
        if rung.may_copy and not wild_elsewhere and not typical_example(rung, with_wilds):
            continue
        cards = example(rung, with_wilds if rung.may_copy else options)
        if cards and len(cards) <= (rules.usable_cards or len(cards)):
            pictured.append((rung, cards))
    return pictured


def house_rungs(house: House) -> Pictured:
    return pictured_rungs(rules_under(house, find_game(CUSTOM)), plays_wild_cards(house))


def dealt_options(rules: Rules) -> Options:
    """The options of a hand by itself, with no table and no player."""
    standing = () if rules.mechanism.trigger else rules.game.wild_now
    wild = tuple(dict.fromkeys(entry for entry in (*standing, *rules.always_wild) if entry in FIXED))
    return replace(rules.options, wild=wild, use="any", split="high", declare=False)


def deal_makes_wild(rules: Rules) -> bool:
    by_rule = rules.game.wild_rule and not rules.mechanism.paid_for
    return bool(by_rule) or any(entry in PERSONAL for entry in rules.always_wild)
