import re

import pytest

from generator.book.finisher import Finisher
from generator.computed.lows import survey
from generator.pages.hands.class_page import class_page
from generator.pages.hands.lesson import read_lesson
from generator.pages.hands.rarity import check_no_wild_card_makes
from generator.site.section import Site
from generator.tools.errors import BuildError
from generator.tools.folders import DOCS
from pokerrules.hands.ladder import CLASSES
from pokerrules.options.declared import Options
from tests.test_fairness import FOURS

PARTS = ('<dl class="facts">.*?</dl>', '<ol class="ladder".*?</ol>', '<table class="chart">.*?</table>')


@pytest.mark.parametrize(
    ("true", "false", "complaint"),
    [
        ("makes: two-pairs", "makes: straight", "Ts Th 4d 4c Ah is two-pairs, not straight"),
        ("winner: 8s 8h 8d", "winner: 6s 6h 6d", "does not beat"),
        ("loser: 7s 7h 7d Ac Ah", "loser: 7s 7h 7d Ac Kh", "is three-of-a-kind, not full-house"),
        ("loser: 7s 7h 7d Ac Ah", "loser: 7s 7h 7d 2c 2h", "appears twice"),
        ("tie_break:", "ties:", "has no 'tie_break'"),
    ],
)
def test_a_false_hand_stops_the_build_and_names_its_page(tmp_path, true, false, complaint):
    text = (DOCS / "hands" / "full-house.md").read_text("utf-8")
    assert true in text
    (tmp_path / "hands").mkdir()
    (tmp_path / "hands" / "full-house.md").write_text(text.replace(true, false), "utf-8")
    with pytest.raises(BuildError, match=rf"docs/hands/full-house\.md: .*{complaint}"):
        read_lesson(Site({}, docs=tmp_path), "full-house", Options(), "full-house")


def test_a_page_may_say_that_no_wild_card_makes_its_hand_only_if_none_does():
    check_no_wild_card_makes(CLASSES["two-pairs"])
    with pytest.raises(BuildError, match="a wild card can make this hand"):
        check_no_wild_card_makes(CLASSES["full-house"])


def test_the_best_and_worst_of_a_low():
    found = survey("deuce-to-seven")
    ranks = ["".join(card[0] for card in hand.split()) for hand in found.best]
    assert ranks == ["75432", "76432", "76532", "76542", "85432", "86432"]
    assert found.worst == "As Ks Qs Js Ts"


def test_the_blaze_fours_page_gives_one_order_throughout():
    page = class_page(Site({}), CLASSES["blaze-fours"])
    if not isinstance(page, str):
        page = dict(Finisher({"page": page}).finish())["page"].decode()
    facts, excerpt, chart = (re.search(part, page, re.DOTALL)[0] for part in PARTS)
    assert re.sub("<.*?>", "", facts).splitlines()[1:3] == [
        "Beats Any other four of a kind and all below",
        "Loses to Four aces and all above",
    ]
    for part in (excerpt, chart):
        assert re.findall(">(Four aces|Blaze fours|Four of a kind)<", part) == FOURS
