"""The checker at table/: its form, its verdicts and its links."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pokerrules.basics.card_text import read_cards
from pokerrules.basics.cards import RANK_LETTERS, UNSEEN
from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import folded
from pokerrules.basics.words import listed
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import holding
from pokerrules.hands.showing import showing
from pokerrules.hands.wild import FIXED
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import read_options
from pokerrules.parts.position import Position, Seat
from pokerrules.showdown.card_checks import check_pack
from pokerrules.showdown.explain_wild import explain_wild_now
from pokerrules.showdown.json_text import read_json
from pokerrules.showdown.request import read_request
from pokerrules.showdown.settle import Outcome
from pokerrules.showdown.verdict import outcome_of, verdict_of
from pokerrules.views.form import Json, entries_of, form_of, seat_entry, wild_answer
from pokerrules.views.verdict import headline, verdict_view

# The modules of house/ and play/ are imported where they are used: the first verdict needs none of them.

# A refusal names fields, options and plain card forms for programmers. A host sees cards and buttons.
_FOR_A_HOST = {
    r" \((?:wild_now|named|\?\?|[2-9TJQKA][cdhs])\)": "",
    "all_in": "all-in",
    "with the option jokers": "under Variations",
    "the option pack": "the pack under Variations",
}

# Whoever follows a link did not write it, and can mend none of its fields.
_DAMAGED = "This link is damaged or cut short. Ask for it to be sent again."
_ODD_RULES = "This link asks for rules that the book can't play. Ask for it to be sent again."
_FOR_A_GUEST = {
    "unknown-game": "This link names a game that is not in this book.",
    "bad-option": _ODD_RULES,
    "conflict": _ODD_RULES,
    "limit": "This link holds more than the checker can take.",
}


def settle(request: Any) -> Json:
    """`json` is what `pokerrules judge --json` prints, for a refusal too. `unopposed`: all but one are out."""
    try:
        outcome = outcome_of(request)
    except PokerError as error:
        return _refusal(error)
    has_pot = _gives_pot(request)
    return {
        "json": json.dumps(verdict_of(outcome).to_json()),
        "headline": headline(outcome),
        "html": verdict_view(outcome, pot=has_pot, words_first=True),
        "unopposed": len(outcome.left) == 1 and outcome.owes is None,
        "request": request,
        "next": _next_hand(outcome, has_pot),
    }


def link(text: str) -> Json:
    """A link's request, judged as it stands, and as the form would hold it if it can be read at all."""
    try:
        request = _linked_request(text)
        rules, position = read_request(request)
    except PokerError as error:
        answer = _refusal(error)
        answer["fault"]["message"] = _FOR_A_GUEST.get(error.code, _DAMAGED)
        return {"answer": answer, "sheet": None}
    has_pot = _gives_pot(request) or any(seat.all_in for seat in position.seats)
    sheet = {
        "game": rules.game.id,
        "options": _asked(rules),
        "seats": [seat_entry(seat) for seat in position.seats],
        "table": entries_of(position.table),
        "common": position.common and entries_of((position.common,)),
        "wild": "cards"
        if position.wild_now is None and rules.takes_wild_now and not rules.now(Position(())).wild
        else position.wild_now,
        "pot": position.pot if has_pot else None,
        "chip": position.chip if has_pot else None,
    }
    return {"answer": settle(request), "sheet": sheet, "form": form_of(rules)}


def others(request: Any) -> list[Json]:
    """Tables that would rule otherwise. `options` are all of such a table's, and `change` the one that differs."""
    from pokerrules.house.other_tables import other_tables

    return [
        {"words": other.words, "change": {other.id: other.value}, "options": _asked(other.outcome.rules)}
        for other in other_tables(outcome_of(request))
    ]


def form(game: str, options: Any) -> Json:
    """The form for any rules; in `terms` their gist, and in `called` how they differ from the book's."""
    from pokerrules.house.summary import differences_in_words
    from pokerrules.views.calls import terms_of

    rules = _rules(game, options)
    return form_of(rules) | {"terms": terms_of(rules), "called": differences_in_words(rules)}


def settings(game: str, options: Any) -> Json:
    """What a dealer may call in this game, with the options in their plain form."""
    from pokerrules.views.calls import calls_of

    rules = _rules(game, options)
    return {"options": _asked(rules), "calls": calls_of(rules)}


