"""Checks of the cards themselves: how many there are, and whether the pack holds them."""

from collections import Counter
from dataclasses import replace

from pokerrules.basics.cards import JOKER, UNSEEN, Card
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import counted, listed, number
from pokerrules.games.misfits import too_few_table_cards
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import PACKS, copies_in_pack, full_pack
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.exposed import shown
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.shares import Share
from pokerrules.parts.steps import MOST_HELD
from pokerrules.showdown.limits import MOST_CENTRE_CARDS, MOST_ON_THE_TABLE


def check_sizes(rules: Rules, position: Position) -> None:
    """Nobody, in or out, has more cards than the game deals."""
    deal = rules.deal
    most_on_table = MOST_CENTRE_CARDS if rules.has_centre_cards else max(MOST_ON_THE_TABLE, rules.table_size)
    if len(position.table) > most_on_table:
        raise PokerError("limit", f"The table has {len(position.table)} cards, and the limit is {most_on_table}.")
    if (deal.steps or rules.layout.rows) and not rules.has_centre_cards and len(position.table) > rules.table_size:
        raise _wrong_table(rules, position)
    if deal.grows:
        return
    for seat in position.seats:
        if len(seat.cards) > MOST_HELD:
            raise PokerError(
                "limit", f"{seat.name} has {len(seat.cards)} cards, and the limit is {MOST_HELD}.", [seat.name]
            )
    if deal.steps:
        most = deal.most_held - _spared(rules, position)
        if over := [seat for seat in position.seats if len(seat.cards) > most + _earned(rules, seat)]:
            raise _wrong_count(rules, position, over)


def check_pack(rules: Rules, position: Position) -> None:
    if position.may_share and len(position.seats) > 1:
        for seat in position.seats:
            check_pack(rules, replace(position, seats=(seat,)))
        return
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
            "card-count", f"These hands hold {dealt} cards, but the deck has only {size}: leave a player out."
        )


def _too_many(rules: Rules, card: Card, found: list[Seat | str], copies: int) -> PokerError:
    names = list(dict.fromkeys(place.name for place in found if isinstance(place, Seat)))
    where = listed(dict.fromkeys(f"in {place.name}'s hand" if isinstance(place, Seat) else place for place in found))
    called = "joker" if card is JOKER else card.name if card.is_bare else f"{card.symbol} ({card})"
    if copies:
        times = "twice" if len(found) == 2 else f"{number(len(found))} times"
        message = f"The {called} appears {times}, {where}, but the deck has only {number(copies)}: check the cards."
        return PokerError("duplicate-card", message, names, [card])
    advice = "add one with the option jokers" if card is JOKER else "check the card, or the option pack"
    message = f"The {called} {where} is not in this {PACKS[rules.options.pack].name}: {advice}."
    return PokerError("not-in-pack", message, names, [card])


def check_complete(rules: Rules, position: Position, now: Now, left: tuple[Seat, ...]) -> None:
    """At a showdown the table and the hands still in are whole, with no unseen card that could matter."""
    if len(position.table) < rules.table_size and (left or rules.recipe.dummy or position.table):
        raise _wrong_table(rules, position)
    if rules.deal.steps:
        _check_whole(rules, position, now, left)
    elif not now.dead:
        for share in rules.shares:
            _check_free_deal(rules, share, position, left)
    _check_seen(rules, position, now, left)
    for share in rules.shares:
        share.ranking.check(position, left)


def _check_whole(rules: Rules, position: Position, now: Now, left: tuple[Seat, ...]) -> None:
    """Only dead cards may be left out, and only as many as the pack has that are not listed."""
    deal = rules.deal
    whole = len(deal.faces) - _spared(rules, position)
    wrong = [seat for seat in left if len(seat.cards) > whole + _earned(rules, seat) and not deal.grows]
    short = [seat for seat in left if len(seat.cards) < whole - deal.may_not_come]
    if wrong or (short and sum(whole - len(seat.cards) for seat in short) > _unlisted(rules, position, now.dead)):
        raise _wrong_count(rules, position, [seat for seat in left if seat in wrong + short])
    if not rules.faces_matter:
        return
    follows = rules.takes_wild_now and position.wild_now is None
    is_mixed = len(set(deal.faces)) > 1
    if names := [seat.name for seat in short if follows or (seat.guessed_down and is_mixed)]:
        advice = "list the dead cards too" + ", or put the face-down cards in brackets" * (not follows)
        raise PokerError("card-count", f"It matters here how the cards of {listed(names)} lay: {advice}.", names)
    if names := [seat.name for seat in left if seat not in short and not _lies_as_dealt(rules, seat)]:
        message = (
            f"The brackets of {listed(names)} don't match a whole hand of {rules.game.name}: check what is face down."
        )
        raise PokerError("bad-request", message, names)


