"""Reading a request into rules and a position, and writing one back."""

import unicodedata
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pokerrules.basics.card_text import Reader, read_cards
from pokerrules.basics.cards import RANK_LETTERS, Card, rank_of, write_cards
from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import Names
from pokerrules.basics.words import listed, quoted
from pokerrules.games.catalogue import Called, as_called
from pokerrules.games.game import CUSTOM
from pokerrules.games.rules import Rules, rules_for
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import RANK_NAMES, YES_OR_NO, read_cents, read_options, read_wild
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.parts.series import MOST_COUNTERS
from pokerrules.parts.steps import MOST_HELD
from pokerrules.showdown.faces import faces_down
from pokerrules.showdown.hand_text import Said, read_hand, whole_hands
from pokerrules.showdown.laid_down import as_laid_down, may_be_laid_down
from pokerrules.showdown.limits import LONGEST_NAME, MOST_PLAYERS
from pokerrules.showdown.stakes import with_stakes
from pokerrules.showdown.table_text import read_table


class Showdown(NamedTuple):
    rules: Rules
    position: Position


def field_names(kind: str, *names: str) -> Names[str]:
    return Names(kind, "bad-request", [(name, [name]) for name in names])


REQUEST_FIELDS = ("game", "options", "players", "table", "common", "wild_now", "pot", "chip", "round")
PLAYER_FIELDS = ("name", "cards", "folded", "declare", "unpaid", "named", "all_in", "put_in", "legs", "lives", "bet")
_REQUEST = field_names("a field of a request", *REQUEST_FIELDS)
_PLAYER = field_names("a field of a player", *PLAYER_FIELDS)
_ANY = range(MOST_HELD + 1)  # a player who folded may have any number of cards
_OTHER_DECLARATIONS = {"high": ("hi",), "low": ("lo",), BOTH: ("both ways", "piggy", "pig", "high-low")}


def read_request(request: object, *, needs_suits: bool = True) -> Showdown:
    """A deal at any stage, card for card. A rank with no suit, where allowed, gets a stand-in and `is_bare`."""
    return _read(request, needs_suits, is_over=False)


def read_showdown(request: object) -> Showdown:
    """A deal that is over, for `decide`: a hand may lack suits, be only the cards laid down, or be named."""
    return _read(request, needs_suits=False, is_over=True)


def _read(request: object, needs_suits: bool, is_over: bool) -> Showdown:
    """Each field is read and checked by itself; `checks.py` asks whether the game could have dealt them together."""
    fields = read_fields(request, _REQUEST, "A request")
    called = as_called(fields.get("game", CUSTOM))
    options = {**called.options, **read_options(fields.get("options"))}
    players = _read_players(fields.get("players"))
    rules = rules_for(called.game, options)
    read = partial(read_cards, has_jokers=bool(rules.options.jokers), needs_suits=needs_suits)
    table = read_table(fields.get("table", ""), rules.layout, read)
    common = _read_common(fields.get("common", ""), read)
    counts = whole_hands(rules, len(table)) if is_over else None
    hands = [
        read_hand(each.get("cards", ""), each["name"], read, _ANY if is_over and _has_folded(each) else counts)
        for each in players
    ]
    held = [hand for player, hand in zip(players, hands, strict=True) if not _has_folded(player)]
    rules = _round_of(_in_its_form(rules, options, hands, bool(common)), fields.get("round"), held, hands)
    assumed = _taken_as(fields["game"], called, rules) if called.names_a_split else []
    assumed += [hand.assumed for hand in held if hand.assumed]
    if names := [hand.called for hand in held if hand.called]:
        from pokerrules.showdown.named_hands import calling_freaks

        rules, said = calling_freaks(rules, names)
        assumed += said
    sizes = [len(hand.cards) for hand in held if not hand.called]
    laid = is_over and not table and may_be_laid_down(rules, sizes, bool(names))
    seats = tuple(_read_seat(rules, *each, read, bool(common), laid) for each in zip(players, hands, strict=True))
    rows = (table, filter(None, [common]), *(seat.cards + seat.unpaid for seat in seats))
    has_bare = any(card.is_bare for cards in rows for card in cards)
    position = Position(
        seats=seats,
        table=table,
        common=common,
        wild_now=tuple(read_wild(fields["wild_now"], "In wild_now, ", "bad-request")) if "wild_now" in fields else None,
        pot=read_cents(fields.get("pot", Position.pot), "The pot", "bad-pot"),
        chip=read_cents(fields.get("chip", Position.chip), "The chip", "bad-pot"),
        is_loose=has_bare or bool(names),
        assumed=tuple(assumed),
    )
    position = as_laid_down(rules, position) if laid else position
    if has_bare:
        from pokerrules.showdown.stand_ins import with_stand_ins

        position = with_stand_ins(rules, position)
    return Showdown(rules, with_stakes(rules, position, "pot" in fields) if position.has_stakes else position)


def _taken_as(name: str, called: Called, rules: Rules) -> list[str]:
    """Told from the rules in play: an option outranks the name, and a game with no showdown has nothing to split."""
    meant, low = called.game.name, rules.poker_share("low")
    if "split" in called.options:
        kept = [share.name for share in rules.shares]
        lost = [share.name for share in rules_for(called.game).shares[1:] if share.name not in kept]
        meant += ", which has no halves" if rules.is_race else f", played for {listed(kept)}"
        meant += f", with no half for {listed(lost)}" if lost else ""
    return [f"{quoted(name)} is taken to mean {meant}.", *(low.ranking.rules if low else ())]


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


