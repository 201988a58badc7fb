"""What holds for any deal with a person at the table."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerrules import PokerError, judge
from pokerrules.games.catalogue import all_games
from pokerrules.hands.packs import full_pack
from pokerrules.play.events import DealCard, Settle
from pokerrules.play.live.record import Record, Sitter, read_record
from pokerrules.play.live.replay import Recorded, replay
from pokerrules.play.live.sight import imagined
from pokerrules.play.live.styles import STYLES, opponent
from pokerrules.play.stakes import Stakes
from pokerrules.showdown.request import write_request
from tests.play.deals import rules
from tests.play.sitting import call, played_out
from tests.random_recipes import random_rules

GAMES = [game.id for game in all_games()]
SAMPLES = json.loads((Path(__file__).parent / "samples/hands-v1.json").read_text("utf-8"))
SAMPLE_SIZES = ("coach.DEALS", "debrief.DEALS", "debrief._DEALS_TO_SEARCH")
BROKEN = re.compile(r"[{}]|  | [.,:;]|\.\.|None|unseen card")
# Nobody is "Guest", "You" only opens a sentence, and each verb agrees with its subject.
UNGRAMMATICAL = re.compile(
    r"Guest|[Yy]ou's|(?<=[a-z,;] )Your?\b|(?:^|(?<=\. ))your?\b|\b[Yy]ou (?:now )?(?!pass|is)[a-z]+s\b|^You is"
    r"|(?:^|(?<=\. ))(?:Ann|Bob|Cy) (?:are|have|win|take|get|bet|call|fold|pay)\b"
)
randoms = st.randoms(use_true_random=True)


@pytest.fixture(autouse=True, scope="module")
def hasty():
    """Nothing here turns on how well a chance is known."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("play.live.styles._DEALS", *(f"views.live.{each}" for each in SAMPLE_SIZES)):
            patch.setattr(f"pokerrules.{name}", 2)
        yield


def sit_and_play(game, rng, options=None):
    """Two stacks are short, so that players are often all in."""
    chips = {"Guest": rng.choice([20, 300]), "Ann": 300, "Bob": rng.choice([5, 45, 300])}
    first = call("deal", game=game, options=options, opponents=rng.randint(2, 3), chips=chips, seed=rng.getrandbits(30))
    views = list(played_out(first, rng))
    hand, asked = views[-1]["hand"], rng.choice(views)["hand"]
    said = [frame["words"] for view in views for frame in view["frames"]]
    for words in said:
        assert not BROKEN.search(re.sub("<[^>]*>", "", words)) and words.endswith("."), words
    assert not re.search("None|unseen card", call("coach", hand=asked) + call("debrief", hand=hand))
    verdict = views[-1]["frames"][-1]["showdown"]["verdict"]
    badges = re.findall('"seat-name">You</span> <span class="badge">([^<]*)', verdict)
    for words in (*said, *(f"You {badge.lower()}" for badge in badges), *re.findall("<p[^>]*>(.*?)</p>", verdict)):
        assert not UNGRAMMATICAL.search(re.sub("<[^>]*>", "", words)), words
    assert call("turn", hand=hand, seed=1, resume=True)["ending"] == views[-1]["ending"]
    check_the_books(hand)
    return views


def check_the_books(hand):
    """No card or cent is lost, nobody is in debt, and the judge agrees with each showdown."""
    record = read_record(hand)
    pack = Counter(full_pack(record.rules.options))
    for event, _, table in replay(record, Random()).scenes:
        held = [card for player in table.players for card in player.cards]
        middle = [*table.face_down, *table.face_up, *table.on_offer, *table.for_sale, *table.widow, table.common]
        assert Counter([*table.pack, *table.discards, *filter(None, middle), *held]) == pack
        bought = [player.bought - seat.chips for player, seat in zip(table.players, record.seats, strict=True)]
        assert all(cents >= 0 and cents % record.stakes.stack == 0 for cents in bought)
        assert min(table.pot, *(player.chips for player in table.players)) >= 0
        assert table.pot + sum(each.chips for each in table.players) == sum(each.bought for each in table.players)
        if isinstance(event, Settle):
            outcome = event.outcome
            assert judge(write_request(record.rules, outcome.position)).payouts == outcome.payouts
    assert record.to_json() == hand


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_to_its_end_by_random_legal_choices(game):
    sit_and_play(game, Random(game))


@pytest.mark.parametrize("seed", range(8))
def test_so_is_any_recipe(seed):
    rng = Random(seed)
    while (chosen := random_rules(rng)).usable_cards > 9:  # which takes the judge too long
        pass
    sit_and_play(chosen.game.written, rng)


def hidden_places(table, name):
    """Worked out afresh: each list that holds cards which this player can't see, and where."""
    is_blind = table.rules.deal.is_played_blind
    for player in table.players:
        for at, held in enumerate(player.hand):
            is_mine = player.name == name
            if not held.shown and (is_mine if held.on_forehead else not is_mine or is_blind):
                yield player.hand, at
    for pile in (table.pack, table.discards, table.face_down, table.widow):
        yield from ((pile, at) for at in range(len(pile)))


def with_hidden_cards_shuffled(table, name, rng):
    other = table.copy()
    places = list(hidden_places(other, name))
    cards = [getattr(pile[at], "card", pile[at]) for pile, at in places]
    rng.shuffle(cards)
    for (pile, at), card in zip(places, cards, strict=True):
        pile[at] = pile[at]._replace(card=card) if hasattr(pile[at], "card") else card
    other.now = other.work_out_now()
    return other


