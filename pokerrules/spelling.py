"""Finding a game, option, class or rank by any of its names, however it is typed."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

from pokerrules.errors import Code, PokerError
from pokerrules.words import capital, listed, number, quoted

T = TypeVar("T")
_LONGEST_NAME = 80
_FEW_ENOUGH_TO_LIST = 12


def folded(text: str) -> str:
    """The same for every spelling of a name: "5 card draw", "Five-Card_Draw"."""
    text = unicodedata.normalize("NFKD", text).casefold().replace("&", "and")
    # A digit is spelt out only where it stands alone, so that "10" and "ten" meet but "32" stays.
    text = re.sub(r"(?<![0-9])(10|[1-9])(?![0-9])", lambda digits: number(int(digits[0])), text)
    return "".join(char for char in text if char.isalnum())


class Names(Generic[T]):
    """Things of one kind, each with its names. The first name is the one that messages use."""

    def __init__(self, kind: str, code: Code, things: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._kind = kind
        self._code = code
        self._things: dict[str, tuple[T, str]] = {}
        self._plain: dict[str, T] = {}
        for thing, names in things:
            plain, *others = names
            self._plain[plain] = thing
            for name in (plain, *others):
                self._things.setdefault(folded(name), (thing, plain))

    def __contains__(self, name: object) -> bool:
        return self._key(name) in self._things

    def find(self, name: object, where: str = "") -> T:
        """The thing named. A near miss gets a suggestion, never a guess."""
        if isinstance(name, str) and name in self._plain:
            return self._plain[name]
        if (key := self._key(name)) in self._things:
            return self._things[key][0]
        raise PokerError(self._code, capital(f"{where}{quoted(name)} is not {self._kind}{self._advice(key)}"))

    @staticmethod
    def _key(name: object) -> str:
        if name is None or (isinstance(name, int) and 0 <= name < 100):
            name = quoted(name)
        return folded(name) if isinstance(name, str) and len(name) <= _LONGEST_NAME else ""

    def _advice(self, key: str) -> str:
        from difflib import get_close_matches  # slow to import in the browser, and needed only here

        if near := get_close_matches(key, self._things, n=1, cutoff=0.7):
            return f': did you mean "{self._things[near[0]][1]}"?'
        if len(key) > 2 and (within := [plain for name, (_, plain) in self._things.items() if key in name]):
            return f": did you mean {listed(map(quoted, list(dict.fromkeys(within))[:4]), 'or')}?"
        if len(self._plain) <= _FEW_ENOUGH_TO_LIST:
            return f": use {listed(self._plain, 'or')}."
        return f": try one such as {listed(list(self._plain)[:3], 'or')}."
