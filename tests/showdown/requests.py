"""Short ways to write requests in tests."""

import json
from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"
NAMES = ("Ann", "Bob", "Cy", "Dee")


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text("utf-8").splitlines()]


def showdown(game, *hands, **fields):
    """Each hand is its cards, or a dict of a player's fields."""
    players = [
        {"name": name, **({"cards": hand} if isinstance(hand, str) else hand)}
        for name, hand in zip(NAMES, hands, strict=False)
    ]
    return {"game": game, "players": players, **fields}


def folded(cards):
    return {"cards": cards, "folded": True}
