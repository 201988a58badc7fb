"""Cards as people type them: "10♠", "ace of spades", "[AsKd] Qh", "K K 9 5 2"."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from pokerrules.basics import cards as deck
from pokerrules.basics.cards import JOKER, UNSEEN, Card, bare_card, card_of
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
_SIGNS = "".join(SUIT_SIGNS)
_SUIT = f"(?:(?:club|diamond|heart|spade)(?:s|(?![a-z]))|[{_SIGNS}])"
_DASH = r"\-\u2010-\u2015\u2212"
OFFSUIT = r"(?:(?<=[0-9tjqka])o|off(?:[ -]?suit)?|unsuited|rainbow)(?![a-z])"
_OF = rf"[\s_{_DASH}]*(?:of[\s_{_DASH}]*)?"
_TOKEN = re.compile(
    rf"""(?P<gap>[\s,;、&{_DASH}]+ | (?<![a-z0-9])(?:and|the|an?(?=\s+{_WORD}))(?=\s) | {OFFSUIT} | \.\s*$)
       | (?P<bracket>[\[\]()]) | (?P<slash>/) | (?P<unseen>\?\?|x) | (?P<joker>joker|jk)
       | (?P<rank>{_WORD}|{_INDEX}) (?: {_OF}(?P<suit>{_SUIT}) | [ ]+(?P<apart>[cdhs])(?![a-z]) )
       | (?P<alone>{_WORD})(?P<plural>e?s)?(?![a-z])   # before the next, or "ace" would start as the ace of clubs
       | (?:all\s*)?(?:(?:of|in)\s*)?(?P<all>{_SUIT})
       | (?P<index>{_INDEX})(?P<letter>[cdhs])?""",
    re.VERBOSE,
)
# "jk" beside a rank that has no suit
_JACK_KING = re.compile(rf"(?:(?<=[02-9tjqa])|(?<=k)(?<!jk))jk|jk(?=(?!jk){_INDEX}(?![cdhs{_SIGNS}])|[cdhso])")
_POCKET_PAIR = re.compile(rf"pocket\s*({_WORD}|{_INDEX})['\u2019e]?s\b")
_STREETS = 3  # down, up and down again
_BETWEEN_WORDS = re.compile(r"[\s,;\[\]]")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u202a-\u202e\u2060]")
_PICTURE = re.compile("[\U0001f0a0-\U0001f0df]")


class Typed(NamedTuple):
    cards: tuple[Card, ...]
    down: tuple[bool, ...] | None  # None where the text has no brackets


Reader = Callable[[object, str], Typed]  # `read_cards`, for some pack


def parse_cards(text: object) -> tuple[Card, ...]:
    """The cards in a text or a list, in order. Each needs its suit."""
    return read_cards(text, needs_suits=True).cards


def read_cards(given: object, where: str = "", *, has_jokers: bool = True, needs_suits: bool = False) -> Typed:
    """Cards, and which of them are marked face down. `where` starts any message: "In Ann's cards, "."""
    typed = _as_text(given, where)
    text = typed.lower()
    if not has_jokers and "jk" in text:
        typed = text = "j k" if typed.strip() == "JK" else _JACK_KING.sub("j k", text)
    text = _POCKET_PAIR.sub(r"\1,\1", text)
    by_slashes = 0 < text.count("/") < _STREETS and not any(mark in text for mark in "[(")
    cards: list[Card] = []
    down: list[bool] = []
    inside, at = by_slashes, 0
    while at < len(text):
        token = _TOKEN.match(text, at)
        is_rank = bool(token and (token["alone"] or (token["index"] and not token["letter"])))
        if not token or token["plural"] or (is_rank and needs_suits) or (token["all"] and not _has_bare(cards)):
            raise _not_a_card(typed if len(typed) == len(text) else text, at, is_rank and needs_suits, where)
        at = token.end()
        if token["bracket"]:
            if by_slashes or inside == (token["bracket"] in "[("):
                raise _unpaired_bracket(where)
            inside = not inside
        elif token["slash"]:
            inside ^= by_slashes
        elif token["all"]:
            cards = _all_in_suit(cards, _SUITS[token["all"][0]])
        elif not token["gap"]:
            cards.append(_card(token))
            down.append(inside)
            if token["rank"] and _has_bare(cards) and _is_for_all(token, cards):
                cards = _all_in_suit(cards, cards[-1].suit)
    if inside and not by_slashes:
        raise _unpaired_bracket(where)
    return Typed(tuple(cards), tuple(down) if any(down) or by_slashes or "[" in text else None)


def _has_bare(cards: list[Card]) -> bool:
    return any(card.is_bare for card in cards)


def _is_for_all(token: re.Match[str], cards: list[Card]) -> bool:
    """A suit in words covers the ranks before it. So does a sign that stands apart, after nothing but ranks."""
    if len(token["suit"] or "") > 1 or "of" in token[0]:
        return True
    is_last = not token.string[token.end() :].strip(" ])")
    return is_last and " " in token[0] and all(card.is_bare for card in cards[:-1])


def _all_in_suit(cards: list[Card], suit: int) -> list[Card]:
    return [card_of(card.rank, suit) if card.is_bare else card for card in cards]


def _as_text(given: object, where: str) -> str:
    parts = given if isinstance(given, list | tuple) else [given]
    for part in parts:
        is_a_rank = type(part) is int and deck.TWO <= part <= deck.TEN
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
    rank = _RANKS[token["rank"] or token["index"] or token["alone"]]
    suit = token["suit"] or token["apart"] or token["letter"]
    return card_of(rank, _SUITS[suit[0]]) if suit else bare_card(rank)


def _not_a_card(text: str, at: int, lacks_a_suit: bool, where: str) -> PokerError:
    before = _BETWEEN_WORDS.split(text[:at])[-1]
    word = before + _BETWEEN_WORDS.split(text[at:])[0]
    if lacks_a_suit and re.fullmatch(rf"{_WORD}(?:e?s)?|(?:{_INDEX}-?)+", word.lower()):
        return PokerError("bad-card", f'{where}{quoted(word)} needs a suit, as in "Kh".')
    return PokerError("bad-card", f'{where}{quoted(word)} is not a card: write a rank and then its suit, as in "Kh".')


def _unpaired_bracket(where: str) -> PokerError:
    return PokerError("bad-card", f'{where}brackets must come in pairs around the face-down cards: "[As Kd] Qh".')
