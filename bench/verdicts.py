"""Whole verdicts."""

import random
from collections.abc import Iterator
from statistics import median
from typing import Any

from pokerkit import Card as KitCard
from pokerkit import StandardHighHand

import pokerrules
from bench.measure import Figure, cpu_time, duration, hands
from pokerrules.basics.cards import STANDARD_PACK, TWO, Card, write_cards

DEALS = 40
ROUNDS = 7
BIG_HANDS = 1000


def verdict(request: dict[str, Any]) -> None:
    pokerrules.judge(request).to_json()


def request_for(seats: list[tuple[Card, ...]], **fields: Any) -> dict[str, Any]:
    return {"players": [{"cards": write_cards(cards)} for cards in seats], **fields}


def stud(rng: random.Random) -> Figure:
    ours, theirs = [], []
    for _ in range(ROUNDS):
        deals = [[cards[seat::7] for seat in range(7)] for cards in hands(rng, DEALS, 49)]
        for_kit = [tuple(KitCard.parse(write_cards(cards))) for seats in deals for cards in seats]
        ours.append(cpu_time(verdict, [request_for(seats, game="seven-card-stud") for seats in deals]))
        theirs.append(cpu_time(StandardHighHand.from_game, for_kit))
    ratio = median(mine / kit for mine, kit in zip(ours, theirs, strict=True))
    return Figure(
        "Seven players of seven-card stud, from text to explanation",
        f"{duration(median(ours) / DEALS)}, {ratio:.2f} of the time that `pokerkit` takes to rank the hands",
        "under 1",
        ratio < 1,
    )


def eleven_cards(rng: random.Random, wilds: int) -> tuple[Card, ...]:
    deuces = [card for card in STANDARD_PACK if card.rank == TWO]
    return (*deuces[:wilds], *rng.sample([card for card in STANDARD_PACK if card.rank != TWO], 11 - wilds))


def freaks(rng: random.Random) -> Iterator[Figure]:
    options = {"freaks": ["all"], "wild": ["2"]}
    big = [request_for([eleven_cards(rng, deal % 5)], options=options) for deal in range(BIG_HANDS)]
    first = cpu_time(verdict, big[:5])
    times, plain = [], []
    for request, hand in zip(big, hands(rng, BIG_HANDS), strict=True):
        times.append(cpu_time(verdict, [request]))
        plain.append(cpu_time(verdict, [request_for([hand])]))
    ratio = max(times) / median(plain)
    yield Figure(
        f"The slowest of {BIG_HANDS:,} eleven-card hands, with every freak and up to four wild cards",
        f"{duration(max(times))}, {ratio:.1f}× a plain seven-card hand's verdict",
        "at most 30×",
        ratio <= 30,
    )
    yield Figure("Before that, five such hands that set up the ladder", duration(first))


def run() -> Iterator[Figure]:
    rng = random.Random(2)
    yield stud(rng)
    yield from freaks(rng)
