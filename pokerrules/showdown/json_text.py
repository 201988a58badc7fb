"""Reading JSON that a stranger wrote, within the limits of a request."""

import json
import re
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import quoted
from pokerrules.parts.option_text import TwoPlaces
from pokerrules.showdown.limits import DEEPEST_NESTING, LARGEST_REQUEST

_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")
_LONGEST_NUMBER = 30


def read_json(text: str, what: str = "The request", largest: int = LARGEST_REQUEST) -> Any:
    """`what` names the text in any message."""
    try:
        if len(text) > largest or len(text.encode()) > largest:
            raise too_large(what, largest)
    except UnicodeEncodeError:
        raise PokerError("bad-request", f"{what} is not readable text: save it as UTF-8.") from None
    if nesting(text)[1] > DEEPEST_NESTING:
        raise PokerError("limit", f"{what} has brackets nested more than {DEEPEST_NESTING} deep, which is the limit.")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer, parse_float=read_fraction)
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip().split("\n")[0]
        place = f"at {quoted(rest)}" if rest else "at its end"
        raise PokerError(
            "bad-request", f"{what} is not valid JSON: check the quotes, commas and brackets {place}."
        ) from None


def too_large(what: str, largest: int = LARGEST_REQUEST) -> PokerError:
    return PokerError("limit", f"{what} is too large: the limit is {largest // 1024:,} KiB.")


def nesting(text: str) -> tuple[int, int]:
    """How many brackets are still open at the end, and the most that were open at once."""
    depth = deepest = 0
    for bracket in _BRACKET.findall(_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        deepest = max(deepest, depth)
    return depth, deepest


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise PokerError("bad-request", f"The field {quoted(name)} is given twice: keep one.")
        fields[name] = value
    return fields


def _integer(digits: str) -> int:
    """Python won't read thousands of digits. The first few are past every limit, and the field's reader says so."""
    return int(digits[:_LONGEST_NUMBER])


def read_fraction(digits: str) -> float:
    return TwoPlaces(digits) if digits[-3:-2] == "." else float(digits)
