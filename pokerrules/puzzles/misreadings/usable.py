"""Mistakes about which cards a hand may use."""

from collections.abc import Iterator

from pokerrules.basics.cards import ACE, THREE, TWO
from pokerrules.basics.words import counted
from pokerrules.games.assembly import usable
from pokerrules.games.rules import Rules
from pokerrules.games.usable import counts_in_words, lines_in_words
from pokerrules.parts.shares import Share
from pokerrules.puzzles.baits import CARD, GOOD, NEXT_RANK, SAME_RANK, SUITED, Bait, Cards, of
from pokerrules.puzzles.misreadings.bends import sharing
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, taught_at, twist

_NO_TABLE = "can't use the table cards"


def misreadings(subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    if share.source == "hole" != share.ranking.sources[0] and "u" in rules.deal.faces:
        yield Misreading(
            "up-card-counts",
            "counting a card that lies face up",
            "Only a player's face-down cards count.",
            taught_at(rules, "own-cards"),
            sharing(share, source="own"),
            "hand",
            basic=True,
        )
    if "any" in share.ranking.sources and rules.deal.table_size:
        yield from _lines(rules, share)
        yield from _out_of_reach(rules, share)
        if share.source == "any" and share.lines != ():
            yield from _own_cards(rules, share)


def _lines(rules: Rules, share: Share) -> Iterator[Misreading]:
    if share.source != "any" or not share.lines or len(share.lines) < 2:
        return
    is_a_cross = bool(rules.layout.centre) and len(share.lines) == 2
    yield Misreading(
        "row-and-column-mixed" if is_a_cross else "lines-mixed",
        "mixing the row with the column" if is_a_cross else "mixing cards from two lines of the table",
        f"A hand {lines_in_words(rules, share)}.",
        taught_at(rules, "lines"),
        sharing(share, lines=(tuple(sorted({spot for line in share.lines for spot in line})),)),
        "hand",
        (Bait(), Bait(GOOD)),
    )


def _out_of_reach(rules: Rules, share: Share) -> Iterator[Misreading]:
    """Table cards that are in none of the share's lines."""
    layout, lines = rules.layout, share.lines if share.source == "any" else ()
    killers = {spot for effect in rules.effects if effect.may_kill for spot in effect.spots}
    if lines is None:
        return
    outside = tuple(sorted(set(layout.places) - killers - {spot for line in lines for spot in line}))
    if not outside:
        return
    bend = sharing(share, source="any", lines=tuple((*line, *outside) for line in lines or [()]))
    pairing = (Bait(rival=(CARD.on_table(*outside), SAME_RANK)),) if share.ranking.side == "high" else (Bait(),)
    if outside == (layout.centre,) and share.ranking.side == "low":
        low_cards = tuple(Bait(rival=(of(rank).on_table(*outside),)) for rank in (TWO, THREE, ACE))
        rule = "The center card is no part of any low, not even at its face value."
        address = "rules/rulings/#centre-in-low"
        yield Misreading("centre-card-in-low", "using the center card in a low", rule, address, bend, "pot", low_cards)
    elif rules.deal.total("extra-hand") or rules.recipe.dummy:
        rule = "Nobody plays the extra hand's cards. A hand comes from a player's own."
        mistake = "using a card from the extra hand"
        if not rules.recipe.dummy:  # which would be given its own cards twice
            yield Misreading("extra-hand-shared", mistake, rule, taught_at(rules, "guts"), bend, "hand", pairing)
    else:
        rule = f"A hand {lines_in_words(rules, share) or _NO_TABLE}."
        mistake = "using a table card that is off limits"
        yield Misreading("table-card-out-of-reach", mistake, rule, taught_at(rules, "lines"), bend, "hand", pairing)


def _own_cards(rules: Rules, share: Share) -> Iterator[Misreading]:
    size, (held, on_the_table) = share.ranking.size, usable(share, rules.deal)
    possible = range(max(0, size - on_the_table), min(held, size) + 1)
    allowed = [count for count in share.own or possible if count in possible]
    is_omaha = (share.own, size) == ((2,), 5)
    rule = f"A hand {counts_in_words(share)}."
    address = "rules/basics/#two-and-three" if is_omaha else twist("own-cards")

    def tempting(counts: list[int]) -> tuple[Bait, ...]:
        is_high = (share.ranking.side, size) == ("high", 5)
        return tuple(Bait(rival=cards) for count in counts[:2] for cards in _made_with(count)) if is_high else (Bait(),)

    if allowed and (fewer := [count for count in reversed(possible) if count < allowed[0]]):
        yield Misreading(
            "one-hole-card" if is_omaha else "too-few-own-cards",
            f"using fewer than {counted(allowed[0], 'card')} from a player's hand",
            rule,
            address,
            sharing(share, own=(*fewer[::-1], *allowed)),
            "hand",
            tempting(fewer[:1]),
        )
    if allowed and (more := [count for count in possible if count > allowed[-1]]):
        yield Misreading(
            "three-hole-cards" if is_omaha else "too-many-own-cards",
            f"using more than {counted(allowed[-1], 'card')} from a player's hand"
            if allowed[-1]
            else "using a player's own cards",
            rule,
            address,
            sharing(share, own=(*allowed, *more)),
            "hand",
            tempting(more),
        )
    if size == 5 and {1, 2} <= set(allowed) and share.lines is None:
        any_mix = "Here a player's own cards and the table's may be mixed in any way that makes the best hand."
        yield Misreading(
            "two-hole-cards-must-play",
            "thinking that exactly two of a player's cards must play",
            rule if share.own else any_mix,
            twist("own-cards") if share.own else "rules/basics/#table-cards",
            sharing(share, own=(2,)),
            "hand",
            tuple(Bait(bait.rival) for bait in tempting([1])),
            familiar=not share.own,
        )


def _made_with(own: int) -> Iterator[Cards]:
    """A flush and a straight, each with so many of a player's own cards, and perhaps three of a kind."""
    for cards in ((SUITED,) * 5, (CARD, *(NEXT_RANK,) * 4)):
        yield tuple(card.down if at >= 5 - own else card.on_table() for at, card in enumerate(cards))
    if own == 3:
        yield CARD.down, SAME_RANK.down, SAME_RANK.down
