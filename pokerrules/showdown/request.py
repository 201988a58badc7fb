"""Reading a request into rules and a position, and writing one back."""

import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from pokerrules.basics.card_text import Typed, read_cards
from pokerrules.basics.cards import RANK_LETTERS, Card, rank_of, write_cards
from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import quoted
from pokerrules.games.catalogue import find_game, options_in_name
from pokerrules.games.game import CUSTOM, Game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import RANK_NAMES, YES_OR_NO, read_cents, read_options, read_wild
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.parts.series import MOST_COUNTERS
from pokerrules.showdown.faces import faces_down
from pokerrules.showdown.limits import LONGEST_NAME, MOST_PLAYERS
from pokerrules.showdown.table_text import read_table


class Showdown(NamedTuple):
    rules: Rules
    position: Position


def field_names(kind: str, *names: str) -> Names[str]:
    return Names(kind, "bad-request", [(name, [name]) for name in names])


REQUEST_FIELDS = ("game", "options", "players", "table", "common", "wild_now", "pot", "chip")
PLAYER_FIELDS = ("name", "cards", "folded", "declare", "unpaid", "named", "all_in", "legs", "lives", "bet")
_REQUEST = field_names("a field of a request", *REQUEST_FIELDS)
_PLAYER = field_names("a field of a player", *PLAYER_FIELDS)
_OTHER_DECLARATIONS = {"high": ("hi",), "low": ("lo",), BOTH: ("both ways", "piggy", "pig", "high-low")}


def read_request(request: object) -> Showdown:
    """Each field is read and checked by itself; `checks.py` asks whether the game could have dealt them together."""
    fields = read_fields(request, _REQUEST, "A request")
    called = fields.get("game", CUSTOM)
    game = find_game(called)
    options = {**options_in_name(called), **read_options(fields.get("options"))}
    players = _read_players(fields.get("players"))
    hands = [read_cards(player.get("cards", ""), f"In {player['name']}'s cards, ") for player in players]
    common = _read_common(fields.get("common", ""))
    rules = _round_of(_rules_for_hands(game, options, hands, bool(common)), players, hands)
    position = Position(
        seats=tuple(_read_seat(rules, player, hand, bool(common)) for player, hand in zip(players, hands, strict=True)),
        table=read_table(fields.get("table", ""), rules.layout),
        common=common,
        wild_now=tuple(read_wild(fields["wild_now"], "In wild_now, ", "bad-request")) if "wild_now" in fields else None,
        pot=read_cents(fields.get("pot", Position.pot), "The pot", "bad-pot"),
        chip=read_cents(fields.get("chip", Position.chip), "The chip", "bad-pot"),
    )
    return Showdown(rules, position)


def read_fields(given: object, names: Names[str], what: str, where: str = "") -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise PokerError("bad-request", f"{what} must be an object with named fields, not {quoted(given)}.")
    fields: dict[str, Any] = {}
    for typed, value in given.items():
        if (name := names.find(typed, where)) in fields:
            raise PokerError("bad-request", f"{where}the field {name} is given twice: keep one.")
        fields[name] = value
    return {name: value for name, value in fields.items() if value is not None}


def _read_players(given: object) -> list[dict[str, Any]]:
    if not isinstance(given, list | tuple) or not given:
        raise PokerError("bad-request", 'A request needs players: a list such as [{"cards": "As Kd Qc Jh Ts"}].')
    if len(given) > MOST_PLAYERS:
        raise PokerError("limit", f"There are {len(given):,} players, and the limit is {MOST_PLAYERS}.")
    players: dict[str, dict[str, Any]] = {}
    for place, player in enumerate(given, 1):
        seat = f"Player {place}"
        called = _read_name(player.get("name") if isinstance(player, Mapping) else None, seat)
        fields = read_fields(player, _PLAYER, seat, f"For {called}, ")
        name = fields["name"] = _read_name(fields.get("name"), seat)
        if players.setdefault(unicodedata.normalize("NFC", name), fields) is not fields:
            raise PokerError("duplicate-name", f"Two players are called {name}: give each their own name.", [name])
    return list(players.values())


def _read_name(name: object, seat: str) -> str:
    if not isinstance(name, str | None):
        raise PokerError("bad-request", f"The name of {seat} must be text, not {quoted(name)}.")
    name = (name or "").strip() or seat
    if len(name) > LONGEST_NAME:
        raise PokerError("limit", f"The name {quoted(name)} is too long: the limit is {LONGEST_NAME} characters.")
    return name


def _rules_for_hands(game: Game, options: dict[str, Any], hands: list[Typed], common: bool) -> Rules:
    """Where a game may be draw or stud and nobody says which, up cards, long hands or a common card show stud."""
    rules = rules_for(game, options)
    if rules.options.form is None and any("form" in form.when for form in game.forms):
        stud = rules_for(game, options, {"form": "stud"})
        if common and stud.deal.has_common_card:
            return stud
        for cards, down in hands:
            if (down and not all(down)) or rules.deal.most_held < len(cards) <= stud.deal.most_held:
                return stud
    return rules


