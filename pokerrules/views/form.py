"""What the checker's form asks for a game, as plain data: the page's script knows nothing else of the rules."""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import Any

from pokerrules.basics.cards import JOKER, RANK_LETTERS, RANKS, Card
from pokerrules.basics.words import capital, counted, number
from pokerrules.games.rules import Rules
from pokerrules.hands.freaks import THREE_PAIRS
from pokerrules.hands.packs import copies_in_pack, full_pack
from pokerrules.parts.deal import Deal
from pokerrules.parts.position import BOTH, Seat
from pokerrules.parts.series import Series
from pokerrules.parts.steps import MOST_HELD
from pokerrules.showdown.laid_down import laid_size, may_share, why_all_cards, with_wild_told
from pokerrules.showdown.limits import MOST_CENTRE_CARDS, MOST_ON_THE_TABLE
from pokerrules.views.grid import cell_style, cells, grid_style, marks
from pokerrules.views.position import by_colour
from pokerrules.views.wild_question import paid_for, wild_at_first, wild_question

Json = dict[str, Any]


def form_of(rules: Rules) -> Json:
    copies = copies_in_pack(rules.options)
    ranks = [rank for rank in RANKS if any(card.rank == rank for card, count in copies.items() if count)]
    declarations = [*((share.id, capital(share.name)) for share in rules.shares), (BOTH, "Both")]
    return {
        "ranks": "".join(RANK_LETTERS[rank] for rank in ranks),
        "copies": max(count for card, count in copies.items() if card is not JOKER),
        "jokers": rules.options.jokers,
        "byColour": by_colour(rules),
        "hand": _hand(rules),
        "table": _table(rules),
        "laid": _laid(rules),
        "takesNames": len(rules.shares) == 1 and bool(rules.shares[0].ranking.side),
        "common": len(rules.deal.faces) - 1 if rules.deal.has_common_card else None,  # the cards of a hand beside it
        "wild": wild_question(rules),
        "payFor": paid_for(rules),
        "watches": any(each.may_kill or each.may_end_a_hand for each in rules.effects),  # ask `tracker.so_far`
        "declare": declarations if rules.options.declare else None,
        "named": rules.has_named_ranks,
        "allIn": rules.has_side_pots,
        "fold": ["Drop", "Dropped"] if rules.is_guts else ["Fold", "Folded"] if rules.may_fold else None,
        "next": None if rules.is_guts or rules.series else {"pot": None, "dealStays": False},  # with no verdict
        "run": _run(rules),
        "counter": rules.series and _counter(rules.series),
        "rounds": [_round(each) for each in rules.rounds] if rules.recipe.rounds else None,
        "hint": rules.shares[0].ranking.how_to_enter or " ".join([*_whose_cards(rules), *_which_cards(rules)]),
    }


def _laid(rules: Rules) -> Json | None:
    """How the form differs if only the cards played are entered. Not where a card that is left out could yet count."""
    size = laid_size(rules)
    is_more_than_a_hand = (
        any(each.may_scoop for each in rules.effects) or THREE_PAIRS in rules.shares[0].ranking.classes
    )
    if not size or why_all_cards(rules) or rules.is_guts or is_more_than_a_hand:
        return None
    hand = {"faces": "d" * size, "most": size, "turned": size, "turns": [], "asks": False, "open": False, "earns": {}}
    told = with_wild_told(rules)
    is_told = any(each.is_of_the_table for each in told.effects)
    if is_told and wild_at_first(told):  # one question can't both swap ranks and ask what the table made wild
        return None
    return {
        "offer": f"Just the {number(size)} that they play",
        "cards": counted(size, "card"),
        "hand": hand,
        "mayShare": may_share(rules),
        "hint": "Enter each hand as it is laid down" + ", with the table cards that it uses" * may_share(rules) + ".",
        **({"wild": (wild_question(told) or {}) | {"tracks": False}} if is_told else {}),
    }


def _run(rules: Rules) -> Json:
    """How a pot goes on from hand to hand."""
    series = rules.series
    return {
        "unit": capital(series.unit if series else "hand"),
        "hasBets": not (rules.is_guts or series),  # which the host must add to what was carried
        "hasStakes": rules.is_guts or rules.takes_turns,  # ask `table.stakes`
        "mayAllDrop": rules.is_guts,
        "takesTurns": rules.takes_turns,
        "asksAnte": bool(series and series.antes_again),
    }


def _counter(series: Series) -> Json | None:
    if not series.counter:
        return None
    return {
        "field": series.counter,
        "title": capital(series.counter),
        "start": series.counts[0],
        "most": len(series.counts),
        "outAt": series.out_at,
        "words": [series.so_many(count) for count in range(max(series.counts) + 1)],
    }


def _round(rules: Rules) -> Json:
    """What the form takes from the round that is chosen."""
    return {"name": f"{len(rules.deal.faces)} cards", "hand": _hand(rules)}


