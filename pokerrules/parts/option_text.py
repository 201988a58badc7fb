"""Options as people type them."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from pokerrules.basics import cards as deck
from pokerrules.basics.card_text import LONGEST_TEXT, RANK_WORDS, SUIT_SIGNS, parse_cards
from pokerrules.basics.errors import Code, PokerError
from pokerrules.basics.spelling import Names, folded
from pokerrules.basics.words import capital, quoted
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.lows import LOWS
from pokerrules.hands.packs import PACKS, Pack, full_pack
from pokerrules.hands.wild import FIXED, PERSONAL
from pokerrules.options.declaration import POT, Choice, Price
from pokerrules.options.declared import DEFAULTS, OPTIONS, Options, value_of

MOST_MONEY = 10**12
_LONGEST_LIST = 100
_AND = re.compile(r"[/+&]|\sand\s", re.IGNORECASE)
_QUALIFIERS = {"two", "three", "four", *deck.SUIT_NAMES}  # "four aces" and "2 K spades" may be no mere lists
_DIGITS = r"[0-9]{1,1000}|[0-9]{1,3}(?:,[0-9]{3}){1,300}"
_MONEY = re.compile(rf"(?P<cents>{_DIGITS}) ?(?:c|¢|cents?)?|\$ ?(?P<dollars>{_DIGITS})(?:\.(?P<odd>[0-9]{{2}}))?")


def _pack_choice(pack: Pack) -> Choice:
    size = len(full_pack(Options(pack=pack.id)))
    names = (pack.name, *pack.aliases, f"{size}", f"{size} card", f"{size} cards")
    return Choice(pack.id, capital(pack.name), f"the {pack.name}", names=names)


_PACK_CHOICES = tuple(map(_pack_choice, PACKS.values()))


def choices_of(id: str) -> tuple[Choice, ...]:
    """The default first; none for a list or a price."""
    return _PACK_CHOICES if id == "pack" else OPTIONS[id].choices


CHOICES = {id: tuple(choice.value for choice in choices_of(id)) for id in OPTIONS if choices_of(id)}
PRICES = tuple(id for id, option in OPTIONS.items() if option.bill)

_OTHER_NAMES: dict[str, tuple[str, ...]] = {
    "true": ("yes", "y", "on", "1"),
    "false": ("no", "n", "off", "0"),
    "null": ("none", "no", "off", "false"),
    "courts": ("court cards", "picture cards"),
    "lowest-hole-rank": ("low hole card", "hole card wild"),
    "first-up-rank": ("first up card",),
    **{name: (name[:-1],) for name in deck.SUIT_NAMES},
    **{low.id: (low.name, *low.aliases) for low in LOWS.values()},
    **{freak.id: (freak.name, *freak.aliases) for freak in FREAKS.values()},
}


def _names(value: object, *more: str) -> tuple[str, ...]:
    plain = value if isinstance(value, str) else quoted(value)
    return plain, *_OTHER_NAMES.get(plain, ()), *more


def _rank_names(rank: int) -> list[str]:
    words = [word for word, its_rank in RANK_WORDS.items() if its_rank == rank]
    index = deck.rank_index(rank)
    # "7s" is the seven of spades, so a digit has no plural here.
    return [deck.RANK_LETTERS[rank], index, deck.rank_plural(rank), *words, *(word + "s" for word in words)]


_RANKS = [(deck.RANK_LETTERS[rank], _rank_names(rank)) for rank in reversed(deck.RANKS)]
RANK_NAMES = Names("a rank", "bad-request", _RANKS)
YES_OR_NO = Names("a yes or a no", "bad-request", [(answer, _names(answer)) for answer in (True, False)])
_OPTIONS = Names("an option", "bad-option", [(id, (id, *option.names)) for id, option in OPTIONS.items()])
_VALUES = {
    id: Names(
        f"a value of the option {id}", "bad-option", [(c.value, _names(c.value, *c.names)) for c in choices_of(id)]
    )
    for id in CHOICES
}
_NICKNAMES = [
    (card, [f"{the}{name}" for name in names for the in ("the ", "")])
    for card, names in (
        ("Kh", ("suicide king", "suicide kings")),
        ("Kd", ("man with the axe", "man with the ax", "king with the axe", "king with the ax", "axe")),
    )
]
_WILD = Names(
    "a rank, card or group that can be wild",
    "bad-option",
    [*_RANKS, *((entry, _names(entry)) for entry in (*FIXED, *PERSONAL) if len(entry) > 2), *_NICKNAMES],
)
_FREAKS = Names("a freak hand", "bad-option", [(id, _names(id)) for id in (*FREAK_GROUPS, *FREAKS)])


def read_options(given: object) -> dict[str, Any]:
    """The options given, by their ids and with plain values, as JSON would hold them."""
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise PokerError("bad-option", f'The options must be an object such as {{"jokers": 1}}, not {quoted(given)}.')
    return read_option_pairs(given.items())


def read_option_pairs(pairs: Iterable[tuple[object, object]]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, typed in pairs:
        id = _OPTIONS.find(name)
        value = _read_value(id, typed)
        if isinstance(value, list):
            value = list(dict.fromkeys(options.get(id, []) + value))
        elif options.get(id, value) != value:
            raise PokerError("bad-option", f"The option {id} is given twice, with different values: keep one.")
        options[id] = value
    return options


def _read_value(id: str, value: object) -> object:
    if id == "wild":
        return read_wild(value, "In the option wild, ")
    if id == "freaks":
        return _read_list(value, _read_freak, "In the option freaks, ", "bad-option")
    if id == "variations":
        return _read_list(value, _read_variation, "In the option variations, ", "bad-option")
    if bill := OPTIONS[id].bill:
        if value_of(DEFAULTS, id) is None and (value is None or value in _names(None)):
            return None
        return (read_price if bill.may_be_the_pot else read_cents)(value, f"The option {id}", "bad-option", bill.least)
    if isinstance(value, str) and re.match(r"\s*[-.\u2212]\d", value):  # a sign would be folded away like a hyphen
        raise PokerError("bad-option", f"{quoted(value)} is not a value of the option {id}.")
    return _VALUES[id].find(value)


def read_wild(value: object, where: str, code: Code = "bad-option") -> list[str]:
    return _read_list(value, _read_wild_entry, where, code)


def _read_wild_entry(entry: object, where: str) -> list[str]:
    if isinstance(entry, str) and entry not in _WILD:
        entry = re.sub(r"(?i)\s(are )?wild$", "", entry.strip())
    if isinstance(entry, str) and folded(entry) in ("joker", "jokers", "jk"):
        raise PokerError("bad-option", f"{where}jokers need no place: they are always wild. Add them with jokers=1.")
    if isinstance(entry, str) and (suit := SUIT_SIGNS.get(entry.strip(" \ufe0f"))) is not None:
        return [deck.SUIT_NAMES[suit]]
    try:
        cards = parse_cards(entry)
    except PokerError:
        cards = ()
    if cards and all(card.rank for card in cards):
        return [card.text for card in cards]
    return [_WILD.find(entry, where)]


def _read_freak(entry: object, where: str) -> list[str]:
    return [_FREAKS.find(entry, where)]


def _read_variation(entry: object, where: str) -> list[str]:
    """Only the game knows which there are."""
    if not isinstance(entry, str) or len(entry) > LONGEST_TEXT:
        raise PokerError("bad-option", f"{where}{quoted(entry)} is not the id of a variation.")
    return [entry.strip()]


def _read_list(value: object, read: Callable[[object, str], list[str]], where: str, code: Code) -> list[str]:
    """One value does for a list of one, and text may hold several."""
    entries: list[object] = []
    for item in value if isinstance(value, list | tuple) else [] if value is None else [value]:
        entries += [part for part in re.split("[,;]", item) if part.strip()] if isinstance(item, str) else [item]
        if len(entries) > _LONGEST_LIST:
            raise PokerError("limit", f"{where}the list is too long: it takes {_LONGEST_LIST} entries at most.")
    if len(entries) == 1 and isinstance(entries[0], str) and folded(entries[0]) in ("none", "nothing"):
        return []
    try:
        return list(dict.fromkeys(id for entry in entries for id in _read_entry(entry, read, where)))
    except PokerError as error:
        raise PokerError(code, error.message) from None


def _read_entry(entry: object, read: Callable[[object, str], list[str]], where: str) -> list[str]:
    try:
        return read(entry, where)
    except PokerError:
        # "3 9" and "deuces and one-eyed jacks" are two entries; "cats and dogs" was one, and never gets here.
        if not isinstance(entry, str) or len(entry) > LONGEST_TEXT:
            raise
        parts = _AND.split(entry)
        if len(parts) == 1 and _QUALIFIERS.isdisjoint(entry.lower().split()):
            parts = entry.split()
        with suppress(PokerError):
            if 1 < len(parts) <= len(deck.RANKS):
                return [id for part in parts for id in _read_entry(part, read, where)]
        raise


def read_price(value: object, what: str, code: Code, least: int) -> Price:
    if isinstance(value, str) and folded(value) in ("pot", "thepot", "matchthepot"):
        return POT
    return read_cents(value, what, code, least)


class TwoPlaces(float):
    """A number written as 4.00. People write dollars so, where a program that means 400 cents writes 400.0."""

    def __repr__(self) -> str:
        return f"{self:.2f}"


def read_cents(value: object, what: str, code: Code, least: int = 1) -> int:
    if isinstance(value, str) and (typed := _MONEY.fullmatch(value.strip().lower())):
        value = int((typed["cents"] or typed["dollars"] + (typed["odd"] or "00")).replace(",", ""))
    if isinstance(value, int | float) and value > MOST_MONEY:
        raise PokerError("limit", f"{what} is too large: the limit is {MOST_MONEY:,} cents.")
    if isinstance(value, float) and value.is_integer() and not (value and isinstance(value, TwoPlaces)):
        value = int(value)
    if type(value) is not int or value < least:
        raise PokerError(
            code, f"{what} must be a whole number of cents, {least} or more (435 for $4.35), not {quoted(value)}."
        )
    return value
