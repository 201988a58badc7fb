"""Ranking seven cards."""

import random
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import starmap
from statistics import median
from typing import Any

import treys
from phevaluator import _pheval, evaluate_cards

import pokerrules
from bench.measure import Figure, cpu_time, duration, hands
from pokerrules.basics.cards import STANDARD_PACK, Card

BATCH = 20_000
ROUNDS = 15
WARM_UP = 3_000_000

Timer = Callable[[list[tuple[Card, ...]]], float]


def calling(function: Callable[..., int], calls: Iterable[tuple[Any, ...]]) -> float:
    """The time for these calls, with no Python between one and the next."""
    return cpu_time(lambda results: deque(results, maxlen=0), [starmap(function, calls)])


def treys_timer() -> Timer:
    evaluate = treys.Evaluator().evaluate
    its_own = {card: treys.Card.new(card.text) for card in STANDARD_PACK}

    def time_treys(batch: list[tuple[Card, ...]]) -> float:
        converted = [([its_own[card] for card in hand[:2]], [its_own[card] for card in hand[2:]]) for hand in batch]
        return calling(evaluate, converted)

    return time_treys


def timers() -> dict[str, Timer]:
    """Each gets the cards in its own fastest form, converted off the clock."""
    for_c = {card: number for number, card in enumerate(STANDARD_PACK)}
    plain, deuces = pokerrules.ranking({}).strength, pokerrules.ranking({"wild": ["2"]}).strength

    def time_c(function: Callable[..., int]) -> Timer:
        return lambda batch: calling(function, [tuple(for_c[card] for card in hand) for hand in batch])

    return {
        "plain": lambda batch: calling(plain, [(hand,) for hand in batch]),
        "deuces wild": lambda batch: calling(deuces, [(hand,) for hand in batch]),
        "treys": treys_timer(),
        "phevaluator": time_c(evaluate_cards),
        "bare C": time_c(_pheval.evaluate_7cards),
    }


def run() -> Iterator[Figure]:
    rng, contenders = random.Random(1), timers()

    def race() -> dict[str, float]:
        batch = hands(rng, BATCH)  # never the same hands twice
        return {name: timer(batch) / BATCH for name, timer in contenders.items()}

    cold = race()
    for _ in range(WARM_UP // BATCH):
        batch = hands(rng, BATCH)
        contenders["plain"](batch)
        contenders["deuces wild"](batch)
    warm = [race() for _ in range(ROUNDS)]

    def speed(ours: str, theirs: str) -> float:
        return median(times[theirs] / times[ours] for times in warm)

    for ours, goal in (("plain", 10), ("deuces wild", 8)):
        each, ratio = duration(median(times[ours] for times in warm)), speed(ours, "treys")
        yield Figure(f"Warm, {ours}", f"{each} a hand, {ratio:.1f}× the speed of `treys`", f"{goal}×", ratio >= goal)
    ratio = speed("plain", "phevaluator")
    yield Figure("Warm, plain", f"{ratio:.2f}× the speed of `phevaluator.evaluate_cards`", "1.2×", ratio >= 1.2)
    yield Figure("Warm, plain", f"{speed('plain', 'bare C'):.2f}× the speed of its private C function, called directly")
    for ours in ("plain", "deuces wild"):
        ratio = cold["treys"] / cold[ours]
        yield Figure(
            f"Cold, {ours}", f"{duration(cold[ours])} a hand, {ratio:.1f}× the speed of `treys`", "1×", ratio >= 1
        )
