"""Cards that written pages show without claiming anything of them. For hands, see `claims.py`."""

from collections.abc import Iterable, Sequence
from math import ceil

from generator.prose.claims import figure
from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import HEARTS, Card
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from pokerrules.views.cards import Size, felt, row
from pokerrules.views.ladder import ladder
from pokerrules.views.markup import Html

_MOST_IN_A_ROW = 7


def show(cards: str, caption: str = "") -> Html:
    return _spread(parse_cards(cards), caption, _MOST_IN_A_ROW)


def few_cards(cards: str) -> Html:
    """A small row, for decoration."""
    return row(parse_cards(cards), "small")


def wild_cards(wild: str | Sequence[str], caption: str = "") -> Html:
    """The cards that the rules make wild for these entries of the option, big enough to study their portraits."""
    cards = fixed_wild_cards(combine(read_options({"wild": wild})).wild)
    return _spread(sorted(cards, reverse=True), caption, 3, "large")


def pack_ranks(pack: str, caption: str = "") -> Html:
    """One suit of a pack."""
    cards = [card for card in full_pack(combine(read_options({"pack": pack}))) if card.suit == HEARTS]
    return _spread(sorted(cards, reverse=True), caption, _MOST_IN_A_ROW)


def standard_ladder() -> Html:
    return ladder(Options())


def _spread(cards: Sequence[Card], caption: str, most: int, size: Size | None = None) -> Html:
    return figure(felt(row(some, size) for some in _even_rows(cards, most)), caption)


def _even_rows(cards: Sequence[Card], most: int) -> Iterable[Sequence[Card]]:
    length = ceil(len(cards) / ceil(len(cards) / most))
    return (cards[start : start + length] for start in range(0, len(cards), length))