def _in_its_form(rules: Rules, options: dict[str, Any], hands: list[Said], common: bool) -> Rules:
    """Where a game may be draw or stud and nobody says which, up cards, long hands or a common card show stud."""
    if rules.options.form is None and any("form" in form.when for form in rules.game.forms):
        stud = rules_for(rules.game, options, {"form": "stud"})
        if common and stud.deal.has_common_card:
            return stud
        for cards, down in (hand.typed for hand in hands):
            if (down and not all(down)) or rules.deal.most_held < len(cards) <= stud.deal.most_held:
                return stud
    return rules


def _round_of(rules: Rules, given: object, held: list[Said], hands: list[Said]) -> Rules:
    """Unless given, the holders' number of cards says; or the others', if nobody held. Names alone say the last."""
    if given is not None:
        if not rules.recipe.rounds:
            raise PokerError("bad-request", f"Leave out round: a deal of {rules.game.name} has only one showdown.")
        return rules.rounds[_read_count(given, "The round", 1, len(rules.rounds)) - 1]
    if not rules.recipe.rounds or (held and all(hand.called for hand in held)):
        return rules
    count = max(len(hand.cards) for hand in held or hands)
    return min(rules.rounds, key=lambda each: (len(each.deal.faces) < count, abs(len(each.deal.faces) - count)))


def _has_folded(player: dict[str, Any]) -> bool:
    said = player.get("folded", "")
    return said != "" and said is not False and YES_OR_NO.find(said, f"For whether {player['name']} folded, ")


def _read_count(given: object, what: str, least: int, most: int = MOST_COUNTERS) -> int:
    count = int(given) if isinstance(given, str) and given.strip().isdecimal() and len(given) < 10 else given
    if isinstance(count, bool) or not isinstance(count, int | float) or count not in range(least, most + 1):
        raise PokerError("bad-request", f"{what} must be from {least} to {most}, not {quoted(given)}.")
    return int(count)


def _read_common(given: object, read: Reader) -> Card | None:
    cards = read(given, "For the common card, ").cards
    if len(cards) > 1:
        raise PokerError("card-count", f"There is only one common card, but {len(cards)} are given.", cards=cards)
    return cards[0] if cards else None


def _read_seat(rules: Rules, player: dict[str, Any], hand: Said, read: Reader, common: bool, laid: bool) -> Seat:
    """Brackets in a hand that is `laid` down needn't match the deal."""
    name = player["name"]
    given = {field: value for field, value in player.items() if value != "" and value is not False}
    named = RANK_NAMES.find(given["named"], f"For {name}'s named rank, ") if "named" in given else None
    unpaid = read(given["unpaid"], f"In {name}'s unpaid cards, ").cards if "unpaid" in given else ()
    folded, marks = _has_folded(player), hand.typed.down
    down = marks if marks and laid and not folded else faces_down(rules, name, hand.typed, common, unpaid)
    return Seat(
        name,
        hand.cards,
        down,
        folded=folded,
        declare=_declarations(rules).find(given["declare"], f"For {name}, ") if "declare" in given else None,
        unpaid=unpaid,
        named=rank_of(named) if named else None,
        all_in=read_cents(given["all_in"], f"{name}'s all_in", "bad-pot") if "all_in" in given else None,
        put_in=read_cents(given["put_in"], f"What {name} put in", "bad-pot", 0) if "put_in" in given else None,
        legs=_read_count(given.get("legs", 0), f"{name}'s legs", 0),
        lives=_read_count(given["lives"], f"{name}'s lives", 1) if "lives" in given else None,
        bet=read_cents(given["bet"], f"{name}'s bet", "bad-pot") if "bet" in given else None,
        called="" if folded else hand.called,
        is_offsuit=hand.is_offsuit,
        guessed_down=down != marks,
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
    tells_the_round = any(seat.cards and not (seat.folded or seat.called) for seat in position.seats)
    request = {
        "game": rules.game.written,
        "options": write_options(rules.options, base=rules_for(rules.game).options) or None,
        "players": [_write_seat(rules, seat) for seat in position.seats],
        "table": write_cards(position.table) or None,
        "common": position.common and position.common.text,
        "wild_now": None if position.wild_now is None else list(position.wild_now),
        "pot": None if position.pot == Position.pot and not position.has_stakes else position.whole_pot,
        "chip": None if position.chip == Position.chip else position.chip,
        "round": len(rules.rounds) if rules.recipe.rounds and not tells_the_round else None,
    }
    return {field: value for field, value in request.items() if value is not None}


def _write_seat(rules: Rules, seat: Seat) -> dict[str, Any]:
    extras = {
        "folded": seat.folded,
        "declare": seat.declare,
        "unpaid": write_cards(seat.unpaid),
        "named": seat.named and RANK_LETTERS[seat.named],
        "all_in": seat.put_in is None and seat.all_in,
        "legs": seat.legs,
        "lives": seat.lives,
        "bet": seat.bet,
    }
    faces = rules.deal.faces_of(len(seat.cards))
    needs_no_marks = all(seat.down) and "u" not in faces
    cards = write_cards(seat.cards, None if needs_no_marks else seat.down)
    if rules.deal.steps and not rules.is_race and not any(seat.down) and faces.strip("u"):  # or some would read as down
        cards = f"[] {cards}"
    written = {"name": seat.name, "cards": seat.called or cards + " offsuit" * seat.is_offsuit}
    stake = {} if seat.put_in is None else {"put_in": seat.put_in}
    return written | {field: value for field, value in extras.items() if value} | stake
