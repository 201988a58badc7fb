"""The charts of what wins: their order, and what their captions claim."""

import re
from collections import Counter

import pytest

from pokerrules.parts.rankings.ranking import Band
from pokerrules.play.tally import Tally
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views import winning
from tests.play.deals import rules


def test_each_table_has_its_column_and_its_median():
    def counted(players, counts):
        names = ("Five of a kind", "Four of a kind", "Full house", "Flush", "Straight", "Worse")
        kinds = Counter({Band((-place,), name): counts[place] for place, name in enumerate(names) if counts[place]})
        return Tally(players, kinds.total(), (None,), {"high": kinds})

    small, full = counted(4, (10, 22, 12, 13, 21, 22)), counted(7, (100, 150, 100, 50, 0, 0))
    chart = winning.winners_view(rules("dr-pepper"), small, full)
    assert "in bold: flush at the table of four; four of a kind at the table of seven." in chart
    assert "From 100 deals to four and 400 deals to seven simple players" in chart and "10 points out" in chart
    rows = dict(re.findall('<th scope="row">(.*?)</th>(.*?)</tr>', chart))
    assert re.findall(r'<td( class="lit")?><span>(\d+)%', rows["Flush"]) == [(' class="lit"', "13"), ("", "12")]
    assert re.findall(r"<span>(\d+)%", rows["Straight"]) == ["21", "0"]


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
