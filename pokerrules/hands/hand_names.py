"""Hands as players name them: "a flush", "aces full of kings", "trip jacks with a nine kicker"."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pokerrules.basics.card_text import RANK_WORDS
from pokerrules.basics.cards import ACE, FIVE, FOUR, RANK_LETTERS, RANKS, SUIT_NAMES, TEN, THREE, TWO, rank_plural
from pokerrules.basics.spelling import folded
from pokerrules.hands import freaks, standard
from pokerrules.hands.hand import HandClass
from pokerrules.hands.ladder import CLASSES

WHEEL = (FIVE, FOUR, THREE, TWO, ACE)
IN_ORDER = (standard.FULL_HOUSE, freaks.BLAZE_FULL)  # their groups differ in size, so it matters which is named first
_LONGEST = 100

_RANKS = RANK_WORDS | {RANK_LETTERS[rank].lower(): rank for rank in RANKS} | {"10": TEN}
_PLURALS = {f"{word}s": rank for word, rank in _RANKS.items()} | {rank_plural(rank): rank for rank in RANKS}
_OF_A_KIND = {
    TWO: standard.ONE_PAIR,
    THREE: standard.THREE_OF_A_KIND,
    FOUR: standard.FOUR_OF_A_KIND,
    FIVE: standard.FIVE_OF_A_KIND,
}
_SLANG: dict[str, tuple[HandClass, tuple[int, ...]]] = {
    **dict.fromkeys(("royal", "royal flush"), (standard.STRAIGHT_FLUSH, (ACE,))),
    **dict.fromkeys(("wheel", "bicycle", "ace low straight"), (standard.STRAIGHT, WHEEL)),
    **dict.fromkeys(("trip", "triple"), (standard.THREE_OF_A_KIND, ())),
    "steel wheel": (standard.STRAIGHT_FLUSH, WHEEL),
    "broadway": (standard.STRAIGHT, (ACE,)),
    "quad": (standard.FOUR_OF_A_KIND, ()),
    "full": (standard.FULL_HOUSE, ()),
    "up": (standard.TWO_PAIRS, ()),
    "round the corner straight from": (freaks.ROUND_THE_CORNER, ()),
}
# Classes that are named by their parts: "three kings and two fives".
_TOGETHER = {
    frozenset([standard.THREE_OF_A_KIND, standard.ONE_PAIR]): standard.FULL_HOUSE,
    frozenset([standard.FULL_HOUSE, standard.THREE_OF_A_KIND]): standard.FULL_HOUSE,
    frozenset([standard.FULL_HOUSE, standard.THREE_OF_A_KIND, standard.ONE_PAIR]): standard.FULL_HOUSE,
    frozenset([freaks.BLAZE, standard.THREE_OF_A_KIND]): freaks.BLAZE_THREES,
    frozenset([freaks.BLAZE, standard.FOUR_OF_A_KIND]): freaks.BLAZE_FOURS,
}
_LINKS = {
    "an",
    "the",
    "of",
    "to",
    "through",
    "from",
    "and",
    "over",
    "with",
    "high",
    "low",
    "kicker",
    "natural",
    "nut",
    "wild",
    "in",
}
_LINKS |= {name[:length] for name in SUIT_NAMES for length in (None, -1)}

# Where "a" is no ace: before a word, before "9-high", and in lower case before a single rank.
_ARTICLE = re.compile(
    r"(?:^A|\ba)\s+(?=(?i:(?!high\b(?!\s+card)|low\b|kicker)[a-z]{3}|\w+-(?:high|low)))"
    r"|\ba\s+(?=(?:10|[2-9TJQK])(?!\s+[0-9tjqkTJQK]\b))"
)
_ACE_OR_ARTICLE = re.compile(r"A\s+[0-9]+\s+high")
_WORD = re.compile(r"(?:10|[2-9])(?:s\b)?|[tjqka](?=[tjqka0-9]*\b)|kicker(?=s\b)|(?<!kicker)[a-z]+|[^\s,;:.!()&+s-]")


class HandName(NamedTuple):
    hand_class: HandClass
    ranks: tuple[int, ...] = ()  # of its groups, or else of its leading cards, as far as they were given
    kickers: tuple[int, ...] = ()
    is_natural: bool | None = None  # None: nobody said
    is_low: bool = False  # "a seven low"


class _Heard(NamedTuple):
    """The words of a name, sorted by what they are."""

    classes: list[HandClass]
    plurals: list[int]
    ranks: list[int]
    extras: list[int]  # those after "with"
    links: list[str]


def read_hand_name(text: str) -> HandName | None:
    """None unless the whole text names one hand beyond doubt."""
    heard = _hear(text)
    if not heard or not (hand_class := _class_of(heard)):
        return None
    found = _groups_and_kickers(hand_class, heard) if hand_class.groups else _leading_cards(heard)
    is_low = "low" in heard.links
    if not found or len({*found[0], *found[1]}) < sum(map(len, found)):
        return None
    if is_low and hand_class is not standard.HIGH_CARD:
        return None
    is_natural = True if "natural" in heard.links else False if "wild" in heard.links else None
    return HandName(hand_class, tuple(found[0]), tuple(found[1]), is_natural, is_low)


def sounds_like_a_name(text: str) -> bool:
    """Every word is one that names hands, though they may fit two, as "kings over fives" does, or none."""
    heard = _hear(text)
    return bool(heard and (heard.classes or heard.plurals) and re.search("[a-z]{4}", text.lower()))


def _hear(text: str) -> _Heard | None:
    text = re.sub("[\u2010-\u2015]", "-", re.sub("['\u2019]", "", unicodedata.normalize("NFKC", text))).strip()
    return None if len(text) > _LONGEST or _ACE_OR_ARTICLE.match(text) else _sorted_out(_words(text))


def _words(text: str) -> list[str]:
    return _WORD.findall(_ARTICLE.sub("", text).lower().replace("&", " and "))


@cache
def _phrases() -> dict[str, tuple[HandClass, tuple[int, ...]]]:
    """Not "fours", which may be a pair of them, nor a name that two classes share."""
    names = [(name, each) for each in CLASSES.values() for name in {each.name, *each.aliases, each.id}]
    meanings: dict[str, set[HandClass]] = {}
    for name, each in names:
        if name not in _PLURALS:
            meanings.setdefault(folded(" ".join(_words(name.replace("-", " ")))), set()).add(each)
    plain = {name: (found.pop(), ()) for name, found in meanings.items() if len(found) == 1}
    return plain | {folded(name): meaning for name, meaning in _SLANG.items()}


def _sorted_out(words: list[str]) -> _Heard | None:
    heard, at = _Heard([], [], [], [], []), 0
    while at < len(words):
        word, after = words[at], words[at + 1 : at + 2]
        length, phrase = next(_phrases_at(words[at:]), (1, None))
        if phrase:
            heard.classes.append(phrase[0])
            heard.ranks.extend(phrase[1])
        elif _RANKS.get(word) in _OF_A_KIND and after and after[0] in _PLURALS:
            heard.classes.append(_OF_A_KIND[_RANKS[word]])
            heard.links.append("count")
        elif word in _PLURALS:
            is_the_three = heard.classes[-1:] == [standard.THREE_OF_A_KIND] and standard.ONE_PAIR in heard.classes
            heard.plurals.insert(0 if is_the_three else len(heard.plurals), _PLURALS[word])
        elif word in _RANKS:
            (heard.extras if "with" in heard.links else heard.ranks).append(_RANKS[word])
        elif word in _LINKS:
            heard.links.append(word)
        else:
            return None
        at += length
    return heard


def _phrases_at(words: list[str]) -> Iterator[tuple[int, tuple[HandClass, tuple[int, ...]]]]:
    """The longest first."""
    for length in range(min(len(words), 5), 0, -1):
        if words[length - 1].isalnum() and (phrase := _phrases().get(folded(" ".join(words[:length])))):
            yield length, phrase


def _class_of(heard: _Heard) -> HandClass | None:
    classes, links = heard.classes, heard.links
    if len(heard.plurals) == 2 and (classes == [standard.ONE_PAIR] * 2 or (not classes and "and" in links)):
        return standard.TWO_PAIRS
    if not classes:
        return standard.HIGH_CARD if heard.ranks and ("high" in links or "low" in links) else None
    return classes[0] if len(set(classes)) == 1 else _TOGETHER.get(frozenset(classes))


def _groups_and_kickers(hand_class: HandClass, heard: _Heard) -> tuple[list[int], list[int]] | None:
    ranks, links, most = heard.ranks, heard.links, hand_class.groups
    repeated = sorted({rank for rank in ranks if ranks.count(rank) > 1}, key=ranks.count, reverse=True)
    if groups := [*heard.plurals, *repeated]:
        kickers = [rank for rank in ranks if rank not in repeated]
        if kickers and "count" in links and "kicker" not in links:  # "4 3s K" may be three cards
            return None
    elif ranks and ("high" in links or ("kicker" in links and "with" not in links)):  # of the pair, or beside it?
        return None
    else:
        groups, kickers = ranks[:most], ranks[most:]
    return (groups, [*kickers, *heard.extras]) if len(groups) <= most else None


def _leading_cards(heard: _Heard) -> tuple[list[int], list[int]] | None:
    """ "A flush with a king" and "a straight from the five" don't give the top card."""
    ranks = list(dict.fromkeys(heard.ranks)) + heard.extras
    is_top = bool(heard.ranks) or not heard.extras or "high" in heard.links
    return (ranks, []) if is_top and not heard.plurals and ("from" not in heard.links or len(ranks) > 1) else None
