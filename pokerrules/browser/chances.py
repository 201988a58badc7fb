"""Chances for the checker and for a watched deal. Each call is short, so that others are answered in between."""

import json
from functools import lru_cache
from itertools import count, islice
from time import perf_counter
from typing import Any

from pokerrules.basics.errors import PokerError
from pokerrules.chances.asking import estimate_of
from pokerrules.chances.estimate import Estimate
from pokerrules.views.chances import assumed, chances_view
from pokerrules.views.charts import percent
from pokerrules.views.refusals import refusal

Json = dict[str, Any]
_SECONDS_A_CALL = 0.15
_FIRST_BATCH = 8
_DEALS_A_STEP, _FEWEST_A_STEP, _SECONDS_A_STEP = 1000, 200, 0.4


def more(request: Json, unknown: int = 0) -> Json:
    """Sharper at each call until it is `done`. So many `unknown` players sit after those of the request."""
    taken = {player.get("name") for player in request["players"]}
    names = list(islice((name for name in map("Unknown {}".format, count(1)) if name not in taken), unknown))
    try:
        estimate = _under_way(json.dumps(_joined_by(names, request)))
        _work(estimate, _SECONDS_A_CALL)
    except PokerError as error:
        return refusal(error) | {"done": True}
    return {"html": chances_view(estimate, names), "assumed": " ".join(assumed(estimate)), "done": estimate.is_done}


def step(game: Any, options: Any, line: str) -> Json | None:
    """By seat, at one step of a watched deal; None where the cards don't say enough."""
    from pokerrules.views.chance_steps import WON, request_in  # here, since the checker needs no dealer

    if line.startswith(WON):
        return _point(list(map(float, line.removeprefix(WON).split(";"))))
    request = {"game": game, "options": options, **request_in(line)}
    try:
        estimate = estimate_of(request, _DEALS_A_STEP)
    except PokerError:
        return None
    estimate.advance(_FEWEST_A_STEP)
    _work(estimate, _SECONDS_A_STEP)
    found = estimate.so_far
    return _point(
        [found.chances.get(player["name"], 0) for player in request["players"]], found.margin, found.deals > 1
    )


def _joined_by(names: list[str], request: Json) -> Json:
    """Where stakes are given, each has matched the highest."""
    stake = max((player.get("put_in", 0) for player in request["players"]), default=0)
    players = request["players"] + [{"name": name, "put_in": stake or None} for name in names]
    return request | {"players": players, "pot": request.get("pot") and request["pot"] + stake * len(names)}


def _point(chances: list[float], margin: float = 0, is_open: bool = False) -> Json:
    return {"chances": chances, "words": list(map(percent, chances)), "margin": margin, "isOpen": is_open}


@lru_cache(maxsize=2)
def _under_way(request: str) -> Estimate:
    return estimate_of(json.loads(request))


def _work(estimate: Estimate, seconds: float) -> None:
    """Each batch is as large as all before it, so the last may take as long again."""
    start, batch = perf_counter(), _FIRST_BATCH
    estimate.advance(batch)
    while not estimate.is_done and perf_counter() - start < seconds * 2 / 3:
        estimate.advance(batch)
        batch *= 2
