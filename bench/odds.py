"""Exact odds."""

import random
from collections.abc import Iterator

from bench.measure import Figure, cpu_time, duration, hands
from bench.ranking import treys_timer
from pokerrules.hands.odds import high_odds
from pokerrules.parts.option_layers import combine

TREYS_HANDS = 1_000_000
BATCH = 10_000


def run() -> Iterator[Figure]:
    rng, time_treys = random.Random(3), treys_timer()

    def half_of_treys() -> float:
        return sum(time_treys(hands(rng, BATCH)) for _ in range(TREYS_HANDS // BATCH // 2))

    before = half_of_treys()
    ours = cpu_time(lambda options: high_odds(options, 7), [combine({"wild": ["2"]})])
    ratio = ours / (before + half_of_treys())
    yield Figure(
        "All seven-card hands with deuces wild, from cold",
        f"{duration(ours)}, {ratio:.2f} of the time that `treys` takes for {TREYS_HANDS:,} hands",
        "under 1",
        ratio < 1,
    )
    yield Figure("All five-card hands with every freak", duration(cpu_time(high_odds, [combine({"freaks": ["all"]})])))
