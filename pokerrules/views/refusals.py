"""A refusal as the checker says it: to a host who sees cards and buttons, or to a guest who followed a link."""

import json
import re
from typing import Any

from pokerrules.basics.errors import PokerError

# A refusal names fields, options and plain card forms for programmers.
_FOR_A_HOST = {
    r" \((?:wild_now|named|put_in|\?\?|[2-9TJQKA][cdhs])\)": "",
    "all_in": "all-in",
    "with the option jokers": "under Variations",
    "the option pack": "the deck under Variations",
    "need the option centre-card": "are called under Variations",
}

# Whoever follows a link did not write it, and can mend none of its fields.
_AGAIN = "Ask for it to be sent again."
_DAMAGED = f"This link is damaged or cut short. {_AGAIN}"
_ODD_RULES = f"This link asks for rules that the book can't play. {_AGAIN}"
_FOR_A_GUEST = {
    "unknown-game": "This link names a game that is not in this book.",
    "bad-recipe": f"This link describes a game that can't be played as it stands. {_AGAIN}",
    "bad-option": _ODD_RULES,
    "conflict": _ODD_RULES,
    "limit": "This link holds more than the checker can take.",
}
MISFIT = "This link says something that its game doesn't allow. Check the hand below, and ask who wins."


def refusal(error: PokerError, words: str = "") -> dict[str, Any]:
    """`json` is what `pokerrules judge --json` prints."""
    message = error.message
    for pattern, plain in _FOR_A_HOST.items():
        message = re.sub(pattern, plain, message)
    at_fault = {"players": error.players, "cards": [card.text for card in error.cards]}
    return {"json": json.dumps(error.to_json()), "fault": {"code": error.code, "message": words or message, **at_fault}}


def refusal_of_link(error: PokerError) -> dict[str, Any]:
    if error.players and error.code != "bad-request":  # it is about somebody's cards or stake, in a player's words
        return refusal(error)
    return refusal(error, _FOR_A_GUEST.get(error.code, _DAMAGED))
