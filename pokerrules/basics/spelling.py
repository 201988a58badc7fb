"""Finding a game, option, class or rank by any of its names, however it is typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import Generic, TypeVar

from pokerrules.basics.errors import Code, PokerError
from pokerrules.basics.words import capital, listed, number, quoted

T = TypeVar("T")
LONGEST_NAME = 80
_FEW_ENOUGH_TO_LIST = 12
_MOST_SUGGESTIONS = 4
_SPELT = {"20": "twenty"} | {str(each): number(each) for each in range(1, 11)}
# The book's words, and those of other tables and of the ids. A name may be typed with either.
_SAME_WORDS = (
    *(("deck", "pack"), ("facecards", "courts"), ("center", "centre"), ("color", "colour")),
    *(("neighbor", "neighbour"), ("mustache", "moustache"), ("twopair", "twopairs"), ("threepair", "threepairs")),
)


def folded(text: str) -> str:
    """The same for every spelling of a name: "5 card draw", "Five-Card_Draw"."""
    text = unicodedata.normalize("NFKD", text).casefold().replace("&", "and").replace("\N{MULTIPLICATION SIGN}", "x")
    text = re.sub("[0-9]+", lambda digits: _SPELT.get(digits[0], digits[0]), text)
    return re.sub("hi(gh)?low?", "highlow", "".join(char for char in text if char.isalnum()))


class Names(Generic[T]):
    """Things of one kind, each with its names. The first name is the one that messages use."""

    def __init__(self, kind: str, code: Code, things: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._kind = kind
        self._code = code
        named = [(thing, tuple(names)) for thing, names in things]
        self._plain = {names[0]: thing for thing, names in named}
        self._spellings = [(names[0], name) for _, names in named for name in names]

    @cached_property
    def _meanings(self) -> dict[str, list[str]]:
        """By folded name, the plain names of all that it may mean. A program's requests never need it."""
        meanings: dict[str, list[str]] = {}
        for plain, name in self._spellings:
            if plain not in (known := meanings.setdefault(folded(name), [])):
                known.append(plain)
        meanings |= {folded(plain): [plain] for plain in self._plain}
        for ours, theirs in _SAME_WORDS:
            for name in [name for name in meanings if ours in name or theirs in name]:
                reworded = name.replace(theirs, ours) if theirs in name else name.replace(ours, theirs)
                meanings.setdefault(reworded, meanings[name])
        return meanings

    def __contains__(self, name: object) -> bool:
        return self._key(name) in self._meanings

    def find(self, name: object, where: str = "") -> T:
        """The thing named. A near miss gets a suggestion, never a guess."""
        if isinstance(name, str) and name in self._plain:
            return self._plain[name]
        meanings = self._meanings.get(self._key(name), [])
        if len(meanings) == 1:
            return self._plain[meanings[0]]
        fault = f"may mean {_either(meanings)}: say which." if meanings else f"is not {self._kind}{self._advice(name)}"
        raise PokerError(self._code, capital(f"{where}{quoted(name)} {fault}"))

    @staticmethod
    def _key(name: object) -> str:
        if isinstance(name, float) and name.is_integer():  # some programs write every number so
            name = int(name)
        if name is None or (isinstance(name, int) and 0 <= name < 100):
            name = quoted(name)
        return folded(name) if isinstance(name, str) and len(name) <= LONGEST_NAME else ""

    def near(self, name: object) -> list[T]:
        """The things that a name may be a slip for, or a part of."""
        return [self._plain[plain] for plain in self._near(name)]

    def _near(self, name: object) -> list[str]:
        from difflib import get_close_matches  # slow to import in the browser, and needed only here

        key = self._key(name) if isinstance(name, str) else ""
        near = get_close_matches(key, self._meanings, n=1, cutoff=0.7)
        near += [known for known in self._meanings if len(key) > 2 and key in known]
        return list(dict.fromkeys(plain for known in near for plain in self._meanings[known]))

    def _advice(self, name: object) -> str:
        if near := self._near(name):
            return f": did you mean {_either(near)}?"
        if len(self._plain) <= _FEW_ENOUGH_TO_LIST:
            return f": use {listed(self._plain, 'or')}."
        return f": try one such as {listed(list(self._plain)[:3], 'or')}."


def _either(names: Iterable[str]) -> str:
    return listed(map(quoted, list(dict.fromkeys(names))[:_MOST_SUGGESTIONS]), "or")
