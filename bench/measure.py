"""Timing that stays fair on a busy machine."""

import random
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pokerrules.basics.cards import STANDARD_PACK, Card

# Windows counts a process's time in steps of 16 ms, too coarse for one verdict.
_clock = time.perf_counter if sys.platform == "win32" else time.process_time


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None


def cpu_time(function: Callable[[Any], object], inputs: Iterable[Any]) -> float:
    """Seconds of this process's time to call the function on each input."""
    start = _clock()
    for each in inputs:
        function(each)
    return _clock() - start


def duration(seconds: float) -> str:
    unit, size = ("s", 1.0) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    amount = seconds / size
    return f"{amount:,.{0 if amount >= 100 else 1 if amount >= 10 else 2}f} {unit}"


def hands(rng: random.Random, count: int, size: int = 7) -> list[tuple[Card, ...]]:
    return [tuple(rng.sample(STANDARD_PACK, size)) for _ in range(count)]
