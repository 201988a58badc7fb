"""Nothing in a diagram or on the felt is drawn twice, or on top of its neighbor."""

import re

import pytest

from pokerrules.games.catalogue import find_game
from pokerrules.games.rules import rules_for
from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.diagram import diagram_svg
from pokerrules.views.sketch import ON_PAPER
from pokerrules.views.table_pictures import turned
from pokerrules.views.verdict import hands_view


def test_two_totals_of_the_same_cards_share_one_picture():
    felt = hands_view(outcome_of({"game": "7/27", "players": [{"cards": "[As] Ah 5d"}, {"cards": "[6c] Kd"}]}))
    assert (felt.count('data-card="5d"'), felt.count("Total of 27"), felt.count("Total of 7")) == (1, 1, 1)


def test_the_forehead_card_is_drawn_once():
    assert diagram_svg(rules_for(find_game("blind-mans-bluff"))).count('r="12.5"') == 1


@pytest.mark.parametrize("count", [1, 2, 9])
def test_the_mat_under_table_cards_takes_its_own_room(count):
    figure = turned(rules_for(find_game("chowaha")), ON_PAPER, range(1, count + 1))
    shift, left, width = map(
        float, re.search(r'\((\d+) 0\)"><rect x="(-\d+)".*? width="(\d+)"', figure.shapes).groups()
    )
    assert (shift + left, width) == (0, figure.width)
