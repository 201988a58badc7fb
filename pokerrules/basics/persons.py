"""Players in a sentence. One who is called `YOU` is the reader, and is spoken to."""

from collections.abc import Iterable

from pokerrules.basics.words import listed

YOU = "You"
_IRREGULAR = {"are": "is", "have": "has", "don't": "doesn't"}

Players = str | Iterable[str]


def _in_order(players: Players) -> list[str]:
    return [players] if isinstance(players, str) else sorted(players, key=lambda name: name != YOU)


def who(players: Players) -> str:
    """To open a sentence: "You and Ann"."""
    return listed(_in_order(players))


def whom(players: Players) -> str:
    """Anywhere else in one: "you and Ann"."""
    return listed("you" if name == YOU else name for name in _in_order(players))


def whose(name: str, *, opens: bool = False) -> str:
    return f"{name}'s" if name != YOU else "Your" if opens else "your"


def verb(players: Players, words: str) -> str:
    """The words as they follow "you", with the first made to agree: "go all in", "goes all in"."""
    if len(names := _in_order(players)) != 1 or YOU in names:
        return words
    first, space, rest = words.partition(" ")
    return _IRREGULAR.get(first, first + ("es" if first.endswith(("o", "s", "h")) else "s")) + space + rest


def do(players: Players, words: str, *, opens: bool = True) -> str:
    """A subject and its verb: "Ann folds", "You fold"."""
    names = _in_order(players)
    return f"{who(names) if opens else whom(names)} {verb(names, words)}"
