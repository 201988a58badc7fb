"""A recipe that can't work is refused, naming the key and suggesting the fix. Nothing in one is passed over."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerrules import PokerError, judge
from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from tests.showdown.requests import cases

BOARD = "dd|ttt|t|t|"
STUD = "ddu|u|u|u|d|"


def share(deal=BOARD, **keys):
    return {"deal": deal, "shares": [keys]}


def effect(deal=BOARD, **keys):
    return {"deal": deal, "effects": [keys]}


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ({"dael": STUD}, ['"dael"', '"deal"']),
        ({"ranking": "badugi"}, ['"ranking"']),
        ({"like": "basebal"}, ["like", '"baseball"']),
        ({"deal": "ddx"}, ["deal", '"x"']),
        ({"deal": "ddddd{drwa 3}"}, ["deal", '"draw"']),
        ({"deal": "ddddd{draw}"}, ["{draw}", "a number"]),
        ({"deal": "dd{flip 3}"}, ["{flip 3}", "three cards face down"]),
        ({"deal": "dduuu{pass 1}"}, ["{pass 1}", "face down"]),
        ({"deal": "du{hit}d"}, ["after {hit}"]),
        ({"deal": "ttttt"}, ["no cards"]),
        ({"deal": "d" * 12}, ["12", "11"]),
        ({"deal": "dd" + "t" * 21}, ["21", "20"]),
        ({"deal": "ddddd" + "|" * 56}, ["61", "60"]),
        ({"deal": "dd{hold-or-drop}", "options": {"hand-size": 2}}, ["losers", "match"]),
        ({"deal": "ddddd{beat-the-card}"}, ["shares", "highest-turned"]),
        ({"deal": "ddd|"}, ["three cards", "hand-size"]),
        ({"deal": BOARD, "layout": ["1 2 3", "4 4"]}, ["layout", "4 twice"]),
        ({"deal": BOARD, "layout": ["1 2 3", "4"]}, ["layout", "spot 5"]),
        ({"deal": BOARD, "layout": ["1 2 3", "4 5 6"]}, ["layout", "spot 6"]),
        ({"deal": BOARD, "layout": "corss"}, ["layout", '"cross"']),
        ({"deal": BOARD, "lines": [[1, 2, 6]]}, ["lines", "spot 6"]),
        ({"deal": BOARD, "lines": [1, 2, 3]}, ["lines", "[[1, 2, 3]"]),
        ({"deal": BOARD, "lines": [[1, 2, 3]] * 41}, ["lines", "40"]),
        ({"deal": BOARD, "unwon": "split"}, ["unwon", "stays or best"]),
        ({"deal": BOARD, "dummy": True}, ["dummy", "losers"]),
        ({"deal": BOARD, "options": {"jokres": 1}}, ["options", '"jokers"']),
        ({"deal": BOARD, "shares": []}, ["shares"]),
        ({"deal": BOARD, "shares": [{"ranking": "high"}] * 2}, ["shares", '"high"', "id"]),
        ({"deal": BOARD, "shares": [{"ranking": "high", "id": id} for id in "abcde"]}, ["shares", "4"]),
        ({"deal": BOARD, "shares": [{"ranking": "low"}], "options": {"split": "high-low"}}, ["split", "shares"]),
        (share(ranking="badugy"), ["ranking", "share 1", '"badugi"']),
        (share(id="top"), ["ranking", "missing"]),
        (share(ranking="high", id="both"), ["id", '"both"']),
        (share(ranking="high", goal=21), ["goal", "leave it out"]),
        (share(ranking="high", own=[3]), ["own", "two cards"]),
        (share(ranking="high", lines=[[7]]), ["shares", "spot 7"]),
        (share(ranking="high", needs="flush J"), ["needs", "rank"]),
        (share(ranking="high", needs="big-cat"), ["needs", "big-cat"]),
        (share(ranking="high", options={"pack": "italian"}), ["options", "pack"]),
        (share(ranking="low", needs="4"), ["needs"]),
        (share(ranking="card"), ["of", "missing"]),
        (share(ranking="card", of="Q"), ["of", "one suit or one card"]),
        (share(ranking="card", of="Qs", best="lowest"), ["best", "single card"]),
        (share("uuuuu|", ranking="card", of="spades"), ['"spade"', "face down"]),
        (share(ranking="points"), ["goal", "missing"]),
        (share(ranking="points", goal="most", over="busts"), ["over", "number"]),
        (share(ranking="points", goal=21, values={"A": 0.3}), ["values", "half"]),
        (share(ranking="points", goal=21, own=[2]), ["own", "leave it out"]),
        (effect(on="table", spots=[6], do="wild"), ["effects", "spot 6"]),
        (effect(on="table", do="wild"), ["spots", "missing"]),
        (effect(on="table", spots=[1], do="follow"), ["do", "kill"]),
        (effect(on="table", spots=[1], do="kill", cards=["Q"]), ["cards", "leave it out"]),
        (effect(on="up", cards=["Q"], do="follow"), ["effects", "face up"]),
        (effect(STUD, on="up", cards=["lowest-rank"], do="follow"), ["cards"]),
        (effect(STUD, on="up", cards=["3"], do="pay-or-fold"), ["price", "missing"]),
        (effect(STUD, on="showdown", cards=["7"], count=5, do="scoop"), ["count", "five sevens"]),
        ({"deal": STUD, "effects": [{"on": "up", "cards": "Q", "do": "follow"}] * 13}, ["effects", "12"]),
    ],
)
def test_a_bad_recipe_is_refused(recipe, words):
    with pytest.raises(PokerError) as refusal:
        rules_for(find_game(recipe))
    assert [word for word in words if word not in refusal.value.message] == [], refusal.value.message


REQUESTS = [case["request"] for case in cases("recipes")]
JUNK = [
    None,
    True,
    0,
    -1,
    1,
    2,
    0.5,
    1e400,
    float("nan"),
    10**30,
    "",
    " ",
    "Q",
    "pot",
    "²",
    "\x1b",
    [],
    [[]],
    [0],
    [None],
    {},
    {"a": 1},
]


def places(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(each, dict | list):
            yield from places(each)


@given(st.randoms(use_true_random=True))
def test_a_spoilt_recipe_is_judged_or_refused_but_never_crashes(rng):
    for _ in range(20):
        request = copy.deepcopy(rng.choice(REQUESTS))
        holder, key = rng.choice(list(places(request["game"])))
        donor, its_key = rng.choice(list(places(rng.choice(REQUESTS)["game"])))
        if isinstance(holder, dict) and isinstance(donor, dict) and rng.random() < 0.4:
            holder[its_key] = donor[its_key]
        else:
            holder[key] = rng.choice([*JUNK, donor[its_key]])
        try:
            verdict = judge(request)
        except PokerError as error:
            assert error.message.endswith((".", "?")) and error.message.isprintable(), request
        else:
            assert sum(verdict.payouts.values()) + verdict.carried == request.get("pot", 100), request
