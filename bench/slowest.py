"""The slowest things that anyone can ask for."""

import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pokerrules
from bench.measure import Figure, cpu_time, duration
from bench.released import CHECKOUT, COMMIT, python_in, released, with_downloads
from pokerrules.basics.cards import JOKER, STANDARD_PACK, write_cards
from pokerrules.puzzles.kinds import WHO_WINS
from pokerrules.puzzles.sets import nth_puzzle
from pokerrules.puzzles.topics import find_topic

# Those whose deals or hands cost the most, and two plain ones.
SEARCHED = (
    *("chameleon", "blind-baseball", "rainout-baseball", "canadian-poker", "death-wheel", "chowaha", "dramadugi"),
    *("good-bad-ugly", "howdy-doody", "six-card-omaha", "butcher-boy", "flash", "seven-card-stud", "razz"),
)
SHEET = ("sheet", "--option", "freaks=all", "--out")

Request = dict[str, Any]


def crowded(rng: random.Random, game: object, players: int, own: int, table: int, options: Request) -> Request:
    pack = rng.sample([*STANDARD_PACK, JOKER, JOKER], 54)
    hands = [{"cards": write_cards(pack[table + seat * own :][:own])} for seat in range(players)]
    everything = {"freaks": "all", "wild": "lowest-rank", "jokers": 2, "joker": "bug"}
    return {"game": game, "options": everything | options, "table": write_cards(pack[:table]), "players": hands}


def forty_lines(rng: random.Random, own: int, length: int) -> Request:
    unlike = ("dogs-beat-cats", "loose-skeet", "natural-beats-wild", "natural-royal-on-top")  # so no work is shared
    shares = [{"ranking": "high", "id": id, "own": [min(own, 2)], "options": {id: True}} for id in unlike]
    return {
        "deal": "d" * own + "t" * 20,
        "lines": [rng.sample(range(1, 21), length) for _ in range(40)],
        "shares": shares,
    }


def verdicts(rng: random.Random) -> Iterator[Figure]:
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


class _Everything(frozenset[str]):
    def __contains__(self, _: object) -> bool:
        return True


def in_vain(id: str) -> None:
    """With every puzzle already seen, a search runs until it gives up."""
    with suppress(pokerrules.PokerError):
        nth_puzzle(find_topic(id), 1, 0, WHO_WINS, 3, seen=_Everything())


def searches() -> Figure:
    longest, id = max((cpu_time(in_vain, [id]), id) for id in SEARCHED)
    what = f"A puzzle search that fails: the slowest of {len(SEARCHED)} topics, `{id}`"
    return Figure(what, duration(longest), "under 2 s", longest < 2)


def sheet() -> Figure:
    with released() as old, tempfile.TemporaryDirectory() as scratch:
        cache = with_downloads(old)

        def seconds(folder: Path) -> float:
            start = time.perf_counter()
            python_in(folder, "-m", "generator", *SHEET, f"{scratch}/{folder.name}.pdf", POKERRULES_CACHE=str(cache))
            return time.perf_counter() - start

        before, now = seconds(old), seconds(CHECKOUT)
    measured = f"{duration(now)}, {now / before:.2f} of its time at {COMMIT}"
    return Figure("`sheet --option freaks=all`, with no result cached", measured, "a third", 3 * now <= before)


def run() -> Iterator[Figure]:
    yield from verdicts(random.Random(3))
    yield searches()
    yield sheet()
