"""Which rungs a printed ladder shows, and with what cards: the same in a PDF and from the browser."""

from dataclasses import replace
from typing import NamedTuple

from pokerrules.basics.cards import RANK_LETTERS
from pokerrules.basics.words import capital
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import typical_example
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import rungs
from pokerrules.hands.packs import PACKS
from pokerrules.hands.wild import FIXED, PERSONAL
from pokerrules.house.house import House
from pokerrules.house.reach import ladders, shared_rules, where
from pokerrules.house.summary import sentence
from pokerrules.options.declared import OPTIONS, Options
from pokerrules.parts.rankings.high import High
from pokerrules.views.cards import Shown
from pokerrules.views.ladder import example

Pictured = list[tuple[HandClass, list[Shown]]]
FEW_LADDERS = 2  # so many more can be spelt out on a page that pictures one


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


class HouseLadder(NamedTuple):
    """The ladder that most of a house's games use, and sentences on those that use another."""

    rules: Rules
    rungs: Pictured
    where: str
    others: list[str]


def house_ladder(house: House) -> HouseLadder:
    kinds = ladders(house)
    (usual, *others), (usual_games, *other_games) = kinds, where(kinds)
    orders = [
        f"{capital(games)}, from the top: {in_words(pictured_rungs(kind.rules, kind.has_wild_cards))}."
        for kind, games in zip(others, other_games, strict=True)
        if len(others) <= FEW_LADDERS
    ]
    holds = f"This order: {usual_games}." if others else ""
    return HouseLadder(usual.rules, pictured_rungs(usual.rules, usual.has_wild_cards), holds, orders)


def ladder_notes(house: House) -> list[str]:
    """The house's rules that bear on what beats what, and that the order itself can't show."""
    unseen = [id for id in High().heeds if id != "freaks" and not OPTIONS[id].reorders]
    said = (rule for rule in shared_rules(house) if rule.id in unseen and rule.games)
    return [f"{capital(rule.words)}: {rule.reach}." if rule.reach else sentence([rule.words]) for rule in said]


def in_words(rungs: Pictured) -> str:
    return ", ".join(rung.name.lower() for rung, _ in rungs)


def dealt_options(rules: Rules) -> Options:
    """The options of a hand by itself, with no table and no player."""
    wild = tuple(dict.fromkeys(entry for entry in rules.standing_wild if entry in FIXED))
    return replace(rules.options, wild=wild, use="any", split="high", declare=False)


def deal_makes_wild(rules: Rules) -> bool:
    by_rule = rules.deal_makes_wild and not rules.has_paid_wild_cards
    return by_rule or any(entry in PERSONAL for entry in rules.always_wild)