def _lies_as_dealt(rules: Rules, seat: Seat) -> bool:
    faces, up = rules.deal.faces, len(seat.up_cards)
    return faces.count("u") <= up and (rules.deal.grows or up <= len(faces.replace("d", "")) + _earned(rules, seat))


def _unlisted(rules: Rules, position: Position, ranks: tuple[int, ...]) -> int:
    listed_cards = Counter([*position.table, *(card for seat in position.seats for card in seat.cards)])
    return sum(count for card, count in (copies_in_pack(rules.options) - listed_cards).items() if card.rank in ranks)


def _check_free_deal(rules: Rules, share: Share, position: Position, left: tuple[Seat, ...]) -> None:
    size, table = share.ranking.size, max(map(len, share.table_lines(position)))
    counts = [count for count in share.own or range(1, size + 1) if count + table >= size]
    if share.own and not counts:
        if rules.options.use == "two-and-three":
            raise too_few_table_cards(rules.game, table)
        raise PokerError(
            "card-count", f"The table has {counted(table, 'card')}, too few for {share.name}: add the rest."
        )
    fewest = min(counts, default=0) if share.source != "hole" else 0
    if short := [seat for seat in left if len(seat.cards) < fewest]:
        message = f"{_have(short)}, but a hand needs at least {number(fewest)} here: add the rest, or mark it folded."
        raise PokerError("card-count", message, [seat.name for seat in short])


def _check_seen(rules: Rules, position: Position, now: Now, left: tuple[Seat, ...]) -> None:
    needed = rules.shares[0].ranking.needed(left)
    if names := list(dict.fromkeys(seat.name for seat, card in needed if card is UNSEEN)):
        message = (
            f"An unseen card (??) could decide this: enter every card for {listed(names)}, or mark the hand folded."
        )
        raise PokerError("unknown-card", message, names, [UNSEEN])
    table = () if rules.has_centre_cards else position.table
    if UNSEEN in (*table, position.common) and not now.pot_stays:
        raise PokerError(
            "unknown-card", "An unseen card (??) on the table could decide this: enter it.", cards=[UNSEEN]
        )


def _spared(rules: Rules, position: Position) -> int:
    return bool(position.common) and rules.deal.has_common_card


def _earned(rules: Rules, seat: Seat) -> int:
    """The most extra cards that this player can have earned."""
    if not rules.earners:
        return 0
    return sum(card is UNSEEN or card in rules.earners for card in shown(rules.deal, seat))


def _have(seats: list[Seat]) -> str:
    return listed(f"{seat.name} has {counted(len(seat.cards), 'card')}" for seat in seats)


def _wrong_count(rules: Rules, position: Position, seats: list[Seat]) -> PokerError:
    whole = "at least " * rules.deal.grows + number(len(rules.deal.faces) - _spared(rules, position))
    whole += " besides the common card" if _spared(rules, position) else ""
    earners = [each.one for each in rules.effects if not each.triggers.isdisjoint(rules.earners)]
    whole += f", and one more for each {listed(dict.fromkeys(earners), 'or')} face up" if earners else ""
    whole += " in this round" * bool(rules.recipe.rounds)
    advice = "check the cards" + ", or who folded" * rules.may_fold
    message = f"{_have(seats)}, but a hand of {rules.game.name} ends with {whole}: {advice}."
    return PokerError("card-count", message, [seat.name for seat in seats])


def _wrong_table(rules: Rules, position: Position) -> PokerError:
    has, needs = counted(len(position.table), "card"), counted(rules.table_size, "table card")
    advice = "check the table"
    if rules.deal.total("extra-hand"):
        advice = "they are the extra hand"
    elif any("centre-card" in each.heeds for each in rules.effects):
        advice = "center cards need the option centre-card"
    return PokerError("card-count", f"The table has {has}, but {rules.game.name} has {needs}: {advice}.")
