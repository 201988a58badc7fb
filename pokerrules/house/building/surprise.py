"""Making up a game: a deal, one twist that suits it, a way to share the pot, and a name.

Each list holds only what plays well with the others: one wild rank or so, and a second share that is usually won.
"""

from random import Random
from typing import Any, NamedTuple

Keys = dict[str, Any]


class Family(NamedTuple):
    deals: list[Keys]
    twists: list[Keys]
    second_shares: list[Keys | None]
    nouns: str  # for its name


_ADJECTIVES = """
    Midnight Crooked Rusty Lucky Lonesome Runaway Backwoods Sly Thirsty Wooden Copper Sleepy Reckless Dusty Muddy
    Velvet Rowdy Stubborn Borrowed Haunted Barefoot Tipsy Lopsided Sunday Moonlit Ornery Penny Whistling
"""
_HIGH, _LOW, _BADUGI = {"ranking": "high"}, {"ranking": "low"}, {"ranking": "badugi"}
_FEWEST, _MOST = {"ranking": "points", "goal": "least"}, {"ranking": "points", "goal": "most"}
_SQUARE = [[1, 2, 3], [4, 9, 5], [6, 7, 8], [1, 4, 6], [2, 9, 7], [3, 5, 8]]


def surprise(seed: int) -> Keys:
    """A recipe, with its name."""
    rng = Random(seed)
    family = rng.choice((_stud, _stud, _table, _table, _draw, _guts))(rng)
    recipe = {
        "name": f"{rng.choice(_ADJECTIVES.split())} {rng.choice(family.nouns.split())}",
        **rng.choice(family.deals),
    }
    twist = rng.choice(family.twists)
    recipe |= twist | ({"options": recipe["options"] | twist.get("options", {})} if "options" in recipe else {})
    return recipe | ({"shares": [_HIGH, second]} if (second := rng.choice(family.second_shares)) else {})


def _wild(entry: str) -> Keys:
    return {"options": {"wild": [entry]}}


def _effects(*effects: Keys) -> Keys:
    return {"effects": list(effects)}


def _suit(rng: Random) -> Keys:
    return {
        "ranking": "card",
        "of": rng.choice(("hearts", "diamonds", "clubs")),
        "best": rng.choice(("highest", "lowest")),
    }


def _stud(rng: Random) -> Family:
    one, other = rng.sample("3456789TJ", 2)
    follow = {"on": "up", "do": "follow", "cards": [one]}
    return Family(
        [
            {"deal": deal}
            for deal in ("ddu|u|u|u|d|", "ddu|u|u|d|", "ddd{flip 1}|u|u|d|", "ddu|{auction}|u|d|", "ddu|{offer 2}|u|d|")
        ],
        [
            _effects(follow),
            _effects(follow, {"on": "up", "do": "pay-or-fold", "cards": [other], "price": 10}),
            _effects({"on": "up", "do": "pay-for-wild", "cards": [one]}),
            _effects({"on": "up", "do": "extra-card", "cards": [other]}) | _wild(one),
            _effects({"on": "showdown", "do": "scoop", "cards": [other], "count": 3}) | _wild(one),
        ],
        [None, _LOW, _suit(rng), _FEWEST | {"from": "hole"}, {"ranking": "points", "goal": 21, "from": "hole"}],
        "Mule Stampede Rodeo Sheriff Wagon Coyote Bronco Outlaw Saloon Prospector",
    )


def _table(rng: Random) -> Family:
    turned, rows, lines = rng.choice(
        (
            ("ttt|ttt|tt|t|", ["1 2 3", "4 9 5", "6 7 8"], _SQUARE),
            ("tt|tt|t|", ["1 . 2", ". 5 .", "3 . 4"], [[1, 5, 4], [2, 5, 3]]),
            ("tt|tt|t|", ["1 . . . 2", ". 3 . 4 .", ". . 5 . ."], [[1, 3, 5], [2, 4, 5]]),
            ("tt|tt|tt|t|", ["1 3 5 .", ". . . 7", "2 4 6 ."], [[1, 3, 5, 7], [2, 4, 6, 7]]),
            ("ttt|ttt|t|", ["1 2 3", ". 7 .", "4 5 6"], [[1, 2, 3], [4, 5, 6], [2, 7, 5]]),
        )
    )
    last = [turned.count("t")]
    table = {"layout": rows, "lines": lines, "laid-face-down": True}
    return Family(
        [{"deal": hand + turned, **table} for hand in ("dddd|", "ddddd{discard 1}|", "dddd{pass 1}|")],
        [
            _effects({"on": "table", "do": "wild", "spots": last}),
            _effects({"on": "table", "do": "kill", "spots": last}),
            _effects({"on": "table", "do": "kill", "spots": [1]}, {"on": "table", "do": "wild", "spots": last}),
        ],
        [None, _LOW, _BADUGI | {"from": "own"}, _suit(rng), _FEWEST, _MOST],
        "Crossroads Windmill Orchard Boxcar Picnic Ferry Junction Quilt Lighthouse Carousel",
    )


def _draw(rng: Random) -> Family:
    deals = (
        "ddddd|{pass 2}|{draw 2}|",
        "dddddd|{discard 1}{draw 2}|",
        "ddddd|{draw 2}|{draw 1}|",
        "ddddd|{draw 3}|{flip 2}|",
    )
    return Family(
        [{"deal": deal} for deal in deals],
        [_wild(rng.choice("3456789T")), _wild("one-eyed-courts"), {"options": {"jokers": 2}}],
        [_LOW, _BADUGI, _FEWEST, _MOST, _suit(rng)],
        "Riverboat Peddler Magpie Handshake Bargain Raccoon Shuffle Paddlewheel",
    )


def _guts(rng: Random) -> Family:
    deals = (
        "ddd{pass 1}{hold-or-drop}",
        "dddd{discard 1}{hold-or-drop}",
        "ddd{hold-or-drop}{draw 1}",
        "ddu{hold-or-drop}",
    )
    return Family(
        [{"deal": deal, "losers": "match", "options": {"hand-size": 3, "cap": 200}} for deal in deals],
        [_wild(rng.choice("23456789")), _wild("one-eyed-jacks")],
        [None],
        "Chicken Standoff Nerve Showdown Dare Tightrope",
    )
