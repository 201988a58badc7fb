"""Small pieces of English that messages and explanations share."""

import re
from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh")
_QUOTED_LENGTH = 40
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def listed(items: Iterable[str], last: str = "and") -> str:
    """Ann, Bob and Cy."""
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def ordinal(place: int) -> str:
    """From 1 to 20."""
    return ORDINALS[place - 1] if place <= len(ORDINALS) else f"{place}th"


def counted(count: int, noun: str) -> str:
    """One card, two cards."""
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiA8' else 'a'} {noun}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def money(cents: int) -> str:
    return f"{cents}¢" if cents < 100 else f"${cents // 100:,}.{cents % 100:02}"


def printable(text: str) -> str:
    """Text that can't steer a terminal, or turn the rest of its line round."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def quoted(value: object) -> str:
    """Something a user gave, short and harmless enough to repeat in a message."""
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, int | float):
        return str(value) if not abs(value) >= 10**18 else "a huge number"
    if not isinstance(value, str):
        return "a list" if isinstance(value, list | tuple) else "an object"
    return f'"{printable(value[:_QUOTED_LENGTH])}{"…" if len(value) > _QUOTED_LENGTH else ""}"'
