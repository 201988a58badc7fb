"""The cards as they lie on the felt, with no hint of who wins."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.cards import JOKER, Card, rank_plural
from pokerrules.basics.words import capital, listed, money
from pokerrules.games.rules import Rules
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.wild import wild_words
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.position import BOTH, Position, Seat
from pokerrules.views.cards import Shown, Size, felt, prose, row, seat
from pokerrules.views.grid import marks, table_cards, wrapped
from pokerrules.views.markup import Child, Html, tag

_LONGEST_HAND = 12


def position_view(
    rules: Rules, position: Position, *, show_wild: bool = False, lit: Container[Card] = (), caption: Child = None
) -> Html:
    """Seats and cards in the order dealt. Which cards are wild or dead is part of the answer: it shows if asked."""
    now = rules.now(position) if show_wild else None
    seats = []
    for each in position.seats:
        shown = dealt(each, {JOKER, *rules.wild_cards(now, each)}, lit, now.dead) if now else dealt(each, lit=lit)
        badge = circumstances(rules, each)
        is_out = bool(now and each.name in now.out)
        seats.append(
            seat(
                each.name,
                held_cards(shown) if shown else None,
                badge=badge or "out" * is_out,
                out=each.folded or is_out,
            )
        )
    if caption is None and position.wild_now is not None:
        caption = prose(told_wild(position.wild_now))
    return felt(middle(rules, position, now, lit), seats, caption=caption, red_and_black=by_colour(rules))


def told_wild(entries: tuple[str, ...]) -> str:
    return f"Wild now: {listed(map(wild_words, entries)) or 'no rank'}."


def dealt(
    player: Seat, wild: Container[Card] = (), lit: Container[Card] = (), dead: Container[int] = ()
) -> list[Shown]:
    """A player's own cards. Hole cards are marked only where some cards are up. `dead` are ranks."""
    mixed = not all(player.down)
    unpaid = list(player.unpaid)
    shown = []
    for card, down in reversed(list(zip(player.cards, player.down, strict=True))):
        if is_unpaid := card in unpaid:
            unpaid.remove(card)  # a Pinochle pack has its twin, which may have been paid for
        is_wild, is_dead = card in wild and not is_unpaid, card.rank in dead
        note = "unpaid" if is_unpaid and not is_dead else ""
        shown.append(Shown(card, down=down and mixed, wild=is_wild, lit=card in lit, note=note, dead=is_dead))
    return shown[::-1]


def held_cards(cards: Sequence[Shown], size: Size | None = None) -> Html:
    """In a row, or in several where a hand has grown too long for its cards to be read."""
    return row(cards, size) if len(cards) <= _LONGEST_HAND else wrapped(cards, size or "small")


def middle(
    rules: Rules, position: Position, now: Now | None = None, lit: Container[Card] = (), under: Child = None
) -> Iterator[Html]:
    """Whatever lies in the middle of the table, laid out as the game lays it. With `now`, cards show what they do."""
    if position.table:
        cards = table_cards(rules.layout, on_the_table(rules, position.table, now, lit))
        yield tag("div.seat.middle", tag("div.kicker", f"The {middle_name(rules)}"), cards, under)
    if common := position.common:
        cards = row([_shared(rules, common, now, lit)])
        yield tag("div.seat.middle", tag("div.kicker", "The common card"), cards)


def on_the_table(rules: Rules, table: Sequence[Card], now: Now | None, lit: Container[Card] = ()) -> list[Shown]:
    """Cards in the order turned, for `table_cards`. Those at marked spots say what they do."""
    # A card's own tag says that it is wild, unless it has died.
    said = marks(replace(rules, effects=tuple(each for each in rules.effects if not each.makes_wild))) if now else {}
    return [replace(_shared(rules, card, now, lit), note=said.get(spot, "")) for spot, card in enumerate(table, 1)]


def _shared(rules: Rules, card: Card, now: Now | None, lit: Container[Card]) -> Shown:
    if not now:
        return Shown(card, lit=card in lit)
    return Shown(card, wild=card in rules.wild_for_all(now), lit=card in lit, dead=card.rank in now.dead)


def middle_rows(rules: Rules, table: tuple[Card, ...]) -> list[tuple[str, list[Card]]]:
    """The table cards as named rows, for where there is no room for a grid: its lines if they have names."""
    layout = rules.layout
    if layout.is_a_row:
        return [(capital(middle_name(rules)), list(table))] if table else []
    lines = layout.lines or ()
    if not all(map(layout.line_name, lines)) or {spot for line in lines for spot in line} != set(layout.places):
        lines = tuple(tuple(filter(None, spots)) for spots in layout.rows)
    names = [layout.line_name(line) for line in lines]
    names = names if all(names) and len(set(names)) == len(names) else [f"row {at + 1}" for at in range(len(lines))]
    rows = [[table[spot - 1] for spot in line if spot <= len(table)] for line in lines]
    return [(capital(name), cards) for name, cards in zip(names, rows, strict=True) if cards]


def middle_name(rules: Rules) -> str:
    return "center" if rules.has_centre_cards else rules.layout.name


def circumstances(rules: Rules, player: Seat, count: int | None = None) -> str:
    """What there is to know about a player besides their cards. `count` is their legs or lives after the hand."""
    count = (player.legs or player.lives) if count is None else count
    notes = (
        player.folded and ("dropped" if rules.is_guts else "folded"),
        player.declare and f"declared {'both ways' if player.declare == BOTH else rules.share(player.declare).name}",
        player.named and f"named {rank_plural(player.named)}",
        player.put_in and f"put in {money(player.put_in)}",
        player.all_in and not player.put_in and f"all in, can win {money(player.all_in)}",
        rules.series and count and rules.series.so_many(count),
        player.bet and f"bet {money(player.bet)}",
    )
    return ", ".join(note for note in notes if isinstance(note, str))


def by_colour(rules: Rules) -> bool:
    """Whether red and black matter, so that the four-colour pack would mislead."""
    freaks = (FREAKS[id] for share in rules.shares for id in share.options.freaks)
    return any(share.ranking.sees_colours for share in rules.shares) or any(each.sees_colours for each in freaks)
