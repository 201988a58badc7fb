"""Showdowns without words."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from bench.measure import Figure, duration
from bench.released import CHECKOUT, COMMIT, python_in, released
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.play.choices import Choices
from pokerrules.play.dealer import play

PLAYERS = 5
DEALS = 4000
TARGET = 5
GAMES = (
    *("five-card-draw", "seven-card-stud", "texas-holdem", "omaha", "omaha-high-low", "razz", "follow-the-queen"),
    *("baseball", "criss-cross", "black-bottom-low-hole", "four-by-four", "canadian-poker", "bloody-sevens"),
    "red-and-black",
)
# The release can't judge these, so they are set against today's plain stud.
RECIPES = {
    "High, a badugi and points": [{"ranking": "high"}, {"ranking": "badugi"}, {"ranking": "points", "goal": 27}],
}
_TIMER = str(Path(__file__).with_name("time_settle.py"))

Request = dict[str, Any]


def dealt(game: object, rng: random.Random) -> list[Request]:
    rules = rules_for(find_game(game))
    return [play(rules, PLAYERS, Choices(rng, folding=False)).request for _ in range(DEALS)]


def settle_time(folder: Path, requests: list[Request]) -> float:
    return float(python_in(folder, _TIMER, given=json.dumps(requests)))


def run() -> Iterator[Figure]:
    rng, ratios, times = random.Random(3), {}, {}
    with released() as old:
        for id in GAMES:
            requests = dealt(id, rng)
            before, times[id], after = (settle_time(CHECKOUT if at == 1 else old, requests) for at in range(3))
            ratios[id] = (before + after) / 2 / times[id]
    mean, order = geometric_mean(ratios.values()), sorted(ratios, key=ratios.__getitem__)
    speed = f"the speed of `settle` at {COMMIT}"
    yield Figure(f"{len(GAMES)} games, geometric mean", f"{mean:.1f}× {speed}", f"{TARGET}×", mean >= TARGET)
    for what, id in (("The least gain", order[0]), ("The greatest", order[-1]), ("Plain stud", "seven-card-stud")):
        yield Figure(f"{what}, `{id}`", f"{duration(times[id])}, {ratios[id]:.1f}×")
    for name, shares in RECIPES.items():
        each = settle_time(CHECKOUT, dealt({"like": "seven-card-stud", "shares": shares}, rng))
        yield Figure(
            f"{name}, dealt as stud", f"{duration(each)}, {each / times['seven-card-stud']:.1f}× plain stud's time"
        )