def _hand(rules: Rules) -> Json:
    """A face is "u" or "d" as dealt, or "?" where it may be either. That is asked only where it decides something."""
    deal = rules.deal
    is_open = deal.grows or not deal.steps
    # Cards that are turned over from a hand stay hole cards.
    asks = not deal.turned and (rules.faces_matter or bool(rules.earners) or bool(paid_for(rules)))
    return {
        "faces": deal.faces,
        "extra": deal.faces_of(len(deal.faces) + 1)[-1],  # the face of any card beyond those
        "asks": asks,
        "turned": deal.turned,  # so many, from the first, show although they are down
        "turns": list(_turns(deal)),
        "open": is_open,  # there is always room for one more
        "most": len(full_pack(rules.options))
        if deal.grows
        else MOST_HELD
        if rules.earners or is_open
        else len(deal.faces),
        "earns": {card.text: "d" if deal.turned else face for card, face in rules.earners.items()},
        "earnedAtOnce": not deal.turned and not deal.total("flip"),  # or else an earned card is entered last
        "restUnseen": rules.shares[0].ranking.leaves_cards_unseen,
    }


def _moments(deal: Deal, kind: str) -> Iterator[int]:
    """When each up card ("u") or table card ("t") comes, among them all. Any beyond the deal's come last."""
    return chain((at for at, each in enumerate(deal.exposures) if each == kind), repeat(len(deal.exposures)))


def _turns(deal: Deal) -> Iterator[int | None]:
    """For each card of a hand, when it shows. Where players turn their own at will, no card comes before another."""
    moments = _moments(deal, "u") if deal.keeps_order else repeat(0)
    for at, face in enumerate(deal.faces):
        yield next(moments) if (at < deal.turned if deal.turned else face != "d") else None


def _table(rules: Rules) -> Json | None:
    layout, least = rules.layout, rules.table_size
    if rules.has_centre_cards:
        name, most = "Center cards", MOST_CENTRE_CARDS
    else:
        name, most = f"The {layout.name}", least if rules.deal.steps or layout.rows else max(least, MOST_ON_THE_TABLE)
    if not most:
        return None
    found, said = {} if layout.is_a_row else cells(layout), marks(rules)
    spots = [
        {
            "name": layout.spot_names[spot - 1] if layout.spot_names else None,
            "mark": said.get(spot),
            "turn": turn,
            "style": cell_style(found[spot]) if spot in found else None,
        }
        for spot, turn in zip(range(1, least + 1), _moments(rules.deal, "t"), strict=False)
    ]
    return {
        "name": name,
        "most": most,
        "spots": [{key: value for key, value in spot.items() if value is not None} for spot in spots],
        "style": grid_style(found.values()) if found else None,
    }


def _whose_cards(rules: Rules) -> Iterator[str]:
    if rules.is_guts:
        yield f"Enter {f'the {rules.layout.name}, and ' * bool(rules.table_size)}everyone who held."
    elif rules.options.declare:
        yield "Enter everyone who declared."
    elif any(share.place > 1 for share in rules.shares):
        yield "Second place wins, so enter every hand that is still in."
    elif rules.recipe.must_show:
        yield "Even the last player in must show."
    elif rules.deal.steps:
        yield "The hands in dispute are enough."


def _which_cards(rules: Rules) -> Iterator[str]:
    deal = rules.deal
    if not deal.steps:
        yield "Enter any number of cards in a hand, then tap Next."
    elif deal.grows:
        yield "Enter all the cards that a player took, then tap Next."
    elif deal.total("flip") and "u" in deal.faces:
        yield "Hole cards first, then the up cards in the order that they came up."
    elif rules.earners:
        yield "Enter the cards as they came, extra cards too."
    elif deal.total("discard") or deal.total("twist"):
        yield "Enter the cards held at the end."
    if any(each.may_end_a_hand for each in rules.effects):
        yield "Once a card has ended a hand, the rest aren't needed."


def entries_of(cards: tuple[Card, ...], down: tuple[bool, ...] | None = None) -> list[Json]:
    """Cards as the form holds them. Without `down`, each lies as its place in the form says."""
    if down is None:
        return [{"card": card.text} for card in cards]
    return [{"card": card.text, "down": hidden} for card, hidden in zip(cards, down, strict=True)]


def seat_entry(seat: Seat, is_laid_down: bool) -> Json:
    cards = entries_of(seat.cards, None if is_laid_down else seat.down)
    for card in seat.unpaid:
        twins = [entry for entry in cards if entry["card"] == card.text and "unpaid" not in entry]
        if twins:
            min(twins, key=lambda entry: entry.get("down", False))["unpaid"] = True
    return {
        "name": seat.name,
        "cards": cards,
        "folded": seat.folded,
        "declare": seat.declare,
        "named": seat.named and RANK_LETTERS[seat.named],
        "called": seat.called or None,
        "offsuit": seat.is_offsuit,
        "putIn": seat.put_in,
        "allIn": seat.all_in if seat.put_in is None else None,
        "counter": seat.legs or seat.lives,
        "bet": seat.bet,
    }
