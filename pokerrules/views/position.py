"""The cards as they lie on the felt, with no hint of who wins."""

from collections.abc import Container, Iterator

from pokerrules.basics.cards import JOKER, Card, rank_plural
from pokerrules.basics.words import capital, listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import wild_words
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.views.cards import Shown, felt, prose, row, seat
from pokerrules.views.markup import Child, Html, tag


def position_view(
    rules: Rules, position: Position, *, show_wild: bool = False, lit: Container[Card] = (), caption: Child = None
) -> Html:
    """Seats and cards in the order dealt. Which cards are wild is part of the answer, so it shows only if asked."""
    now = rules.now(position)
    seats = []
    for each in position.seats:
        wild = {JOKER, *rules.wild_cards(now, each)} if show_wild else set()
        cards = row(dealt(each, wild, lit)) if each.cards else None
        seats.append(seat(each.name, cards, badge=circumstances(rules, each), out=each.folded))
    if caption is None and position.wild_now is not None:
        caption = prose(told_wild(position.wild_now))
    wild_for_all = rules.wild_for_all(now) if show_wild else ()
    return felt(middle(rules, position, wild_for_all, lit), seats, caption=caption, red_and_black=by_colour(rules))


def told_wild(entries: tuple[str, ...]) -> str:
    return f"Wild now: {listed(map(wild_words, entries)) or 'no rank'}."


def dealt(player: Seat, wild: Container[Card] = (), lit: Container[Card] = ()) -> list[Shown]:
    """A player's own cards. Hole cards are marked only where some cards are up."""
    mixed = not all(player.down)
    unpaid = list(player.unpaid)
    shown = []
    for card, down in reversed(list(zip(player.cards, player.down, strict=True))):
        if is_unpaid := card in unpaid:
            unpaid.remove(card)  # a Pinochle pack has its twin, which may have been paid for
        note = "unpaid" if is_unpaid else ""
        shown.append(Shown(card, down=down and mixed, wild=card in wild and not is_unpaid, lit=card in lit, note=note))
    return shown[::-1]


def middle(rules: Rules, position: Position, wild: Container[Card] = (), lit: Container[Card] = ()) -> Iterator[Html]:
    """Whatever lies in the middle of the table, laid out as the game lays it."""

    def laid(name: str, *cards: Card, layout: str | None = None) -> Html:
        shown = row(Shown(card, wild=card in wild, lit=card in lit) for card in cards)
        return tag("div.seat.middle", tag("div.kicker", name), shown, class_=layout)

    if position.table and rules.layout.centre:
        yield laid("The cross", *position.table, layout="cross")
    elif position.table:
        yield laid(f"The {_middle_name(rules)}", *position.table)
    if position.common:
        yield laid("The common card", position.common)


def middle_rows(rules: Rules, table: tuple[Card, ...]) -> list[tuple[str, list[Card]]]:
    """The table cards as named rows, for where there is no room to lay out a cross."""
    if rules.layout.centre:
        lines = rules.layout.lines or ()
        return [(capital(rules.layout.line_name(line)), [table[spot - 1] for spot in line]) for line in lines]
    return [(capital(_middle_name(rules)), list(table))] if table else []


def _middle_name(rules: Rules) -> str:
    return "centre" if rules.has_centre_cards else rules.layout.name


def circumstances(rules: Rules, player: Seat) -> str:
    """What there is to know about a player besides their cards."""
    notes = (
        player.folded and ("dropped" if rules.is_guts else "folded"),
        player.declare and f"declared {'both ways' if player.declare == BOTH else rules.share(player.declare).name}",
        player.named and f"named {rank_plural(player.named)}",
        player.all_in and f"all in for {money(player.all_in)}",
    )
    return ", ".join(note for note in notes if isinstance(note, str))


def by_colour(rules: Rules) -> bool:
    """Whether red and black matter, so that the four-colour pack would mislead."""
    return any(share.ranking.sees_colours for share in rules.shares)
