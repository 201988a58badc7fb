"""The checker at table/: its games and their forms, its verdicts and its links. A `game` is an id or a recipe."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from pokerrules.basics.card_text import read_cards
from pokerrules.basics.cards import Card, bare_card, rank_of
from pokerrules.basics.errors import PokerError
from pokerrules.basics.spelling import folded
from pokerrules.basics.words import capital
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import Rules, rules_for
from pokerrules.parts.option_layers import write_options
from pokerrules.parts.option_text import read_options
from pokerrules.parts.position import Position
from pokerrules.showdown.hand_text import Said, read_hand, whole_hands
from pokerrules.showdown.json_text import read_json
from pokerrules.showdown.laid_down import without_an_idle_table
from pokerrules.showdown.request import read_request, read_showdown
from pokerrules.showdown.uncalled import uncalled_freak
from pokerrules.showdown.verdict import outcome_of, verdict_of
from pokerrules.views.carried import at_stake, next_hand
from pokerrules.views.form import Json, entries_of, form_of, seat_entry
from pokerrules.views.markup import tag
from pokerrules.views.refusals import MISFIT, refusal, refusal_of_link
from pokerrules.views.verdict import headline, pots_view, uncalled_note, verdict_view
from pokerrules.views.wild_question import wild_at_first

# The modules of house/ are imported where they are used: the first verdict in a game of the book needs none of them.


def settle(request: Any, ante: int | None = None, seats: int = 0, freaks: Sequence[str] = ()) -> Json:
    """`json` is what `pokerrules judge --json` prints, for a refusal too. `unopposed`: no two hands are left in.

    So many `seats` each put in the `ante`, in a game that asks for it again. `freaks` are the house's.
    """
    try:
        outcome = outcome_of(request)
    except PokerError as error:
        return refusal(error)
    has_pot = _gives_pot(request) or outcome.position.has_stakes
    freak = uncalled_freak(outcome, freaks)
    return {
        "json": json.dumps(verdict_of(outcome).to_json()),
        "headline": headline(outcome),
        "html": verdict_view(outcome, pot=has_pot, words_first=True, note=freak and uncalled_note(freak.words)),
        "freak": freak and {"change": {"freaks": freak.freaks}, "options": _asked(freak.outcome.rules)},
        "unopposed": len(outcome.left) < 2 and not (outcome.rules.is_guts or outcome.rules.series or outcome.now.void),
        "request": request,
        "next": next_hand(outcome, has_pot, (ante or 0) * seats),
    }


def stakes(request: Any) -> str:
    """What is at stake in a hand that is not yet decided."""
    return at_stake(*read_request(request, needs_suits=False), _gives_pot(request))


def pots(request: Any) -> str:
    """What follows from the stakes, or what they still lack."""
    try:
        return pots_view(read_request(request).position)
    except PokerError as error:
        return tag("p.hint", refusal(error)["fault"]["message"])


def link(text: str) -> Json:
    """A link's request, judged as it stands, and as the form would hold it if it can be read at all."""
    try:
        request = _linked_json(text)
        rules, position = read_showdown(request)
    except PokerError as error:
        return {"answer": refusal_of_link(error), "sheet": None}
    has_pot = _gives_pot(request) or any(
        seat.bet or (seat.all_in and not position.has_stakes) for seat in position.seats
    )
    is_laid = position.is_laid_down
    goes_by_the_cards = position.wild_now is None and rules.takes_wild_now and not (wild_at_first(rules) or is_laid)
    sheet = {
        "game": rules.game.written,
        "options": _asked(rules),
        "seats": [seat_entry(seat, is_laid) for seat in position.seats],
        "laid": is_laid and any(seat.cards for seat in position.seats),
        "table": entries_of(position.table or _turned(rules, position)),
        "common": position.common and entries_of((position.common,)),
        "wild": "cards" if goes_by_the_cards else position.wild_now,
        "pot": position.whole_pot if has_pot else None,
        "chip": position.chip if has_pot or position.has_stakes else None,
        "round": len(rules.rounds) - 1,
    }
    answer = settle(request)
    if (fault := answer.get("fault")) and fault["code"] == "bad-request" and not fault["cards"]:
        fault["message"] = MISFIT  # it names a field, which the form leaves out
    return {"answer": answer, "sheet": sheet, "form": form_of(rules)}


