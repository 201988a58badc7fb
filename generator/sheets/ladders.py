"""Cheat sheets of what beats what."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.sheets.typeset import Sheet, picture
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import typical_example
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import FREAKS, rungs
from pokerrules.hands.odds import high_odds
from pokerrules.hands.packs import PACKS, full_pack
from pokerrules.hands.standard import STRAIGHT_FLUSH
from pokerrules.hands.wild import FIXED, PERSONAL, wild_words
from pokerrules.house.settings import SETTINGS, phrase
from pokerrules.option_layers import write_options
from pokerrules.options import Options
from pokerrules.views.cards import Shown
from pokerrules.views.charts import one_in
from pokerrules.views.definitions import definition
from pokerrules.views.ladder import example
from pokerrules.words import capital, counted, listed

# The options that a high hand's place on the ladder depends on; the ladder itself shows which freaks are in play.
_LADDER_OPTIONS = (
    "pack",
    "jokers",
    "joker",
    "wild",
    "natural-beats-wild",
    "royal-beats-five-of-a-kind",
    "dogs-beat-cats",
    "flush-beats-full-house",
    "straight-beats-flush",
    "loose-skeet",
    "ace-low-runs",
    "hand-size",
)


def ladder_sheet(rules: Rules, title: str, lede: str = "") -> Sheet:
    changed = write_options(rules.options)
    said = [phrase(id, changed[id]) for id in _LADDER_OPTIONS if id in changed and SETTINGS[id].acts(rules)]
    notes = [f"We play {'; '.join(said)}." if said else "", _NO_SUITS, odds_note(rules)]
    return {
        "layout": "ladder",
        "title": title,
        "lede": lede or "Best at the top. Any hand beats every hand below it.",
        "rungs": ladder_rows(rules),
        "notes": [note for note in notes if note],
    }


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


def ladder_rows(rules: Rules) -> list[dict[str, Any]]:
    options = _dealt_options(rules)
    odds = high_odds(options, options.hand_size)
    pictured = list(pictured_rungs(rules))
    ids = [rung.id for rung, _ in pictured]

    def how_often(place: int, rung: HandClass) -> str:
        if rung.id in ids[place + 1 :]:  # the top of a class, on a rung of its own
            return "counted below"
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
    return rung is STRAIGHT_FLUSH and options.hand_size == 5 and not options.royal_beats_five_of_a_kind


def pictured_rungs(rules: Rules) -> Iterator[tuple[HandClass, list[Shown]]]:
    """The classes that somebody could hold under these rules, best first, each with an example."""
    options = _dealt_options(rules)
    # Where the deal decides what is wild, a class that needs a wild card is pictured with the lowest rank as one.
    with_wilds = (
        replace(options, wild=(*options.wild, full_pack(options)[0].text[0])) if _deal_makes_wild(rules) else options
    )
    for rung in rungs(options):
        under = with_wilds if rung.may_copy else options
        if rung.may_copy and not typical_example(rung, under):
            continue
        cards = example(rung, under)
        if cards and len(cards) <= (rules.usable_cards or len(cards)):
            yield rung, cards


def odds_note(rules: Rules) -> str:
    options = _dealt_options(rules)
    wild = [
        *map(wild_words, options.wild),
        *(["the joker"] if options.jokers == 1 else ["jokers"] * bool(options.jokers)),
    ]
    counting = f"counting {listed(wild)}" if wild else "with nothing wild"
    note = f"Odds are for {counted(options.hand_size, 'card')} from the {PACKS[options.pack].name}, {counting}."
    if _deal_makes_wild(rules):
        note += " Wild cards that depend on the deal are left out of the odds, and a picture tags any that it uses."
    return capital(note)


def _dealt_options(rules: Rules) -> Options:
    """The options of a hand by itself, with no table and no player."""
    standing = () if rules.mechanism.trigger else rules.game.wild_now
    wild = tuple(dict.fromkeys(entry for entry in (*standing, *rules.always_wild) if entry in FIXED))
    return replace(rules.options, wild=wild, use="any", split="high", declare=False)


def _deal_makes_wild(rules: Rules) -> bool:
    by_rule = rules.game.wild_rule and not rules.mechanism.paid_for
    return bool(by_rule) or any(entry in PERSONAL for entry in rules.always_wild)