@dataclass(frozen=True, kw_only=True)
class AskedTwice(Recorded):
    def answer(self, table, player, question, think):
        mind = self.minds[player.name]
        luck = mind.rng.getstate()
        said = super().answer(table, player, question, think)
        if question.only_answer is None:
            mind.rng.setstate(luck)
            other = with_hidden_cards_shuffled(table, player.name, self.rng)
            record = Record(table.rules, table.stakes, [Sitter(player.name, 0)])
            again = Recorded(self.rng, record=record, minds=self.minds)
            assert again.answer(other, other.player(player.name), question, think) == said
        return said


@given(st.sampled_from([*GAMES, *["blind-baseball", "blind-mans-bluff", "anaconda"] * 10]), randoms)
def test_shuffling_the_cards_hidden_from_a_player_never_changes_their_choice(game, rng):
    record = Record(rules(game), Stakes(), [Sitter(style, 100, style) for style in STYLES])
    minds = {style: opponent(style, Random(rng.random())) for style in STYLES}
    table, events = AskedTwice(rng, record=record, minds=minds).deal()
    assert any(isinstance(event, Settle) for event in events)
    assert imagined(table, "bold", Random(0)).pack != table.pack or len(table.pack) < 5


@pytest.mark.parametrize(
    "game",
    [
        *("five-card-draw", "low-hole-wild", "blind-baseball", "blind-mans-bluff", "anaconda"),
        *("crazy-pineapple", "screw-your-neighbour", "three-five-seven", "knock-poker", "english-stud"),
    ],
)
def test_the_page_is_sent_no_card_that_the_person_could_not_have_seen(game):
    rng = Random(game)
    for view in played_out(call("deal", game=game, seed=1), rng):
        played = replay(read_record(view["hand"]), rng)
        seen = set()
        for table in (
            *(each.table for each in played.scenes),
            *(each.table for each in played.decisions),
            played.table,
        ):
            hidden = {getattr(pile[at], "card", pile[at]) for pile, at in hidden_places(table, "You")}
            seen |= set(full_pack(table.rules.options)) - hidden
        shown = [each.event.outcome for each in played.scenes if isinstance(each.event, Settle)]
        seen |= {card for outcome in shown if outcome.scores for seat in outcome.left for card in seat.cards}
        drawn = re.findall(r'data-card=\\"(\w\w)', json.dumps(view))
        said = " ".join(frame["words"] for frame in view["frames"])
        unseen = set(full_pack(table.rules.options)) - seen
        assert drawn and not [card for card in unseen if card.text in drawn or card.symbol in said]


def test_declarations_are_made_all_at_once():
    seats = [{"style": "careful", "moves": ["0", "low"]}, {"moves": ["0"]}]
    hand = {"game": "straight-poker", "options": {"split": "high-low", "declare": True}, "seats": seats}
    view = call("turn", hand=hand, seed=0)
    assert [move["words"] for move in view["question"]["moves"]] == ["High", "Low", "Both ways"]
    assert "low" not in json.dumps([view["frames"], view["question"]["felt"]]).lower()


def test_a_stacked_hand_needs_only_its_game_and_seats():
    seats = [{"style": "loose", "cards": "Kd Kc"}, {"cards": "As ??"}, {"style": "careful"}]
    hand = call("turn", hand={"game": "texas-holdem", "seats": seats, "table": "Ah 7d 2c"}, seed=3)["hand"]
    played = replay(read_record(hand), Random())
    dealt = [(each.event.player, each.event.card.text) for each in played.scenes if isinstance(each.event, DealCard)]
    assert [dealt[0], dealt[1], dealt[3]] == [("Ann", "Kd"), ("You", "As"), ("Ann", "Kc")]


@pytest.mark.parametrize("sample", SAMPLES, ids=[each["hand"]["game"] for each in SAMPLES])
def test_a_version_1_hand_plays_as_it_did_whatever_the_seed(sample):
    view = call("turn", hand=sample["hand"], seed=99, resume=True)
    assert view["ending"]["chips"] == sample["chips"] and view["hand"] == sample["hand"]


ME, BOT = {}, {"style": "loose"}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"v": 2}, "newer edition"),
        ({"seats": [ME]}, "takes 2 to"),
        ({"seats": [ME, ME]}, "needs a style"),
        ({"seats": [ME, {"style": "psychic"}]}, "style"),
        ({"seats": [{"name": "Bob"}, BOT]}, "one name"),
        ({"seats": [ME, BOT | {"name": "You"}]}, "one name"),
        ({"seats": [{"chips": -5}, BOT]}, "whole number"),
        ({"seats": [{"moves": ["7"]}, BOT]}, "doesn't fit"),
        ({"seats": [{"moves": ["30"]}, BOT]}, "doesn't fit"),
        ({"seats": [{"moves": ["fold", "0"]}, BOT]}, "doesn't fit"),
        ({"seats": [{"moves": ["0", "1 1"]}, BOT | {"moves": ["0"]}]}, "doesn't fit"),
        ({"seats": [{"moves": [5]}, BOT]}, "can't be read"),
        ({"seats": [{"cards": "As As"}, BOT]}, "can't supply"),
        ({"decks": ["AsKs"]}, "doesn't fit"),
        ({"stakes": {"min_bet": 50}}, "smallest bet"),
        ({"stakes": {"chip": 0}}, "whole number"),
    ],
)
def test_a_hand_that_cannot_be_played_is_refused(change, fault):
    with pytest.raises(PokerError, match=fault):
        call("turn", hand={"game": "five-card-draw", "seats": [ME, BOT]} | change, seed=0)