def _turned(rules: Rules, position: Position) -> tuple[Card, ...]:
    """The form asks for a table card that only makes a rank wild, so a link's `wild_now` becomes that card."""
    ranks = [rank_of(entry) for entry in position.wild_now or () if len(entry) == 1]
    is_told = not position.is_laid_down and without_an_idle_table(rules).table_size < rules.table_size == len(ranks)
    return tuple(map(bare_card, ranks)) if is_told else ()


def recipe_link(text: str, options: Any) -> Json:
    """The recipe in a link to an empty form, or else why it is `refused`."""
    try:
        found = find_game(_linked_json(text))
        rules_for(found, read_options(options))
    except PokerError as error:
        return {"refused": refusal_of_link(error)}
    return {"game": found.written}


def game(game: Any) -> Json:
    """All that the page must know of a game before it takes a card."""
    found = find_game(game)
    return {
        "name": found.name,
        "form": form(game, {}),
        "variations": [{"name": capital(each.name), "options": each.options} for each in found.variations],
    }


def form(game: Any, options: Any) -> Json:
    """The form for any rules. `terms` is their gist, and `called` how they differ from the book's.

    A request must add what the options have `implied`: a game that drops high-low drops its declaring too.
    """
    from pokerrules.house.summary import differences_in_words
    from pokerrules.views.calls import terms_of

    rules, implied = _rules(game, options)
    found = form_of(rules)
    for round, its_rules in zip(found["rounds"] or (), rules.rounds, strict=False):
        round["terms"] = terms_of(its_rules)
    return found | {"terms": terms_of(rules), "called": differences_in_words(rules), "implied": implied}


def settings(game: Any, options: Any) -> Json:
    """What a dealer may call in this game, with the options in their plain form."""
    from pokerrules.views.calls import calls_of

    rules, implied = _rules(game, options)
    asked = {id: value for id, value in _asked(rules).items() if id not in implied}
    return {"options": asked, "calls": calls_of(rules)}


def call(game: Any, options: Any) -> str:
    """A recipe's rules as a dealer would say them. They come from its parts, so its own words can't belie them."""
    from pokerrules.games.call import call as call_of
    from pokerrules.views.cards import prose

    return prose(call_of(_rules(game, options)[0]))


def others(request: Any) -> list[Json]:
    """Tables that would rule otherwise. `options` are all of such a table's, and `change` the one that differs."""
    from pokerrules.house.other_tables import other_tables

    outcome = outcome_of(request)
    noticed = uncalled_freak(outcome)  # the verdict itself says so
    return [
        {"words": other.words, "change": {other.id: other.value}, "options": _asked(other.outcome.rules)}
        for other in other_tables(outcome)
        if not (noticed and other.id == "freaks" and other.outcome.winners == noticed.outcome.winners)
    ]


def typed(text: str, game: Any, options: Any, round: int = 0, name: str = "", table: str = "") -> Json:
    """A row's cards. The hand of a player with this `name`, beside this `table`, may be `called` instead."""
    rounds = _rules(game, options)[0].rounds
    rules = rounds[min(round, len(rounds) - 1)]
    read = partial(read_cards, has_jokers=bool(rules.options.jokers))
    said = (
        read_hand(text, name, read, whole_hands(rules, rules.table_size if table.strip() else 0))
        if name
        else Said(read(text))
    )
    cards, down = said.typed
    is_one_pair = down and all(down) and len(cards) > 2 and "u" in rules.deal.faces  # round a whole stud hand
    return {
        "entries": entries_of(cards, None if is_one_pair else down),
        "called": said.called,
        "offsuit": said.is_offsuit,
    }


def _linked_json(text: str) -> Any:
    """A link in a message may take in the punctuation that follows it."""
    try:
        return read_json(text)
    except PokerError:
        request, brace, rest = text.rpartition("}")
        if not any(sign.isalnum() for sign in rest):
            with suppress(PokerError):
                return read_json(request + brace)
        raise


def _rules(game: Any, options: Any) -> tuple[Rules, Json]:
    """And the options that had to be added to these."""
    from pokerrules.house.advice import completed, playable

    found, asked = find_game(game), read_options(options)
    try:
        return rules_for(found, asked), {}
    except PokerError:
        rules = playable(found, asked)  # which may refuse too, in a player's words
        return rules, {id: value for id, value in completed(found, asked).items() if id not in asked}


def _asked(rules: Rules) -> Json:
    return write_options(rules.options, base=rules_for(rules.game).options)


def _gives_pot(request: Json) -> bool:
    return any(folded(field) == "pot" and value is not None for field, value in request.items())
