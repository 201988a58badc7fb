"""Any value of any option, in a player's words."""

from collections.abc import Sequence
from typing import Any

from pokerrules.basics.words import listed, money
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.wild import wild_words
from pokerrules.options.declaration import POT, Bill
from pokerrules.options.declared import OPTIONS
from pokerrules.parts.option_text import choices_of


def phrase(id: str, value: Any) -> str:
    """Completes "A table that plays ...". Only a game has words for its `variations`."""
    if bill := OPTIONS[id].bill:
        return _price_phrase(bill, value)
    if id == "wild":
        return f"{listed(map(wild_words, value)) or 'nothing'} wild"
    if id == "freaks":
        return freak_words(value)
    return next(choice.phrase for choice in choices_of(id) if choice.value == value)


def _price_phrase(bill: Bill, price: Any) -> str:
    if bill.caps:
        return f"{f'a limit of {money(price)}' if price else 'no limit'} {bill.purpose}"
    return f"{'matching the pot' if price == POT else money(price) if price else 'no charge'} {bill.purpose}"


def freak_words(entries: Sequence[str]) -> str:
    called = {id for entry in entries for id in FREAK_GROUPS.get(entry, [entry])}
    if len(missing := [id for id in FREAKS if id not in called]) <= 3:
        return f"every freak hand but {listed(map(_freak_name, missing))}" if missing else "every freak hand"
    pets = FREAK_GROUPS["cats-and-dogs"] if called.issuperset(FREAK_GROUPS["cats-and-dogs"]) else ()
    others = [_freak_name(id) for id in FREAKS if id in called and id not in pets]
    return listed([*others, "cats and dogs"] if pets else others) or "no freak hands"


def _freak_name(id: str) -> str:
    return ("" if FREAKS[id].plural else "the ") + FREAKS[id].name.lower()
