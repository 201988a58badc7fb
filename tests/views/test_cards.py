from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerrules.basics.cards import JOKER, UNSEEN, card_named
from pokerrules.views.cards import Shown, card, felt, prose, row, seat
from pokerrules.views.charts import Bar, bar_chart, one_in, percent
from pokerrules.views.markup import join, tag

QUEEN, SEVEN = card_named("Qh"), card_named("7c")


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(markup)
        self.close()

    def handle_starttag(self, name, attributes):
        self.tags.append((name, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@given(st.text(alphabet="<>&\"'/= abi;#", min_size=1))
def test_typed_text_stays_text(typed):
    parsed = Parsed(tag("p", [typed, tag("b", typed)], title=typed))
    assert parsed.tags == [("p", {"title": typed}), ("b", {})]
    assert parsed.text == typed * 2


def test_attributes_and_children():
    assert tag("label.a", None, 0, class_="b", for_="x", data_on=True, hidden=False) == (
        '<label class="a b" for="x" data-on>0</label>'
    )
    assert join("a", tag("br"), between="<") == "a&lt;<br>"


def test_a_name_at_a_seat_is_text():
    parsed = Parsed(felt(seat("<img src=x>", row([QUEEN]), caption=prose("<b>Q♥"))))
    assert {name for name, _ in parsed.tags} == {"div", "span"}
    assert "<img src=x>" in parsed.text


@pytest.mark.parametrize(
    ("shown", "spoken"),
    [
        (QUEEN, "queen of hearts"),
        (UNSEEN, "face down"),
        (Shown(JOKER, plays_as=SEVEN), "joker, wild, plays as the seven of clubs"),
        (Shown(QUEEN, down=True, dim=True), "queen of hearts, face down, not played"),
        (Shown(SEVEN, note="unpaid", fault=True), "seven of clubs, unpaid, needs correcting"),
    ],
)
def test_a_card_says_all_that_it_shows(shown, spoken):
    assert Parsed(card(shown)).tags[0][1]["aria-label"] == spoken


def test_a_wild_card_is_marked_in_words():
    assert Parsed(card(Shown(QUEEN, plays_as=SEVEN))).text == "as 7♣"
    assert Parsed(card(Shown(QUEEN, wild=True))).text == "wild"


def test_cards_in_a_sentence_become_chips():
    parsed = Parsed(prose("The 10♦ followed the Q♥, said AJ♠."))
    assert [attributes["aria-label"] for _, attributes in parsed.tags] == ["ten of diamonds", "queen of hearts"]
    assert parsed.text == "The 10♦ followed the Q♥, said AJ♠."


def test_figures_never_round_to_impossible_or_certain():
    assert [percent(share) for share in (0, 0.00001, 0.0214, 0.42, 0.9999, 1)] == [
        *("0%", "under 0.1%", "2.1%", "42%", "over 99%", "100%")
    ]
    assert [one_in(share) for share in (0, 40 / 2598960, 0.4226, 0.5, 0.9)] == [
        *("never", "1 in 64,974", "1 in 2.4", "1 in 2", "90%")
    ]


def test_bars_are_in_proportion():
    def lengths(scale):
        chart = bar_chart([Bar("a", 0.3), Bar("b", 0.003), Bar("c", 0)], "Shares", scale=scale)
        return [attributes["style"] for _, attributes in Parsed(chart).tags if "style" in attributes]

    assert lengths("linear") == ["--length:100.0%", "--length:1.0%"]
    assert lengths("log") == ["--length:100.0%", "--length:19.3%"]
