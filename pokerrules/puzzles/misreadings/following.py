"""Mistakes about what the order of the up cards has made wild."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from pokerrules.basics.cards import RANK_LETTERS, Card
from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.hands.wild import rank_entries, wild_words
from pokerrules.parts.effects.effect import Now, Upshot
from pokerrules.parts.effects.following import Follow, Triggered, WildOnceSeen
from pokerrules.parts.exposed import Exposures
from pokerrules.parts.position import Position
from pokerrules.puzzles.misreadings.misreading import Bait, Misreading, effect_of, game_page, wild_for_all

Entries = tuple[str, ...]
_FOLLOWING = "rules/wild-cards/#following-cards"


def misreadings(rules: Rules) -> Iterator[Misreading]:
    trigger = effect_of(rules, Triggered)
    if not trigger:
        return
    if rules.has_centre_cards:
        yield _mistake(
            "first-centre-card-stays",
            "keeping the first centre card's rank wild",
            "Each new centre card covers the last, and only the top one's rank is wild.",
            lambda position, now: rank_entries(position.table[0]) if position.table else (),
            (".^ =^", ".^ =^"),
        )
    elif isinstance(trigger, WildOnceSeen):
        yield from _once_triggered(rules, trigger)
    else:
        yield from _followed(rules, trigger, trigger.one)
    if trigger.cards:
        yield _mistake(
            "hole-queen-triggers",
            "counting a queen that was dealt face down",
            "Only a queen dealt face up changes what is wild.",
            lambda position, now: _with_hole_cards_showing(rules, position, now),
            ("", "Q_ 2"),
        )
    else:
        yield _mistake(
            "pair-itself-wild",
            "making the pair's own rank wild",
            "The pair only sets things off: it is the card dealt face up after it that makes a rank wild.",
            lambda position, now: rank_entries(now.trigger.card) if now.trigger else now.wild,
            ("", ".^ =^"),
        )


def _mistake(
    id: str, mistake: str, rule: str, entries: Callable[[Position, Upshot], Entries], bait: Bait
) -> Misreading:
    return Misreading(id, mistake, rule, _FOLLOWING, wild_for_all(entries), "wild", (bait,))


def _wild_in_turn(rules: Rules, trigger: Triggered, position: Position) -> Entries:
    """Every rank that has been wild during the deal."""
    dealt = [(each.card, trigger.is_trigger(each.so_far)) for each in Exposures(rules.deal, position) if each.owner]
    followers = (card for (_, before), (card, again) in pairwise(dealt) if before and not again)
    return tuple(entry for card in followers for entry in rank_entries(card))


def _followed(rules: Rules, trigger: Triggered, it: str) -> Iterator[Misreading]:
    one, last = ("Q^", "Q$") if trigger.cards else (".^ =^", ".$ =^")
    yield _mistake(
        f"first-{it}-stays",
        "keeping the first rank that became wild",
        f"Each new {it} cancels the old wild rank. Only the card after the latest {it} counts.",
        lambda position, now: _wild_in_turn(rules, trigger, position)[:1] if now.wild else (),
        (one, one),
    )
    yield _mistake(
        f"last-{it}-cancels-nothing",
        f"keeping the old wild rank after a {it} on the very last up card",
        f"A {it} on the last up card cancels the wild rank, and no card follows it to make a new one.",
        lambda position, now: _wild_in_turn(rules, trigger, position)[-1:] if now.waiting else now.wild,
        (last, one),
    )
    yield _mistake(
        "wild-ranks-pile-up",
        "keeping an old wild rank as well as the new one",
        f"Only one rank follows at a time: each new {it} cancels the rank before.",
        lambda position, now: _wild_in_turn(rules, trigger, position) if now.wild else (),
        (one, one),
    )
    yield _mistake(
        "own-next-card-follows",
        f"taking the next card of the player who got the {it}",
        "The card that follows is the very next one dealt face up, and that goes to the next player.",
        _owners_next_card,
        (one, ""),
    )
    if not trigger.cards:
        yield _mistake(
            "third-card-triggers",
            "treating a third card of a rank as a new pair",
            "Only the card that makes exactly a pair sets things off. A third or a fourth does nothing.",
            lambda position, now: _AnyMatch().upshot(Now(), Exposures(rules.deal, position), position).wild,
            ("", ".^ =^ =^"),
        )


class _AnyMatch(Follow):
    def is_trigger(self, so_far: tuple[Card, ...]) -> bool:
        return any(card.rank == so_far[-1].rank for card in so_far[:-1])


def _owners_next_card(position: Position, now: Upshot) -> Entries:
    for seat in position.seats:
        if now.trigger and seat.name == now.trigger.owner and now.trigger.card in seat.up_cards[:-1]:
            return rank_entries(seat.up_cards[seat.up_cards.index(now.trigger.card) + 1])
    return now.wild


def _with_hole_cards_showing(rules: Rules, position: Position, now: Upshot) -> Entries:
    seats = tuple(replace(seat, down=(False,) * len(seat.cards)) for seat in position.seats)
    seen = rules.now(replace(position, seats=seats)).upshots[0]
    return (
        seen.wild if seen.trigger and any(seen.trigger.card in seat.hole_cards for seat in position.seats) else now.wild
    )


def _once_triggered(rules: Rules, trigger: WildOnceSeen) -> Iterator[Misreading]:
    entries = trigger.wild
    words = listed(map(wild_words, entries))
    found = [
        _mistake(
            "wild-without-a-queen",
            f"playing {words} wild when no queen came face up",
            f"It takes a queen dealt face up to make {words} wild.",
            lambda position, now: entries,
            ("", entries[0] if entries[0] in RANK_LETTERS else ""),
        ),
        _mistake(
            "card-after-queen-wild",
            "looking to the card after the queen for what is wild",
            f"In this game the next card means nothing: a queen face up makes {words} wild.",
            lambda position, now: Follow(trigger.cards).upshot(Now(), Exposures(rules.deal, position), position).wild,
            ("Q^", ""),
        ),
    ]
    if "one-eyed-jacks" in entries:
        found.append(
            _mistake(
                "every-jack-wild",
                "playing a two-eyed jack as wild",
                "Only the J♠ and the J♥ are one-eyed. The other two are just jacks.",
                lambda position, now: (*now.wild, "J") if now.wild else (),
                ("Q^", "Jd"),
            )
        )
    return (replace(each, address=game_page(rules)) for each in found)
