"""Checks of the cards themselves: how many there are, and whether the pack holds them."""

from pokerrules.cards import JOKER, RANK_LETTERS, UNSEEN, Card, rank_plural
from pokerrules.errors import PokerError
from pokerrules.games.position import Position, Seat
from pokerrules.games.races import FIRST_TO_FOUR, HIGHEST_TURNED, turning
from pokerrules.games.rules import Rules, too_few_table_cards
from pokerrules.games.wild_rules import makes_a_pair
from pokerrules.hands.packs import PACKS, copies_in_pack, full_pack
from pokerrules.showdown.limits import MOST_CENTRE_CARDS, MOST_HELD, MOST_ON_THE_TABLE
from pokerrules.words import counted, listed, number


def check_sizes(rules: Rules, position: Position) -> None:
    """Nobody, in or out, has more cards than the game deals."""
    game = rules.game
    most_on_table = MOST_CENTRE_CARDS if rules.has_centre_cards else MOST_ON_THE_TABLE
    if len(position.table) > most_on_table:
        raise PokerError("limit", f"The table has {len(position.table)} cards, and the limit is {most_on_table}.")
    if rules.deal.steps and not rules.has_centre_cards and len(position.table) > _table_size(rules):
        raise _wrong_table(rules, position)
    if game.ranking == FIRST_TO_FOUR:
        return
    for seat in position.seats:
        if len(seat.cards) > MOST_HELD:
            raise PokerError(
                "limit", f"{seat.name} has {len(seat.cards)} cards, and the limit is {MOST_HELD}.", [seat.name]
            )
    if rules.deal.steps:
        most = rules.deal.most_held - _spared(rules, position)
        if over := [seat for seat in position.seats if len(seat.cards) > most + _earned(rules, seat)]:
            raise _wrong_count(rules, position, over)


def check_pack(rules: Rules, position: Position) -> None:
    places: dict[Card, list[Seat | str]] = {}
    for seat in position.seats:
        for card in seat.cards:
            places.setdefault(card, []).append(seat)
    for card in position.table:
        places.setdefault(card, []).append("on the table")
    if position.common:
        places.setdefault(position.common, []).append("as the common card")

    copies = copies_in_pack(rules.options)
    for card, found in places.items():
        if card is not UNSEEN and len(found) > copies[card]:
            raise _too_many(rules, card, found, copies[card])
    if (dealt := sum(map(len, places.values()))) > (size := len(full_pack(rules.options))):
        raise PokerError(
            "card-count", f"These hands hold {dealt} cards, but the pack has only {size}: leave a player out."
        )


def _too_many(rules: Rules, card: Card, found: list[Seat | str], copies: int) -> PokerError:
    names = list(dict.fromkeys(place.name for place in found if isinstance(place, Seat)))
    where = listed(dict.fromkeys(f"in {place.name}'s hand" if isinstance(place, Seat) else place for place in found))
    called = "joker" if card is JOKER else f"{card.symbol} ({card})"
    if copies:
        times = "twice" if len(found) == 2 else f"{number(len(found))} times"
        message = f"The {called} appears {times}, {where}, but the pack has only {number(copies)}: check the cards."
        return PokerError("duplicate-card", message, names, [card])
    advice = "add one with the option jokers" if card is JOKER else "check the card, or the option pack"
    message = f"The {called} {where} is not in this {PACKS[rules.options.pack].name}: {advice}."
    return PokerError("not-in-pack", message, names, [card])


def check_complete(rules: Rules, position: Position, left: tuple[Seat, ...]) -> None:
    """At a showdown the table and the hands still in are whole, with no unseen card that could matter."""
    if len(position.table) < _table_size(rules):
        raise _wrong_table(rules, position)
    if not rules.deal.steps:
        _check_free_deal(rules, position, left)
    elif rules.deal.faces:
        whole = len(rules.deal.faces) - _spared(rules, position)
        if wrong := [seat for seat in left if not whole <= len(seat.cards) <= whole + _earned(rules, seat)]:
            raise _wrong_count(rules, position, wrong)
    _check_seen(rules, position, left)
    if rules.game.ranking == FIRST_TO_FOUR:
        _check_gathered(position, left)


