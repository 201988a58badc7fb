"""The three lows side by side."""

from typing import Any

from generator.sheets.typeset import Sheet, picture
from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import ACE
from pokerrules.basics.words import capital
from pokerrules.hands.examples import best_lows
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import holding
from pokerrules.hands.lows import LOWS, Low, low_ladder
from pokerrules.hands.odds import low_odds
from pokerrules.options.declared import Options
from pokerrules.views.cards import Shown, played
from pokerrules.views.charts import one_in
from pokerrules.views.definitions import DEFINITIONS

_BEST_SHOWN = 5
_DISPUTED = ("5s 4h 3d 2c Ah", "7h 5h 4h 3h 2h", "6s 4h 3d 2c Ah")


def lows_sheet(title: str, lede: str) -> Sheet:
    return {
        "layout": "lows",
        "title": title,
        "lede": lede,
        "lows": [_column(low) for low in LOWS.values()],
        "notes": [
            "Any hand with no pair, straight or flush counted against it beats any hand with one. "
            "Freak hands never count in a low. Odds are for five cards from the standard deck, with nothing wild."
        ],
    }


def _column(low: Low) -> dict[str, Any]:
    options = Options(split="low", low=low.id)

    best = best_lows(options, _BEST_SHOWN)

    def verdict(hand: Hand) -> str:
        if hand.strength == best[0].strength:
            return "The best low of all."
        if hand.class_id != best[0].class_id:
            return f"Counts as a {hand.hand_class.name.lower()}."
        return "Only ace-high." if hand.key[0] == ACE else f"A good low: {hand.name}."

    odds = low_odds(options)
    return {
        "name": low.name,
        "what": DEFINITIONS[low.id].what,
        "tie": DEFINITIONS[low.id].tie_break,
        "best": [picture(played(hand)) for hand in best],
        "disputed": [
            {
                "cards": picture([Shown(card) for card in cards]),
                "verdict": verdict(low_ladder(options).best(holding(cards))),
            }
            for cards in map(parse_cards, _DISPUTED)
        ],
        "odds": [[capital(label), one_in(odds.share(label))] for label in list(odds.counts)[:4]],
    }