def _round_of(rules: Rules, players: list[dict[str, Any]], hands: list[Typed]) -> Rules:
    """The holders' number of cards says which round it is; or the others', if nobody held."""
    if not rules.recipe.rounds:
        return rules
    held = [len(hand.cards) for player, hand in zip(players, hands, strict=True) if not _has_folded(player)]
    count = max(held or [len(hand.cards) for hand in hands])
    return min(rules.rounds, key=lambda each: (len(each.deal.faces) < count, abs(len(each.deal.faces) - count)))


def _has_folded(player: dict[str, Any]) -> bool:
    said = player.get("folded", "")
    return said != "" and said is not False and YES_OR_NO.find(said, f"For whether {player['name']} folded, ")


def _read_count(given: object, what: str, least: int) -> int:
    count = int(given) if isinstance(given, str) and given.strip().isdecimal() and len(given) < 10 else given
    if isinstance(count, bool) or not isinstance(count, int | float) or count not in range(least, MOST_COUNTERS + 1):
        raise PokerError("bad-request", f"{what} must be from {least} to {MOST_COUNTERS}, not {quoted(given)}.")
    return int(count)


def _read_common(given: object) -> Card | None:
    cards = read_cards(given, "For the common card, ").cards
    if len(cards) > 1:
        raise PokerError("card-count", f"There is only one common card, but {len(cards)} are given.", cards=cards)
    return cards[0] if cards else None


def _read_seat(rules: Rules, player: dict[str, Any], hand: Typed, common: bool) -> Seat:
    name = player["name"]
    given = {field: value for field, value in player.items() if value != "" and value is not False}
    named = RANK_NAMES.find(given["named"], f"For {name}'s named rank, ") if "named" in given else None
    unpaid = read_cards(given["unpaid"], f"In {name}'s unpaid cards, ").cards if "unpaid" in given else ()
    return Seat(
        name,
        hand.cards,
        faces_down(rules, name, hand, common, unpaid),
        folded=_has_folded(player),
        declare=_declarations(rules).find(given["declare"], f"For {name}, ") if "declare" in given else None,
        unpaid=unpaid,
        named=rank_of(named) if named else None,
        all_in=read_cents(given["all_in"], f"{name}'s all_in", "bad-pot") if "all_in" in given else None,
        legs=_read_count(given.get("legs", 0), f"{name}'s legs", 0),
        lives=_read_count(given["lives"], f"{name}'s lives", 1) if "lives" in given else None,
        bet=read_cents(given["bet"], f"{name}'s bet", "bad-pot") if "bet" in given else None,
        guessed_down=hand.down is None,
    )


def _declarations(rules: Rules) -> Names[str]:
    """Where nobody declares, the usual words are read, so that the refusal can say why they are of no use."""
    shares = {share.id: (share.name,) for share in rules.shares} if rules.options.declare else {"high": (), "low": ()}
    ways = {**shares, BOTH: ()}.items()
    return Names(
        "a declaration", "bad-request", [(id, (id, *names, *_OTHER_DECLARATIONS.get(id, ()))) for id, names in ways]
    )


def write_request(rules: Rules, position: Position) -> dict[str, Any]:
    """The plain request for a position, saying no more than it must."""
    request = {
        "game": rules.game.written,
        "options": write_options(rules.options, base=rules_for(rules.game).options) or None,
        "players": [_write_seat(rules, seat) for seat in position.seats],
        "table": write_cards(position.table) or None,
        "common": position.common and position.common.text,
        "wild_now": None if position.wild_now is None else list(position.wild_now),
        "pot": None if position.pot == Position.pot else position.pot,
        "chip": None if position.chip == Position.chip else position.chip,
    }
    return {field: value for field, value in request.items() if value is not None}


def _write_seat(rules: Rules, seat: Seat) -> dict[str, Any]:
    extras = {
        "folded": seat.folded,
        "declare": seat.declare,
        "unpaid": write_cards(seat.unpaid),
        "named": seat.named and RANK_LETTERS[seat.named],
        "all_in": seat.all_in,
        "legs": seat.legs,
        "lives": seat.lives,
        "bet": seat.bet,
    }
    faces = rules.deal.faces_of(len(seat.cards))
    needs_no_marks = all(seat.down) and "u" not in faces
    cards = write_cards(seat.cards, None if needs_no_marks else seat.down)
    if rules.deal.steps and not rules.is_race and not any(seat.down) and faces.strip("u"):  # or some would read as down
        cards = f"[] {cards}"
    return {"name": seat.name, "cards": cards, **{field: value for field, value in extras.items() if value}}
