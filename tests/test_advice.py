"""A line of advice counts the hands that it says it does, and a false one stops the build."""

import pytest

from generator.computed.advice import Claim, records
from generator.computed.sights import Bands, Cards, Sight
from generator.pages.games.advice import Line, advice_view, read_advice
from generator.site.section import Site
from generator.tools.errors import BuildError
from generator.tools.folders import DOCS
from pokerrules.basics.card_text import parse_cards
from pokerrules.basics.cards import ACE, KING
from pokerrules.games.catalogue import all_games
from pokerrules.play.tally import tally
from tests.play.deals import rules

ONE_CARD = rules("one-card-poker")
COUNTED = tally(ONE_CARD, 60, 7)


def shown(kind, hands):
    claim = Claim(hands, 1)
    return advice_view(ONE_CARD, [Line(kind, "Words.", claim)], records(ONE_CARD, COUNTED, [claim]))


def test_every_game_has_three_lines_of_its_own():
    lines = {game.id: read_advice(Site({}), game.id) for game in all_games()}
    assert sorted(lines) == sorted(path.stem for path in (DOCS / "advice").iterdir())
    said = [line.say for each in lines.values() for line in each]
    assert len(set(said)) == 3 * len(lines) and not [words for words in said if "%" in words]


def test_the_figure_is_a_count_of_the_deals():
    dealt = [[player.cards[0].rank for player in each.table.players] for each in COUNTED.showdowns]
    kings, won = sum(each.count(KING) for each in dealt), sum(each.count(KING) for each in dealt if ACE not in each)
    view = shown("start", "mine.high == K")
    assert f"{won} of {kings} such hands won" in view and 'data-card="K' in view


@pytest.mark.parametrize(
    ("kind", "hands", "complaint"),
    [
        ("start", "mine.high < 8", r"\[start\]: such hands must win more often than the average hand"),
        ("fold", "mine.high >= K", "must win less often"),
        ("fools", "has('an ace')", "must lose more often than they win"),
        ("start", "mine.pair", "only 0 such hands"),
        ("start", "has('flush')", 'no hand was "flush": say one of'),
        ("start", "yours.high", "yours"),
        ("start", "mine.high >", "syntax"),
    ],
)
def test_false_or_unreadable_advice_stops_the_build(kind, hands, complaint):
    with pytest.raises(BuildError, match=complaint):
        shown(kind, hands)


def test_the_words_for_some_cards():
    cards = Cards(parse_cards("As Ks Qs Kd 9h 9d 9c 2s"), frozenset(parse_cards("2s")))
    assert (cards.size, cards.wild, cards.ranks, cards.suits) == (8, 1, 4, 4)
    assert (cards.high, cards.pair, cards.alike, cards.suited, cards.run) == (ACE, KING, 3, 3, 3)
    assert [each.size for each in (cards.of("A-5"), cards.of("Q-A", "s"), cards.of("A"))] == [2, 3, 1]


@pytest.mark.parametrize("id", ["omaha-high-low", "badacey", "studjack", "trips-to-win"])
def test_a_hand_that_is_placed_by_its_score_is_where_its_name_would_put_it(id):
    counted = tally(rules(id), 12, 5)
    for share in counted.showdowns[0].outcome.rules.shares:
        bands = Bands(share, counted.showdowns)
        sights = [Sight(each, each.table, one, bands) for each in counted.showdowns for one in each.table.still_in]
        assert [bands.of(each) for each in sights] == [each.hand and share.ranking.band(each.hand) for each in sights]
