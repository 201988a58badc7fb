"""Memory."""

import random
import sys
from collections.abc import Iterator

import pokerrules
from bench.measure import Figure
from pokerrules.basics.cards import STANDARD_PACK

HANDS = 10_000_000
LIMIT = 150


def run() -> Iterator[Figure]:
    what = f"The process's peak after {HANDS:,} seven-card hands, half of them with deuces wild"
    if sys.platform == "win32":
        yield Figure(what, "not measured on Windows")
        return
    import resource

    rng, pack = random.Random(4), list(STANDARD_PACK)
    for options in ({}, {"wild": ["2"]}):
        strength = pokerrules.ranking(options).strength
        for _ in range(HANDS // 2 // 40):
            rng.shuffle(pack)
            for start in range(40):  # overlapping hands from one shuffle: dealing is slower than ranking
                strength(pack[start : start + 7])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    yield Figure(what, f"{peak:.0f} MB", f"under {LIMIT} MB", peak < LIMIT)
