"""Cards as people type them: "10♠", "ace of spades", "[AsKd] Qh"."""

import re
import unicodedata
from typing import NamedTuple

from pokerrules.basics import cards as deck
from pokerrules.basics.cards import JOKER, UNSEEN, Card, card_of
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import quoted

LONGEST_TEXT = 2000

RANK_WORDS = {deck.RANK_NAMES[rank]: rank for rank in deck.RANKS}
RANK_WORDS |= {"deuce": deck.TWO, "trey": deck.THREE, "knave": deck.JACK}
_RANKS = RANK_WORDS | {deck.RANK_LETTERS[rank].lower(): rank for rank in deck.RANKS} | {"10": deck.TEN}
SUIT_SIGNS = {sign: suit for signs in (deck.SUIT_SYMBOLS, "♧♢♡♤") for suit, sign in enumerate(signs)}
SUIT_SIGNS["❤"] = deck.HEARTS
_SUITS = SUIT_SIGNS | {letter: suit for suit, letter in enumerate(deck.SUIT_LETTERS)}

_WORD = f"(?:{'|'.join(RANK_WORDS)})"
_INDEX = "(?:10|[2-9tjqka])"
_SUIT = f"(?:(?:club|diamond|heart|spade)(?:s|(?![a-z]))|[{''.join(SUIT_SIGNS)}])"
_DASH = r"\-\u2010-\u2015\u2212"
_OF = rf"[\s_{_DASH}]*(?:of[\s_{_DASH}]*)?"
_TOKEN = re.compile(
    rf"""(?P<gap>[\s,;、&{_DASH}]+ | (?<![a-z0-9])(?:and|the)(?=\s))
       | (?P<bracket>[\[\]]) | (?P<unseen>\?\?) | (?P<joker>joker|jk)
       | (?P<rank>{_WORD}|{_INDEX}) (?: {_OF}(?P<suit>{_SUIT}) | [ ]+(?P<apart>[cdhs])(?![a-z]) )
       | (?P<alone>{_WORD}(?:e?s)?(?![a-z]))   # before the next, or "ace" would start as the ace of clubs
       | (?P<index>{_INDEX})(?P<letter>[cdhs])
       | (?P<bare>{_INDEX}+(?![a-z0-9]))""",
    re.VERBOSE,
)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060]")
_PICTURE = re.compile("[\U0001f0a0-\U0001f0df]")


class Typed(NamedTuple):
    cards: tuple[Card, ...]
    down: tuple[bool, ...] | None  # None where the text has no brackets


def parse_cards(text: object) -> tuple[Card, ...]:
    """The cards in a text or a list, in order."""
    return read_cards(text).cards


def read_cards(given: object, where: str = "") -> Typed:
    """Cards, and which of them stand in brackets. `where` starts any message: "In Ann's cards, "."""
    typed = _as_text(given, where)
    text = typed.lower()
    cards: list[Card] = []
    down: list[bool] = []
    inside, at = False, 0
    while at < len(text):
        token = _TOKEN.match(text, at)
        if not token or token["alone"] or token["bare"]:
            raise _not_a_card(typed if len(typed) == len(text) else text, at, token, where)
        at = token.end()
        if token["bracket"]:
            if inside == (token["bracket"] == "["):
                raise _unpaired_bracket(where)
            inside = not inside
        elif not token["gap"]:
            cards.append(_card(token))
            down.append(inside)
    if inside:
        raise _unpaired_bracket(where)
    return Typed(tuple(cards), tuple(down) if "[" in text else None)


def _as_text(given: object, where: str) -> str:
    parts = given if isinstance(given, list | tuple) else [given]
    for part in parts:
        is_a_rank = type(part) is int and deck.TWO <= part <= deck.TEN  # it will be told that it needs a suit
        if not isinstance(part, str | Card) and not is_a_rank:
            raise PokerError("bad-card", f'{where}{quoted(part)} is not a card: write cards as text, like "As Kd".')
    text = ",".join(map(str, parts))
    if len(text) > LONGEST_TEXT:
        raise PokerError("limit", f"{where}{quoted(text)} is too long: cards take {LONGEST_TEXT:,} characters at most.")
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _PICTURE.sub(_spell_picture, _INVISIBLE.sub("", text)))
    return text


def _spell_picture(picture: re.Match[str]) -> str:
    name = unicodedata.name(picture[0], "").removeprefix("PLAYING CARD ")
    if name == "BACK":
        return " ?? "
    if name.endswith("JOKER"):
        return " jk "
    return f" {name} " if name and "KNIGHT" not in name else picture[0]


def _card(token: re.Match[str]) -> Card:
    if token["unseen"]:
        return UNSEEN
    if token["joker"]:
        return JOKER
    suit = token["suit"] or token["apart"] or token["letter"]
    return card_of(_RANKS[token["rank"] or token["index"]], _SUITS[suit[0]])


def _not_a_card(text: str, at: int, token: re.Match[str] | None, where: str) -> PokerError:
    before = re.split(r"[\s,;\[\]]", text[:at])[-1]
    word = before + re.split(r"[\s,;\[\]]", text[at:])[0]
    if token and not before:
        return PokerError("bad-card", f'{where}{quoted(word)} needs a suit, as in "Kh".')
    return PokerError(
        "bad-card", f'{where}{quoted(word)} is not a card: each needs a rank and then a suit, as in "Kh".'
    )


def _unpaired_bracket(where: str) -> PokerError:
    return PokerError("bad-card", f'{where}"[" and "]" must come in pairs round the face-down cards: "[As Kd] Qh".')
