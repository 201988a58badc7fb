"""The showdowns of tests/cases/: model-written rulings, generated deals and recipes, and input as people type it."""

import pytest

from pokerrules import PokerError, judge
from pokerrules.showdown.request import read_request, write_request
from tests.showdown.requests import CASES, cases


@pytest.mark.parametrize("name", ["rulings", "dealt", "typed", "recipes", "more-games", "asked"])
def test_each_case_gets_its_verdict(name):
    for case in cases(name):
        request, expect = case["request"], case["expect"]
        if expect.get("error"):
            with pytest.raises(PokerError) as refusal:
                judge(request)
            assert all(word.lower() in refusal.value.message.lower() for word in expect.get("mentions", [])), case
            continue
        verdict = judge(request).to_json()
        verdict["classes"] = {player: verdict["hands"][player]["high"]["class"] for player in expect.get("classes", {})}
        assert {key: verdict.get(key) for key in expect} == expect, case
        stakes = sum(player.get("put_in", 0) for player in request["players"])
        assert sum(verdict["payouts"].values()) + verdict["carried"] == request.get("pot", stakes or 100), case


def hands_played(case):
    verdict = {"hands": {}} if case["expect"].get("error") else judge(case["request"]).to_json()
    for hands in verdict["hands"].values():
        for share, hand in hands.items():
            cards, plays_as = "".join(hand["cards"]), "".join(hand["plays_as"])
            yield f"{share} {hand['class']} {cards}" + f" as {plays_as}" * (cards != plays_as)


@pytest.mark.exhaustive
def test_hands_are_played_as_the_first_release_played_them():
    frozen = (CASES / "released-hands.txt").read_text("utf-8").splitlines()
    for case, line in zip(cases("rulings") + cases("dealt") + cases("typed"), frozen, strict=True):
        assert ("; ".join(hands_played(case)) or "-") == line, case


def test_a_request_written_back_means_the_same():
    for case in cases("rulings") + cases("dealt") + cases("recipes"):
        rules, position = read_request(case["request"])
        again = read_request(write_request(rules, position))
        assert (again.rules.options, again.position) == (rules.options, position), case
