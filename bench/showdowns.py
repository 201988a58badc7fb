"""Showdowns without words, and the slowest requests."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import pokerrules
from bench.measure import Figure, cpu_time, duration
from bench.released import CHECKOUT, COMMIT, python_in, released
from pokerrules.basics.cards import JOKER, STANDARD_PACK, write_cards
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


def against_the_release(rng: random.Random) -> Iterator[Figure]:
    ratios, times = {}, {}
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


def crowded(rng: random.Random, game: object, players: int, own: int, table: int, options: Request) -> Request:
    pack = rng.sample([*STANDARD_PACK, JOKER, JOKER], 54)
    hands = [{"cards": write_cards(pack[table + seat * own :][:own])} for seat in range(players)]
    everything = {"freaks": "all", "wild": "lowest-rank", "jokers": 2, "joker": "bug"}
    return {"game": game, "options": everything | options, "table": write_cards(pack[:table]), "players": hands}


def forty_lines(rng: random.Random, own: int, length: int) -> Request:
    shares = [{"ranking": "high", "id": id, "own": [min(own, 2)]} for id in "abcd"]
    return {
        "deal": "d" * own + "t" * 20,
        "lines": [rng.sample(range(1, 21), length) for _ in range(40)],
        "shares": shares,
    }


def slowest(rng: random.Random) -> Iterator[Figure]:
    omaha = {"use": "two-and-three", "split": "high-low"}
    kinds = {
        "22 players, two-and-three, nine table cards": lambda: crowded(rng, "custom", 22, 2, 9, omaha),
        "26 players, 20 table cards, 40 lines, four shares": lambda: crowded(
            rng, forty_lines(rng, 1, 6), 26, 1, 20, {}
        ),
        "The same for three players of eleven cards": lambda: crowded(rng, forty_lines(rng, 11, 15), 3, 11, 20, {}),
    }
    for name, make in kinds.items():
        longest = max(cpu_time(pokerrules.judge, [make()]) for _ in range(20))
        yield Figure(f"{name}: the slowest of 20 verdicts", duration(longest), "under 1 s", longest < 1)


def run() -> Iterator[Figure]:
    rng = random.Random(3)
    yield from slowest(rng)
    yield from against_the_release(rng)
