"""Cards, ranks and lists of them, as requests and recipes write them."""

import re
from collections.abc import Mapping
from typing import Any

from pokerrules.basics.cards import JOKER, RANK_LETTERS, SUIT_NAMES, UNSEEN, Card, card_named, rank_of

Json = Mapping[str, Any]

CARD_SETS = {
    "courts": "K Q J",
    "one-eyed-jacks": "Js Jh",
    "one-eyed-courts": "Js Jh Kd",
    "moustached-courts": "Ks Kd Kc Js Jh",
    "left-facing-courts": "Kh Kd Kc Qh Qd Qc Jh Jd",
}


def listed(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else list(value or [])


def cards_in(text: str | None) -> list[Card]:
    return [card_named(word) for word in re.findall(r"[^\s\[\]]+", text or "")]


def in_brackets(text: str) -> list[bool]:
    return [part.startswith("[") for part in re.findall(r"\[.*?\]|[^\[\]]+", text) for _ in cards_in(part)]


def rank_named(name: str | int) -> int:
    return int(name) if str(name).isdigit() else rank_of(str(name))


def letter(card: Card) -> str:
    return "" if card in (JOKER, UNSEEN) else RANK_LETTERS[card.rank]


def letters(cards: list[Card]) -> list[str]:
    """The ranks of those cards that have one."""
    return [letter(card) for card in cards if letter(card)]


def is_among(card: Card, entries: list[str]) -> bool:
    """An entry is as in the option `wild`: "2", "Kh", "spades"."""
    names = {name for entry in entries for name in CARD_SETS.get(entry, entry).split()}
    return card.text in names or bool(letter(card) and names & {letter(card), SUIT_NAMES[card.suit]})
