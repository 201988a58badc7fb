"""The keys of a recipe, or of one of its parts. Each is read as its type, and a fault names the key."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pokerrules.basics.cards import rank_of
from pokerrules.basics.errors import Code, PokerError
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import listed, quoted
from pokerrules.hands.wild import PERSONAL
from pokerrules.parts.option_text import RANK_NAMES, YES_OR_NO, read_wild

T = TypeVar("T")
MOST_SPOTS = 20
MOST_LINES = 40

Line = tuple[int, ...]  # of spots, which count from 1 in the order turned


class Keys:
    def __init__(self, given: object, where: str, known: Iterable[str]) -> None:
        """`where` follows "In" in any message: "share 2 of the recipe"."""
        self.where = where
        if not isinstance(given, Mapping):
            raise PokerError("bad-recipe", f"In place of {where} stands {quoted(given)}: give an object with keys.")
        names = Names("a key that we know", "bad-recipe", [(key, [key]) for key in known])
        self.given: dict[str, Any] = {}
        for typed, value in given.items():
            if (key := names.find(typed, f"In {where}, ")) in self.given:
                raise self.fault(key, "is given twice: keep one")
            self.given[key] = value
        self.given = {key: value for key, value in self.given.items() if value is not None}

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def __getitem__(self, key: str) -> Any:
        if key not in self.given:
            raise self.fault(key, "is missing: add it")
        return self.given[key]

    def fault(self, key: str, words: str, code: Code = "bad-recipe") -> PokerError:
        return PokerError(code, f"In {self.where}, the key {key} {words}.")

    def within(self, key: str) -> str:
        """Starts a message about a key's value."""
        return f"In the key {key} of {self.where}, "

    def allow_only(self, keys: Iterable[str], user: str) -> None:
        if spare := [key for key in self.given if key not in keys]:
            raise self.fault(spare[0], f"is of no use to {user}: leave it out")

    def choice(self, key: str, values: Iterable[str], default: str | None = None) -> str:
        if key not in self:
            if default is None:
                raise self.fault(key, f"is missing: add it, as {listed(values, 'or')}")
            return default
        return Names("one of its values", "bad-recipe", [(each, [each]) for each in values]).find(
            self[key], self.within(key)
        )

    def flag(self, key: str) -> bool:
        return key in self and self.named(key, YES_OR_NO)

    def rank(self, key: str) -> int | None:
        return rank_of(self.named(key, RANK_NAMES)) if key in self else None

    def named(self, key: str, names: Names[T], name: object = None) -> T:
        """What the key's value names, or a part of that value."""
        try:
            return names.find(self[key] if name is None else name, self.within(key))
        except PokerError as error:
            raise PokerError("bad-recipe", error.message) from None

    def whole(self, key: str, least: int, most: int, default: int | None = None) -> int:
        return default if key not in self and default is not None else self._whole(key, self[key], least, most)

    def wholes(self, key: str, least: int, most: int, given: object = None) -> tuple[int, ...]:
        """A list of different whole numbers: the key's value, or a part of it."""
        given = self[key] if given is None else given
        values = given if isinstance(given, list | tuple) else [given]
        numbers = tuple(self._whole(key, value, least, most) for value in values[: most - least + 2])
        if not numbers or len(set(numbers)) < len(numbers):
            raise self.fault(key, "needs one number or more in each list, and none twice")
        return numbers

    def _whole(self, key: str, value: object, least: int, most: int) -> int:
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int | float) or value not in range(least, most + 1):
            raise self.fault(key, f"takes whole numbers from {least} to {most}, not {quoted(value)}")
        return int(value)

    def text(self, key: str, longest: int, default: str = "") -> str:
        return self._text(key, self[key], longest) or default if key in self else default

    def texts(self, key: str, most: int, longest: int) -> tuple[str, ...]:
        return tuple(self._text(key, value, longest) for value in self.items(key, most))

    def _text(self, key: str, value: object, longest: int) -> str:
        if not isinstance(value, str):
            raise self.fault(key, f"takes text, not {quoted(value)}")
        if len(value.strip()) > longest:
            raise self.fault(key, f"is too long: the limit is {longest:,} characters", "limit")
        return value.strip()

    def items(self, key: str, most: int) -> list[Any]:
        """One value does for a list of one."""
        value = self.given.get(key, [])
        items = list(value) if isinstance(value, list | tuple) else [value]
        if len(items) > most:
            raise self.fault(key, f"lists {len(items):,}, and the limit is {most}", "limit")
        return items

    def spots(self, key: str = "spots") -> Line:
        return self.wholes(key, 1, MOST_SPOTS)

    def lines(self) -> tuple[Line, ...] | None:
        if "lines" not in self:
            return None
        lines = self.items("lines", MOST_LINES)
        if not all(isinstance(line, list | tuple) for line in lines):
            raise self.fault("lines", "takes a list of lists of spots, as in [[1, 2, 3], [3, 4, 5]]")
        return tuple(self.wholes("lines", 1, MOST_SPOTS, line) for line in lines)

    def cards(self, key: str = "cards") -> tuple[str, ...]:
        """Entries as in the option `wild`, but only those that are the same for every player."""
        entries = tuple(read_wild(self[key], self.within(key), "bad-recipe"))
        if not entries or not PERSONAL.keys().isdisjoint(entries):
            raise self.fault(key, 'takes ranks, suits or cards that are the same for everyone, as in ["Q", "Js"]')
        return entries