def _check_free_deal(rules: Rules, position: Position, left: tuple[Seat, ...]) -> None:
    two_and_three = rules.options.use == "two-and-three"
    if two_and_three and len(position.table) < 3:
        raise too_few_table_cards(rules.game, len(position.table))
    fewest = 2 if two_and_three else max(1, rules.options.hand_size - len(position.table))
    if short := [seat for seat in left if len(seat.cards) < fewest]:
        message = f"{_have(short)}, but a hand needs at least {number(fewest)} here: add the rest, or mark it folded."
        raise PokerError("card-count", message, [seat.name for seat in short])


def _check_seen(rules: Rules, position: Position, left: tuple[Seat, ...]) -> None:
    if rules.game.ranking == HIGHEST_TURNED:
        unseen = [left[turn.player] for turn in turning([seat.cards for seat in left]) if turn.card is UNSEEN]
    else:
        unseen = [seat for seat in left if UNSEEN in seat.cards]
    if names := list(dict.fromkeys(seat.name for seat in unseen)):
        message = (
            f"An unseen card (??) could decide this: enter every card for {listed(names)}, or mark the hand folded."
        )
        raise PokerError("unknown-card", message, names, [UNSEEN])
    table = position.table
    if rules.has_centre_cards:
        table = table[-1:] if position.wild_now is None else ()
    if UNSEEN in (*table, position.common) and not is_bust(rules, position):
        raise PokerError(
            "unknown-card", "An unseen card (??) on the table could decide this: enter it.", cards=[UNSEEN]
        )


def is_bust(rules: Rules, position: Position) -> bool:
    """Whether the extra hand beats everyone who held."""
    return any(RANK_LETTERS[card.rank] == rules.game.bust_rank for card in position.table)


def _check_gathered(position: Position, left: tuple[Seat, ...]) -> None:
    holders: dict[int, Seat] = {}
    for seat in position.seats:
        for card in seat.cards:
            if card.rank and (first := holders.setdefault(card.rank, seat)) is not seat:
                both = f"{first.name} and {seat.name} both hold {rank_plural(card.rank)}"
                message = f"{both}, but a rank goes to one player: check the cards."
                raise PokerError("bad-request", message, [first.name, seat.name], [card])
    if empty := [seat for seat in left if not seat.cards]:
        raise PokerError(
            "card-count", f"{_have(empty)}: enter them, or leave the hand out.", [seat.name for seat in empty]
        )
    fours = [seat for rank, seat in holders.items() for _ in range(sum(card.rank == rank for card in seat.cards) - 3)]
    if len(fours) != 1 or fours[0].folded:
        names = list(dict.fromkeys(seat.name for seat in fours or left))
        message = (
            f"The game ends at the first four of a kind, so one player still in has exactly one: check {listed(names)}."
        )
        raise PokerError("card-count", message, names)


def _table_size(rules: Rules) -> int:
    return rules.deal.total("table") + rules.deal.total("extra-hand")


def _spared(rules: Rules, position: Position) -> int:
    return bool(position.common) and rules.deal.has_common_card


def _earned(rules: Rules, seat: Seat) -> int:
    """The most extra cards that this player can have earned."""
    if not rules.game.bonus_rank:
        return 0
    shown = seat.up_cards if "u" in rules.deal.faces else seat.cards
    return sum(card is UNSEEN or RANK_LETTERS[card.rank] == rules.game.bonus_rank for card in shown)


def _have(seats: list[Seat]) -> str:
    return listed(f"{seat.name} has {counted(len(seat.cards), 'card')}" for seat in seats)


def _wrong_count(rules: Rules, position: Position, seats: list[Seat]) -> PokerError:
    whole = number(len(rules.deal.faces) - _spared(rules, position))
    whole += " besides the common card" if _spared(rules, position) else ""
    whole += f", and one more for each {rules.game.bonus_rank} face up" if rules.game.bonus_rank else ""
    message = f"{_have(seats)}, but a hand of {rules.game.name} ends with {whole}: check the cards, or who folded."
    return PokerError("card-count", message, [seat.name for seat in seats])


def _wrong_table(rules: Rules, position: Position) -> PokerError:
    has, needs = counted(len(position.table), "card"), counted(_table_size(rules), "table card")
    advice = "check the table"
    if rules.game.bust_rank:
        advice = "they are the extra hand"
    elif rules.mechanism.trigger is makes_a_pair:
        advice = "centre cards need the option centre-card"
    return PokerError("card-count", f"The table has {has}, but {rules.game.name} has {needs}: {advice}.")
