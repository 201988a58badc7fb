"""Each class and each low in a line, for the ladder, its page and the printed sheets."""

from typing import NamedTuple

from pokerrules.basics.words import number
from pokerrules.hands import standard
from pokerrules.hands.hand import HandClass
from pokerrules.options.declared import Options


class Definition(NamedTuple):
    what: str
    tie_break: str
    example: str  # cards after a bar only fill the hand; `ladder.example` shows it only where the rules bear it out


_CARD_BY_CARD = "Card by card, from the top."
_TOP_CARD = "The higher top card."
_FOUR = "The higher four, then the odd card."
_FULL = "The higher three, then the higher pair."
_THREE = "The higher three, then the odd cards."
_TWO_PAIRS = "The higher pair, the lower pair, then the odd card."
_PAIR = "The higher pair, then the odd cards."
_RUN_AND_FIFTH = "A fifth card that pairs the run, then the higher run, then the fifth card."
_LOW = "The lower top card, then the next, and so on."

DEFINITIONS = {
    "three-pairs": Definition(
        "Six cards: pairs of three different ranks.", "Pair by pair, from the top.", "Kh Ks 9d 9c 4s 4h"
    ),
    "five-of-a-kind": Definition(
        "Five of one rank. An ordinary deck needs a wild card.", "The higher rank.", "9s 9h 9d 9c Jk"
    ),
    "straight-flush": Definition("Five in a row, all of one suit.", _TOP_CARD, "9h 8h 7h 6h 5h"),
    "skeet-flush": Definition("A skeet, all of one suit.", _CARD_BY_CARD, "9d 7d 5d 3d 2d"),
    "skip-flush": Definition("Every second rank, all of one suit.", _TOP_CARD, "Qc Tc 8c 6c 4c"),
    "blaze-fours": Definition("Four of a kind, and all five cards are face cards.", _FOUR, "Qs Qh Qd Qc Jh"),
    "four-of-a-kind": Definition("Four of one rank.", _FOUR, "7s 7h 7d 7c | Kd"),
    "big-bobtail": Definition("Four in a row, of one suit.", _RUN_AND_FIFTH, "Th 9h 8h 7h | 3c"),
    "blaze-full": Definition("A full house made of face cards.", _FULL, "Js Jh Jd Qc Qh"),
    "full-house": Definition("Three of one rank and two of another.", _FULL, "Ts Th Td 4c 4h"),
    "double-ace-flush": Definition(
        "A flush with its real ace, and a wild card as that ace again.",
        "The other three cards, from the top.",
        "Ah Jk Jh 8h 4h",
    ),
    "two-pair-flush": Definition("A flush holding two pair, from the Pinochle deck.", _TWO_PAIRS, "Kh Kh Th Th 9h"),
    "one-pair-flush": Definition("A flush holding a pair, from the Pinochle deck.", _PAIR, "Qs Qs As Ts 9s"),
    "flush": Definition("Five of one suit.", _CARD_BY_CARD, "Kd Jd 8d 6d 3d"),
    "big-cat": Definition("King on top, eight at the bottom, no pair.", _CARD_BY_CARD, "Ks Qh Td 9c 8h"),
    "little-cat": Definition("Eight on top, three at the bottom, no pair.", _CARD_BY_CARD, "8s 7h 5d 4c 3h"),
    "big-dog": Definition("Ace on top, nine at the bottom, no pair.", _CARD_BY_CARD, "As Kh Jd Tc 9h"),
    "little-dog": Definition("Seven on top, two at the bottom, no pair.", _CARD_BY_CARD, "7s 6h 4d 3c 2h"),
    "five-and-ten": Definition("Ten on top, five at the bottom, no pair.", _CARD_BY_CARD, "Ts 9h 7d 6c 5h"),
    "straight-zebra": Definition("A straight in which red and black take turns.", _TOP_CARD, "Th 9s 8d 7c 6h"),
    "straight": Definition("Five in a row, of any suits.", _TOP_CARD, "9s 8h 7d 6c 5h"),
    "round-the-corner": Definition(
        "Five in a row, with the ace inside the run.", "The more cards past the ace, the better.", "3s 2h Ad Kc Qh"
    ),
    "skip-straight": Definition("Every second rank, five times over.", _TOP_CARD, "Qs Th 8d 6c 4h"),
    "skeet": Definition("Nine, five and two, with one card in each gap.", _CARD_BY_CARD, "9s 7h 5d 3c 2h"),
    "kilter": Definition("Nine on top, two at the bottom, no pair.", _CARD_BY_CARD, "9s 8h 6d 4c 2h"),
    "zebra": Definition("No pair, and red and black take turns down the ranks.", _CARD_BY_CARD, "Kh Js 8d 5c 3h"),
    "blaze-threes": Definition("Three of a kind, and all five cards are face cards.", _THREE, "Js Jh Jd Kc Qh"),
    "three-of-a-kind": Definition("Three of one rank.", _THREE, "8s 8h 8d | Kc 4h"),
    "little-bobtail": Definition(
        "Three in a row, of one suit.",
        "The higher run, more pairs, higher pairs, then the odd cards.",
        "9h 8h 7h | Kc 3s",
    ),
    "flash": Definition(
        "A joker and one card of each suit.", "The other four cards: pairs first, then from the top.", "Jk Ks Jc 6h 3d"
    ),
    "blaze": Definition("Five face cards, holding two pair.", _TWO_PAIRS, "Ks Kh Jd Jc Qh"),
    "two-pairs": Definition("Two of one rank and two of another.", _TWO_PAIRS, "Js Jh 5d 5c | Ah"),
    "four-flush": Definition(
        "Four of one suit.",
        "A fifth card that pairs, then the four from the top, then the fifth card.",
        "Ks Ts 7s 3s | 9h",
    ),
    "four-straight": Definition("Four in a row, of any suits.", _RUN_AND_FIFTH, "Ts 9h 8d 7c | 2h"),
    "one-pair": Definition("Two of one rank.", _PAIR, "Ts Th | Kd 7c 3h"),
    "high-card": Definition("Nothing that matches: the highest card speaks.", _CARD_BY_CARD, "Ks Jh 8d 5c 3h"),
    "ace-to-six": Definition("The ace is low. Straights and flushes count against you.", _LOW, "6s 4h 3d 2c Ah"),
    "ace-to-five": Definition("The ace is low. Straights and flushes are ignored.", _LOW, "5s 4h 3d 2c Ah"),
    "deuce-to-seven": Definition("The ace is high. Straights and flushes count against you.", _LOW, "7s 5h 4d 3c 2h"),
}

_OWN_RUNGS = {
    standard.ROYAL_FLUSH: Definition("Ten to ace, all of one suit.", "They all tie.", "As Ks Qs Js Ts"),
    standard.NATURAL_ROYAL: Definition("Ten to ace of one suit, with no wild card.", "They all tie.", "Ah Kh Qh Jh Th"),
    standard.FOUR_ACES: Definition(
        "The one four of a kind that beats blaze fours.", "The odd card.", "As Ah Ad Ac | 9d"
    ),
}


def definition(rung: HandClass, options: Options) -> Definition:
    """How a rung reads under these options."""
    found = _OWN_RUNGS.get(rung) or DEFINITIONS[rung.id]
    if options.loose_skeet and rung.id == "skeet":
        return found._replace(what="Nine, five and two, with any two other ranks under the nine.")
    return found._replace(what=found.what.replace("Five", number(options.hand_size).capitalize()))
