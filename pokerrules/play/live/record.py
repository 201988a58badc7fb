"""A deal as it is stored and linked. It holds every shuffle and every player's answers, and never a seed."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.persons import YOU
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import printable, quoted
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import read_cents, read_options
from pokerrules.play.dealer import NAMES, Stack, check_players
from pokerrules.play.live.minds import HABITS
from pokerrules.play.stakes import Stakes
from pokerrules.showdown.limits import LONGEST_NAME
from pokerrules.showdown.request import field_names, read_fields

VERSION = 1
GUEST = "Guest"  # what the person's stack is kept under. At the table they are `YOU`.
_LONGEST_LIST = 2000
_RECORD = field_names("a field of a hand", "v", "game", "options", "name", "stakes", "pot", "seats", "table", "decks")
_SEAT = field_names("a field of a seat", "name", "style", "chips", "cards", "moves")
_STAKES = field_names("a field of the stakes", *Stakes._fields)
_STYLES = Names("a style", "bad-request", [(id, [id]) for id in HABITS])


@dataclass
class Sitter:
    name: str
    chips: int  # before the deal
    style: str = ""  # the person has none
    cards: tuple[Card, ...] = ()  # stacked, in the order that they come from the deck
    moves: list[str] = field(default_factory=list)


@dataclass
class Record:
    rules: Rules
    stakes: Stakes
    seats: list[Sitter]  # from the dealer's left
    name: str = ""  # of a house's own game
    pot: int = 0  # left by the deal before
    table: tuple[Card, ...] = ()  # stacked
    decks: list[str] = field(default_factory=list)  # each shuffle from the top, with no spaces

    @property
    def person(self) -> Sitter:
        return next(each for each in self.seats if not each.style)

    @property
    def stack(self) -> Stack:
        def chance_where_unseen(cards: tuple[Card, ...]) -> list[Card | None]:
            return [None if card is UNSEEN else card for card in cards]

        return Stack([chance_where_unseen(each.cards) for each in self.seats], chance_where_unseen(self.table))

    def to_json(self) -> dict[str, Any]:
        def said(**fields: Any) -> dict[str, Any]:
            return {name: value for name, value in fields.items() if value or name == "chips"}

        game = self.rules.game
        return said(
            v=VERSION,
            game=game.written,
            options=write_options(self.rules.options, base=rules_for(game).options),
            name=self.name,
            stakes=self.stakes._asdict(),
            pot=self.pot,
            seats=[said(**vars(each) | {"cards": " ".join(map(str, each.cards))}) for each in self.seats],
            table=" ".join(map(str, self.table)),
            decks=self.decks,
        )


def read_record(given: object) -> Record:
    if isinstance(given, Mapping) and given.get("v", VERSION) != VERSION:
        raise PokerError("bad-request", "This hand comes from a newer edition of the book: update it first.")
    fields = read_fields(given, _RECORD, "A hand")
    rules = _read_rules(json.dumps([fields.get("game"), fields.get("options")]))
    stakes, seats = _read_stakes(fields.get("stakes", {})), _read_list(fields.get("seats"), "The seats", Mapping)
    check_players(rules, len(seats))
    record = Record(
        rules,
        stakes,
        [_read_seat(each, name, stakes) for each, name in zip(seats, NAMES, strict=False)],
        _read_name(fields.get("name", "")),
        read_cents(fields.get("pot", 0), "The pot", "bad-pot", least=0),
        parse_cards(fields.get("table", "")),
        _read_list(fields.get("decks", []), "The decks", str),
    )
    if sum(not each.style for each in record.seats) != 1:
        raise PokerError("bad-request", "Every seat but one needs a style: that one is yours.")
    names = [each.name for each in record.seats]
    if len(set(names)) < len(seats) or (YOU in names and record.person.name != YOU):
        raise PokerError("duplicate-name", "Two players have one name: give each their own.")
    return record


@lru_cache(maxsize=4)  # what opponents remember of a game is kept under its rules, and must last from call to call
def _read_rules(written: str) -> Rules:
    game, options = json.loads(written)
    return rules_for(find_game(game), read_options(options))


def _read_seat(given: object, usual_name: str, stakes: Stakes) -> Sitter:
    fields = read_fields(given, _SEAT, "A seat")
    style = _STYLES.find(fields["style"]) if "style" in fields else ""
    return Sitter(
        _read_name(fields.get("name", "")) or (usual_name if style else GUEST),
        read_cents(fields.get("chips", stakes.stack), "A player's stack", "bad-pot", least=0),
        style,
        parse_cards(fields.get("cards", "")),
        _read_list(fields.get("moves", []), "A player's moves", str),
    )


def _read_stakes(given: object) -> Stakes:
    fields = read_fields(given, _STAKES, "The stakes")
    read = {id: read_cents(cents, "Each of the stakes", "bad-pot", int(id != "raises")) for id, cents in fields.items()}
    stakes = Stakes(**read)
    if stakes.min_bet > stakes.max_bet:
        raise PokerError("conflict", "The smallest bet is more than the largest: change one.")
    return stakes


def _read_name(given: object) -> str:
    if not isinstance(given, str) or len(given) > LONGEST_NAME:
        raise PokerError("bad-request", f"A name is text of up to {LONGEST_NAME} characters, not {quoted(given)}.")
    return printable(given.strip())


def _read_list(given: object, what: str, kind: type) -> list[Any]:
    if not isinstance(given, list) or len(given) > _LONGEST_LIST or not all(isinstance(each, kind) for each in given):
        raise PokerError("bad-request", f"{what} can't be read from {quoted(given)}.")
    return given[:]
