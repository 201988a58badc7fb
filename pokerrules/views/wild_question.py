"""The checker's "What's wild?", and which wild cards it asks the payment of. The effects supply every answer."""

from collections.abc import Sequence
from typing import Any

from pokerrules.basics.cards import rank_index, rank_of
from pokerrules.basics.words import capital, listed
from pokerrules.games.rules import Rules
from pokerrules.hands.packs import full_pack
from pokerrules.hands.wild import fixed_wild_cards, wild_words
from pokerrules.parts.effects.effect import Effect, Entries
from pokerrules.parts.position import Position


def wild_question(rules: Rules) -> dict[str, Any] | None:
    """With a `start`, the host swaps one wild rank for another. Otherwise each of `asks` takes one of its choices."""
    effects = [each for each in rules.effects if each.takes_wild_now]
    if not effects:
        return None
    deal = rules.deal
    order = {"tracks": bool(deal.turned) or "u" in deal.faces, "byTurning": bool(deal.turned) and not deal.keeps_order}
    if start := wild_at_first(rules):
        (effect,) = effects
        ranks = dict.fromkeys(rank for answer in effect.wild_answers for rank in answer if _is_in_pack(rules, [rank]))
        swaps = [wild_answer([rank]) | {"payFor": paid_for(rules, (rank,))} for rank in sorted(ranks, key=rank_of)]
        hint = f"When {listed(map(wild_words, effect.cards))} change a rank, tap the one that goes."
        return {"start": start, "swaps": swaps, "hint": hint, **order}
    return {
        "start": None,
        "asks": [{"about": f"{capital(each.what_is_wild)}?", "choices": _choices(rules, each)} for each in effects],
        "hint": "Say what ended up wild, and only the hands in dispute are needed.",
        **order,
        "tracks": order["tracks"] and deal.keeps_order,
    }


def wild_at_first(rules: Rules) -> Entries:
    """What the host may change, as it stands before any card is dealt."""
    upshots = rules.now(Position(())).upshots
    return tuple(entry for each in upshots if each.effect.takes_wild_now for entry in each.wild)


def _choices(rules: Rules, effect: Effect) -> list[dict[str, Any]]:
    """A rank that is wild anyway is no news."""
    answers = (each for each in effect.wild_answers if not each or _is_in_pack(rules, each))
    return [wild_answer(each) for each in answers if len(each) != 1 or each[0] not in rules.standing_wild]


def _is_in_pack(rules: Rules, entries: Sequence[str]) -> bool:
    return not fixed_wild_cards(tuple(entries)).isdisjoint(full_pack(rules.options))


def wild_answer(entries: Sequence[str]) -> dict[str, Any]:
    """`sign` is what the entries look like from across a table."""
    signs = (rank_index(rank_of(entry)) if len(entry) == 1 else wild_words(entry) for entry in entries)
    return {
        "entries": entries,
        "sign": " + ".join(signs) or "Nothing",
        "words": capital(listed(map(wild_words, entries)) or "nothing"),
    }


def paid_for(rules: Rules, told: Entries = ()) -> list[str] | None:
    """The cards that are wild face up only if paid for, when the host says that these are wild."""
    if not rules.has_paid_wild_cards or not rules.options.wild_price:
        return None
    wild = rules.wild_for_all(rules.now(Position((), wild_now=told)))
    return [card.text for card in sorted(wild) if any(each.may_go_unpaid(card) for each in rules.effects)]
