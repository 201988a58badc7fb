"""The entries of the option `wild`, and the cards that each makes wild."""

from collections.abc import Iterable
from functools import lru_cache

from pokerrules.basics import cards as deck
from pokerrules.basics.cards import ACE, STANDARD_PACK, Card, card_named
from pokerrules.basics.words import listed


def _cards(text: str) -> frozenset[Card]:
    return frozenset(map(card_named, text.split()))


def of_rank(rank: int) -> frozenset[Card]:
    return _OF_RANK.get(rank, frozenset())  # a joker has no rank, so it makes none wild


_OF_RANK = {rank: frozenset(card for card in STANDARD_PACK if card.rank == rank) for rank in deck.RANKS}

# Entries that are the same for every player: what they are called, and their cards.
FIXED: dict[str, tuple[str, frozenset[Card]]] = {
    **{deck.RANK_LETTERS[rank]: (deck.rank_plural(rank), of_rank(rank)) for rank in reversed(deck.RANKS)},
    "2": ("deuces", of_rank(deck.TWO)),
    **{card.text: (f"the {card.symbol}", frozenset([card])) for card in STANDARD_PACK},
    **{
        name: (name, frozenset(card for card in STANDARD_PACK if card.suit == suit))
        for suit, name in enumerate(deck.SUIT_NAMES)
    },
    "courts": ("face cards", frozenset(card for card in STANDARD_PACK if card.rank in deck.COURTS)),
    "one-eyed-jacks": ("one-eyed jacks", _cards("Js Jh")),
    "one-eyed-courts": ("one-eyed face cards", _cards("Js Jh Kd")),
    "moustached-courts": ("mustached face cards", _cards("Ks Kd Kc Js Jh")),
    "left-facing-courts": ("left-facing face cards", _cards("Kh Kd Kc Qh Qd Qc Jh Jd")),
}

# Entries that give each player a wild rank of their own.
PERSONAL = {
    "lowest-rank": "each player's lowest rank",
    "lowest-hole-rank": "each player's lowest rank in the hole",
    "first-up-rank": "the rank of each player's first up card",
    "named-rank": "the rank that each player names",
}
IN_PLAIN_VIEW = "first-up-rank"  # the one of those that is no secret, and so counts in who opens


def wild_words(entry: str) -> str:
    return PERSONAL[entry] if entry in PERSONAL else FIXED[entry][0]


def one_of(entries: Iterable[str]) -> str:
    """One such card, as it follows "a" or "no": "queen", "spade or one-eyed jack"."""
    singular = (
        deck.RANK_NAMES[deck.rank_of(entry)] if len(entry) == 1 else _bare(entry).rstrip("s") for entry in entries
    )
    return listed(singular, "or")


def several_of(entries: Iterable[str]) -> str:
    """Such cards, as they follow a number: "sevens", "spades or one-eyed jacks"."""
    return listed(map(_bare, entries), "or")


def _bare(entry: str) -> str:
    return FIXED[entry][0].removeprefix("the ")


def rank_entries(*cards: Card) -> tuple[str, ...]:
    """The entries that make these cards' ranks wild. A joker has none."""
    return tuple(dict.fromkeys([deck.RANK_LETTERS[card.rank] for card in cards if card.rank]))


@lru_cache(maxsize=256)
def fixed_wild_cards(entries: tuple[str, ...]) -> frozenset[Card]:
    return frozenset(card for entry in entries if entry in FIXED for card in FIXED[entry][1])


@lru_cache(maxsize=256)
def with_ranks(wild: frozenset[Card], *ranks: int) -> frozenset[Card]:
    return wild.union(*map(of_rank, ranks))


def lowest_rank(cards: Iterable[Card], ace_is_lowest: bool) -> int:
    ranks = [card.rank for card in cards if card.rank]
    return ACE if ace_is_lowest and ACE in ranks else min(ranks) if ranks else deck.NO_RANK
