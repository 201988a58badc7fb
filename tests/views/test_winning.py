"""The charts of what wins: their order, and what their captions claim."""

import re
from collections import Counter

import pytest

from pokerrules.parts.rankings.ranking import Band
from pokerrules.play.tally import Tally
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views import winning
from tests.play.deals import rules


def test_the_caption_says_that_its_hand_is_the_median(monkeypatch):
    counts = {"Five of a kind": 10, "Four of a kind": 22, "Full house": 12, "Flush": 13, "Straight": 21, "Worse": 22}
    kinds = Counter({Band((-place,), name): count for place, (name, count) in enumerate(counts.items())})
    monkeypatch.setattr(winning, "tally", lambda *_: Tally(5, 100, 100, 0, {"high": kinds}))
    chart = winning.usual_winners(rules("baseball"), 100)
    assert "The halfway mark: flush. At least half of the winning hands are that good or better." in chart
    assert re.findall('<tr class="lit"><th scope="row">(.*?)<', chart) == ["Flush"]


@pytest.mark.parametrize(
    ("options", "best_first"),
    [
        ({"freaks": "blaze-fours"}, ["As Ah Ad Ac 2s", "Js Jh Jd Jc Qs", "Ks Kh Kd Kc 3s"]),
        ({"royal-beats-five-of-a-kind": True, "jokers": 1}, ["As Ks Qs Js Ts", "2s 2h 2d 2c Jk", "9h 8h 7h 6h 5h"]),
    ],
)
def test_a_class_on_two_rungs_is_charted_on_both_sides_of_the_one_between(options, best_first):
    outcome = outcome_of({"options": options, "players": [{"cards": cards} for cards in best_first]})
    first, second, third = (
        outcome.rules.share("high").ranking.band(sides["high"]).height for sides in outcome.hands.values()
    )
    assert first > second > third
