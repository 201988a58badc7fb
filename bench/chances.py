"""Chances, from a cold process."""

import json
import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from typing import Any

from bench.measure import Figure, duration

DEALS = 100_000
POKERKIT_DEALS = 2000  # its time for these is scaled up, and its start counted once
ROUNDS = 3
_AGREEMENT = 0.05

Request = dict[str, Any]


def request(game: str, *hands: str) -> Request:
    return {"game": game, "players": [{"cards": cards} for cards in hands]}


HOLDEM = request("texas-holdem", "As Ks", "Qd Qc")
MORE_HOLDEM = {
    "Hold'em, against an unknown hand": request("texas-holdem", "As Ks", ""),
    "Hold'em, four players": request("texas-holdem", "As Ks", "Qd Qc", "8h 7h", "Jc Td"),
}
WILD_STUD = {
    "Follow the Queen": request("follow-the-queen", "[As Ks] 7d", "[9d 9c] 4h"),
    "Low Hole Wild": request("low-hole-wild", "[As Ks] 7d", "[9d 9c] 4h"),
    "Dr Pepper": request("dr-pepper", "[As Ks] 7d", "[9d 9c] 4h"),
    "Baseball": request("baseball", "[As Ks] 7d", "[9d 9c] 4h"),
    "Dirty Schultz": request("dirty-schultz", "[As Ks] 7d", "[9d 9c] 4h"),
    "Dakota": request("dakota", "[As Ks] 7d", "[9d 9c] 4h"),
    "Spades": request("spades", "[As Ks] 7d", "[9d 9c] 4h"),
}


def cold(who: str, asked: Request, deals: int = DEALS) -> tuple[float, float]:
    """A new process's time for `DEALS` deals, from its very start, and the chance that it found."""
    command = [sys.executable, "-m", "bench.time_chances", who, str(deals)]
    ready, end, chance = json.loads(subprocess.check_output(command, input=json.dumps(asked), text=True))
    return ready + (end - ready) * DEALS / deals, chance


def against(who: str, asked: Request, deals: int, rounds: int) -> tuple[float, float]:
    """Our time, and how many times as fast that is."""
    pairs = [(cold("ours", asked), cold(who, asked, deals)) for _ in range(rounds)]
    if any(abs(ours[1] - theirs[1]) > _AGREEMENT for ours, theirs in pairs):
        raise AssertionError(f"{who} finds another chance: {pairs}")
    return median(ours[0] for ours, _ in pairs), median(theirs[0] / ours[0] for ours, theirs in pairs)


def run() -> Iterator[Figure]:
    took, ratio = against("treys", HOLDEM, DEALS, ROUNDS)
    yield Figure("Hold'em, two players", f"{duration(took)}, {ratio:.1f}× the speed of `treys`", "3×", ratio >= 3)
    _, ratio = against("pokerkit", HOLDEM, POKERKIT_DEALS, 1)
    yield Figure("Hold'em, two players", f"{ratio:.0f}× the speed of `pokerkit`", "20×", ratio >= 20)
    for name, asked in MORE_HOLDEM.items():
        took, ratio = against("treys", asked, DEALS, 1)
        yield Figure(name, f"{duration(took)}, {ratio:.1f}× the speed of `treys`", "3×", ratio >= 3)
    for name, asked in WILD_STUD.items():
        took = cold("ours", asked)[0]
        rate = cold("ours", HOLDEM)[0] / took
        yield Figure(f"{name}, two players", f"{duration(took)}, {rate:.2f} of hold'em's rate", "0.25", rate >= 0.25)
