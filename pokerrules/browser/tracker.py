"""What the checker says part-way through a deal, as each card is tapped in."""

from dataclasses import replace
from typing import Any

from pokerrules.basics.cards import RANK_LETTERS, UNSEEN
from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import holding
from pokerrules.hands.showing import showing
from pokerrules.hands.wild import FIXED
from pokerrules.parts.effects.demands import ChangeWild
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import Seat
from pokerrules.showdown.card_checks import check_pack
from pokerrules.showdown.explain_wild import explain_wild_now
from pokerrules.showdown.request import read_request
from pokerrules.views.wild_question import wild_answer

Json = dict[str, Any]


def so_far(request: Any) -> Json:
    """The `dead` ranks, the places in `players` of those who are `out`, and why the deal is `void` if it is."""
    rules, position = read_request(request, needs_suits=False)
    now = rules.now(position)
    voided = next((each for each in now.upshots if each.void), None)
    return {
        "dead": [RANK_LETTERS[rank] for rank in now.dead],
        "out": [at for at, seat in enumerate(position.seats) if seat.name in now.out],
        "void": voided and " ".join(voided.effect.explain(voided)),
    }


def wild(request: Any) -> Json:
    """What is wild now. `due` is "table" when the next card goes to the middle."""
    rules, position = read_request(request, needs_suits=False)
    check_pack(rules, position)
    now = rules.now(position)
    waiting = [each.effect for each in now.upshots if each.waiting]
    if effect := next((each for each in waiting if each.deals_to_the_centre), None):
        return {"sign": "?", "why": f"A {effect.one} shows: deal a card to the center.", "due": "table"}
    if unknown := _why_unknown(now):
        return {"sign": "Not known", "why": unknown, "due": None}
    entries = list(dict.fromkeys([*now.wild, *(entry for entry in rules.always_wild if entry in FIXED)]))
    why = [*explain_wild_now(rules, now), *["The next one, if there is one, is wild."] * bool(waiting)]
    return {"sign": wild_answer(entries)["sign"], "why": " ".join(why), "due": None}


def doubt(request: Any) -> str | None:
    """Where the host says what is wild, and the up cards of everyone dealt in plainly say something else."""
    rules, position = read_request(request, needs_suits=False)
    now = rules.now(replace(position, wild_now=None))
    differences = {*now.wild} ^ {*rules.now(position).wild}
    if _why_unknown(now) or differences <= {*rules.always_wild}:
        return None
    return " ".join(["The cards that you tracked say otherwise.", *explain_wild_now(rules, now)])


def turning(request: Any, turner: int) -> Json:
    """Where players turn their own cards, and the seat `turner` did so last: who leads, and which seat is `due`."""
    rules, position = read_request(request, needs_suits=False)
    check_pack(rules, position)
    seats, now = position.seats, rules.now(position)
    round_the_table = [at % len(seats) for at in range(turner + 1, turner + 1 + len(seats))]
    still_in = [at for at in round_the_table if not seats[at].folded and seats[at].name not in now.out]
    hands = {at: hand for at in still_in if (hand := _showing(rules, now, seats[at]))}
    leader = max(hands, key=lambda at: hands[at].strength, default=None)  # the turner comes last, so loses a tie
    have_more = [
        at for at in still_in if sum(card not in rules.earners for card in seats[at].cards) < len(rules.deal.faces)
    ]
    why = "" if leader is None else f"{seats[leader].name} leads: {hands[leader].name}."
    if (turned := seats[turner].cards) and any(isinstance(each, ChangeWild) for each in rules.demands(turned, now)):
        why = f"{seats[turner].name} may change a wild rank: tap the one that goes."
    return {"why": why, "due": min(have_more, key=lambda at: (at == leader, at != turner), default=None)}


def _why_unknown(now: Now) -> str | None:
    if names := list(dict.fromkeys(name for each in now.upshots for name in each.unseen_by)):
        return f"It depends on an up card that nobody saw. Tap it in for {listed(names)} if you can."
    if any(UNSEEN in each.cards for each in now.upshots if each.effect.makes_wild):
        return "It depends on a card in the middle, which nobody saw."
    return None


def _showing(rules: Rules, now: Now, seat: Seat) -> Hand | None:
    share = rules.poker_share("high")
    turned = now.living(tuple(card for card in seat.cards if card is not UNSEEN))
    cards = holding(turned, rules.wild_for_all(now, share), rules.options.joker != "wild", seat.unpaid)
    return showing(cards, (share or rules).options)
