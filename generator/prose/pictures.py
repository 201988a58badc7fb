"""Cards that written pages show without claiming anything of them. For hands, see `claims.py`."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from generator.prose.claims import figure
from pokerrules.basics.card_text import parse_cards, read_cards
from pokerrules.basics.cards import HEARTS, RANK_NAMES, STANDARD_PACK, SUIT_LETTERS, SUIT_NAMES, SUIT_SYMBOLS, TEN, Card
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.hands.ladder import rungs
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import fixed_wild_cards
from pokerrules.options.declared import Options
from pokerrules.parts.option_layers import combine
from pokerrules.parts.option_text import read_options
from pokerrules.views.cards import Shown, Size, felt, row, seat
from pokerrules.views.diagram import diagram
from pokerrules.views.ladder import example, ladder
from pokerrules.views.markup import Html, join, tag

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


def ranks() -> Html:
    """For somebody who has never held a card: those that go by a letter have their names."""
    hearts = sorted((card for card in STANDARD_PACK if card.suit == HEARTS), reverse=True)
    named = [Shown(card, note=RANK_NAMES[card.rank]) for card in hearts if card.rank > TEN]
    return figure(felt(row(named), map(row, _even_rows(hearts[len(named) :], 5))), "")


def suits() -> Html:
    """For the middle of a sentence."""
    chips = (
        tag("span.spelt", name, " ", tag("span.mention", symbol, data_suit=letter, aria_hidden="true"))
        for name, symbol, letter in zip(SUIT_NAMES, SUIT_SYMBOLS, SUIT_LETTERS, strict=True)
    )
    return join(chips, between=", ")


def as_you_see_it(**hands: str) -> Html:
    """Each player's cards by name, with brackets round the hole cards."""

    def shown(text: str) -> Iterable[Shown]:
        cards, down = read_cards(text, needs_suits=True)
        return map(Shown, cards, down or [False] * len(cards))

    return figure(felt(seat(name, row(shown(text))) for name, text in hands.items()), "")


def deal_of(game: str) -> Html:
    return figure(diagram(rules_for(find_game(game))), "")


def standard_ladder() -> Html:
    return ladder(Options())


def short_ladder(top: str = "straight-flush", bottom: str = "high-card", **options: Any) -> Html:
    """A stretch of the ladder that fits one screen: only names and cards."""
    in_play = combine(read_options(options))
    every = rungs(in_play)
    ids = [rung.id for rung in every]
    stretch = every[ids.index(top) : ids.index(bottom) + 1]
    steps = (tag("li", tag("b", rung.name), " ", row(example(rung, in_play), "tiny")) for rung in stretch)
    return figure(felt(tag("ol.short-ladder", steps, aria_label="Best first")), "")


def _spread(cards: Sequence[Card], caption: str, most: int, size: Size | None = None) -> Html:
    return figure(felt(row(some, size) for some in _even_rows(cards, most)), caption)


def _even_rows(cards: Sequence[Card], most: int) -> Iterable[Sequence[Card]]:
    length = ceil(len(cards) / ceil(len(cards) / most))
    return (cards[start : start + length] for start in range(0, len(cards), length))
