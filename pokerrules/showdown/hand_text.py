"""A player's `cards`: cards after all, or the name of a hand."""

import re
from collections.abc import Container
from typing import NamedTuple

from pokerrules.basics.card_text import OFFSUIT, Reader, Typed
from pokerrules.basics.cards import Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed, quoted
from pokerrules.games.rules import Rules
from pokerrules.parts.steps import MOST_HELD

# "AKs" or "A-K suited" says that the cards share a suit, but not which.
_SUITED = r"[\s\[(]*(?P<ranks>(?:(?:10|[2-9tjqka])-?){2,11}) ?s[\s\])]*|.*(?<!un)suited.*"


class Said(NamedTuple):
    typed: Typed
    called: str = ""  # a hand's name, in place of any cards
    is_offsuit: bool = False
    assumed: str = ""  # a sentence, where the cards might have been meant as a name

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.typed.cards


def whole_hands(rules: Rules, on_the_table: int) -> Container[int]:
    """How many cards a player still in may have."""
    size = max(share.ranking.size for share in rules.shares)
    if not rules.deal.steps or rules.deal.grows:
        return range(size - on_the_table, MOST_HELD + 1)
    return {size} if rules.table_size and not on_the_table else {size, *(len(each.deal.faces) for each in rules.rounds)}


def read_hand(given: object, name: str, read: Reader, counts: Container[int] | None) -> Said:
    """Text such as "four 3s" is cards if they come to one of the `counts`. With None for those, no name is read."""
    text = given[0] if isinstance(given, list | tuple) and len(given) == 1 else given
    try:
        typed = read(given, f"In {name}'s cards, ")
    except PokerError as error:
        if error.code == "limit" or not isinstance(text, str):
            raise
        if counts is not None and _names_a_hand(text):
            return Said(Typed((), None), text.strip())
        _refuse_suited(text, name)
        if counts is not None:
            _refuse_half_a_name(text, name)
        advice = ' Or name the hand, as in "kings full" or "pair of nines".' * (counts is not None)
        raise PokerError(error.code, error.message + advice, [name]) from None
    if not isinstance(text, str) or not any(card.is_bare for card in typed.cards):
        return Said(typed)
    is_a_name = counts is not None and _names_a_hand(text)
    if is_a_name and len(typed.cards) not in (counts or ()):
        return Said(Typed((), None), text.strip())
    _refuse_suited(text, name)
    read_as = f"{name}'s {quoted(text.strip())} is read as cards: {listed(card.symbol for card in typed.cards)}."
    is_offsuit = len(typed.cards) == 2 and bool(re.search(OFFSUIT, text.lower()))
    return Said(typed, is_offsuit=is_offsuit, assumed=read_as * is_a_name)


def _names_a_hand(text: str) -> bool:
    from pokerrules.hands.hand_names import read_hand_name

    return bool(read_hand_name(text))


def _refuse_half_a_name(text: str, name: str) -> None:
    from pokerrules.hands.hand_names import sounds_like_a_name

    if sounds_like_a_name(text):
        fault = f"{name}'s {quoted(text.strip())} doesn't say just what the hand is"
        names = '"kings full of fives", "two pair, kings and fives", "pair of aces" or "king-high flush"'
        raise PokerError("bad-card", f"{fault}: give the cards, or name the hand as in {names}.", [name])


def _refuse_suited(text: str, name: str) -> None:
    if found := re.fullmatch(_SUITED, text.lower(), re.DOTALL):
        ranks = re.findall("10|[^-]", found["ranks"] or "")
        if len(ranks) == 2 or len(set(ranks)) == len(ranks):  # a longer hand with a pair in it can't be suited
            fault = f"In {name}'s cards, {quoted(text.strip())} may mean cards of one suit, and doesn't say which"
            raise PokerError("bad-card", f'{fault}: give each its suit, as in "Ah Kh", or none.', [name])
