"""The flags that several commands share."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Annotated, Any

import typer

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed, number, quoted
from pokerrules.parts.option_text import read_option_pairs

OptionFlags = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="KEY=VALUE",
        show_default=False,
        help="Change a rule, as in wild=2,one-eyed-jacks or freaks=all. May be repeated.",
    ),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Write JSON, one result a line.")]

_MAY_REPEAT = ("--option", "--json", "--help")
_NUMBER_WORDS = {number(each): each for each in range(1, 13)} | {"zero": 0, "twenty": 20}
_WHOLE_NUMBER = re.compile(r"[-+]?(\d{1,100}|\d{1,3}([,_]\d{3}){1,30})")


def options_from(flags: list[str] | None) -> dict[str, Any]:
    """The --option flags as `read_options` would give them."""
    for flag in flags or ():
        if "=" not in flag:
            raise PokerError(
                "bad-option",
                f"The option {quoted(flag)} needs a value: write KEY=VALUE, as in jokers=1 or declare=true.",
            )
    return read_option_pairs((key, value) for key, _, value in (flag.partition("=") for flag in flags or ()))


def whole_number(flag: str, typed: str) -> int:
    """A number as people type it: 5, five, 1,000."""
    text = typed.strip().lower()
    if text in _NUMBER_WORDS:
        return _NUMBER_WORDS[text]
    if not _WHOLE_NUMBER.fullmatch(text):
        raise PokerError("bad-request", f"{flag} must be a whole number, such as 3, not {quoted(typed)}.")
    return int(text.replace(",", ""))


def count_from(typed: str, most: int) -> int:
    if not 1 <= (count := whole_number("--count", typed)) <= most:
        raise PokerError("limit", f"--count must be from 1 to {most:,}, not {quoted(count)}.")
    return count


def level_from(typed: str | None, levels: Collection[int]) -> int | None:
    level = None if typed is None else whole_number("--level", typed)
    if level not in (None, *levels):
        raise PokerError("bad-request", f"--level must be {listed(map(str, levels), 'or')}, not {quoted(level)}.")
    return level


def refuse_repeats(words: Sequence[str]) -> None:
    """Of a flag given twice, the parser would keep the last value and drop the other without a word."""
    values: dict[str, str] = {}
    for word, following in pairwise([*words, ""]):
        flag, joined, value = word.partition("=")
        value = value if joined else following
        if flag.startswith("--") and flag not in _MAY_REPEAT and values.setdefault(flag, value) != value:
            raise PokerError("bad-request", f"The flag {quoted(flag)} is given twice: keep one.")