def wild(request: Any) -> Json:
    """What is wild part-way through a deal. `due` is "table" when the next card goes to the middle."""
    rules, position = read_request(request)
    check_pack(rules, position)
    now = rules.now(position)
    waiting = any(each.waiting for each in now.upshots)
    if rules.has_centre_cards and waiting:
        return {"sign": "?", "why": "A pair shows: deal a card to the centre.", "due": "table"}
    if unknown := _why_unknown(now):
        return {"sign": "Not known", "why": unknown, "due": None}
    entries = list(dict.fromkeys([*now.wild, *(entry for entry in rules.always_wild if entry in FIXED)]))
    why = " ".join(explain_wild_now(rules, now)) + " The next one, if there is one, is wild." * waiting
    return {"sign": wild_answer(entries)["sign"], "why": why, "due": None}


def doubt(request: Any) -> str | None:
    """Where the host says what is wild, and the up cards of everyone dealt in plainly say something else."""
    rules, position = read_request(request)
    now = rules.now(replace(position, wild_now=None))
    differences = {*now.wild} ^ {*(position.wild_now or ())}
    if _why_unknown(now) or differences <= {*rules.always_wild}:
        return None
    return f"The cards that you tracked say otherwise. {' '.join(explain_wild_now(rules, now))}"


def turning(request: Any, turner: int) -> Json:
    """Where players turn their own cards, and the seat `turner` did so last: who leads, and which seat is `due`."""
    rules, position = read_request(request)
    check_pack(rules, position)
    seats = position.seats
    round_the_table = [at % len(seats) for at in range(turner + 1, turner + 1 + len(seats))]
    still_in = [at for at in round_the_table if not seats[at].folded]
    hands = {at: hand for at in still_in if (hand := _showing(rules, position, seats[at]))}
    leader = max(hands, key=lambda at: hands[at].strength, default=None)  # the turner comes last, so loses a tie
    ranks = [[RANK_LETTERS[card.rank] for card in seat.cards] for seat in seats]
    have_more = [
        at
        for at in still_in
        if len(ranks[at]) < len(rules.deal.faces) + sum(card in rules.earners for card in seats[at].cards)
    ]
    why = "" if leader is None else f"{seats[leader].name} leads: {hands[leader].name}."
    if any(card in each.triggers for card in seats[turner].cards[-1:] for each in rules.effects if each.takes_wild_now):
        why = f"{seats[turner].name} may change a wild rank: tap the one that goes."
    return {"why": why, "due": min(have_more, key=lambda at: (at == leader, at != turner), default=None)}


def cards(text: str) -> list[Json]:
    return entries_of(*read_cards(text))


def _linked_request(text: str) -> Any:
    """A link in a message may take in the punctuation that follows it."""
    try:
        return read_json(text)
    except PokerError:
        request, brace, rest = text.rpartition("}")
        if not any(sign.isalnum() for sign in rest):
            with suppress(PokerError):
                return read_json(request + brace)
        raise


def _why_unknown(now: Now) -> str | None:
    if unseen_by := [name for each in now.upshots for name in each.unseen_by]:
        return f"It depends on an up card that nobody saw. Tap it in for {listed(unseen_by)} if you can."
    return (
        "It depends on the top centre card, which nobody saw."
        if any(UNSEEN in each.cards for each in now.upshots)
        else None
    )


def _rules(game: str, options: Any) -> Rules:
    from pokerrules.house.advice import playable

    found, asked = find_game(game), read_options(options)
    try:
        return rules_for(found, asked)
    except PokerError:
        return playable(found, asked)  # which refuses too, in a player's words


def _showing(rules: Rules, position: Position, seat: Seat) -> Hand | None:
    turned = [card for card in seat.cards if card is not UNSEEN]
    wild = rules.wild_for_all(rules.now(position))
    return showing(holding(turned, wild, rules.options.joker != "wild", seat.unpaid), rules.options)


def _asked(rules: Rules) -> Json:
    return write_options(rules.options, base=rules_for(rules.game).options)


def _gives_pot(request: Json) -> bool:
    return any(folded(field) == "pot" and value is not None for field, value in request.items())


def _next_hand(outcome: Outcome, has_pot: bool) -> Json:
    """Where losers pay in, the game goes on under one dealer until the pot is empty."""
    pot = outcome.carried + sum((outcome.owes or {}).values())
    is_known = has_pot or not outcome.carried
    return {"pot": pot if pot and is_known else None, "dealStays": bool(pot) and outcome.owes is not None}


def _refusal(error: PokerError) -> Json:
    message = error.message
    for pattern, words in _FOR_A_HOST.items():
        message = re.sub(pattern, words, message)
    at_fault = {"players": error.players, "cards": [card.text for card in error.cards]}
    return {"json": json.dumps(error.to_json()), "fault": {"code": error.code, "message": message, **at_fault}}
