import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokerrules import PokerError
from pokerrules.browser import house, invent
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.advice import cautions
from pokerrules.house.as_played import as_invented
from pokerrules.house.document import read_own_game
from pokerrules.house.links import read_game_link
from pokerrules.parts.option_text import CHOICES
from pokerrules.play.dealer import play

DEALS = [game.id for game in all_games() if not rules_for(game).has_own_ranking]


def own(deal, **options):
    return read_own_game({"name": "Mine", "deal": deal, "options": options})


def call(game):
    return as_invented(game).game.call


def test_a_call_says_everything_that_is_not_plain_poker():
    game = own("seven-card-stud", wild="2, Kh", freaks="skeet", split="high-low", low_limit=8, wilds_in_low=False)
    assert call(game) == (
        "Mine. Two down, four up, one down, betting as we go. We count the skeet. Deuces and the K♥ are wild. "
        "For low, nothing is wild. The high hand splits with the low hand. The best low is six, four, three, two, "
        "ace. A low must be eight or better. If nobody wins low, the high hand takes all. Cards speak."
    )


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (own("five-card-draw", split="low", pack="stripped-32"), "The best low is jack, nine, eight, seven, ace."),
        (own("two-card-poker", split="low", low="deuce-to-seven"), "The best low is three, two."),
        (own("five-card-draw", wild="lowest-rank"), "Each player's lowest rank is wild."),
        (own("five-card-draw", jokers=1, joker="bug"), "the joker as the bug"),
        (own("baseball", wild_price=25), "25¢"),
        (own("baseball", wild_price=0), "We play threes and nines wild. A four"),
        (own("chameleon", change_price=0), "A seven face up lets you change a wild rank. "),
        (own("criss-cross"), "For low, the center card can't be used."),
        (own("follow-the-queen", queens_wild=True), "Queens are wild. The next card up after a queen"),
        (own("omaha"), "exactly two of a player's own"),
    ],
)
def test_a_call_follows_the_rules(game, words):
    assert words in call(game)


@pytest.mark.parametrize("deal", DEALS)
def test_every_deal_can_be_written_up(deal):
    draft = invent.draft({"name": "Mine", "deal": deal, "options": {}}, players=2)
    assert (draft["problem"], draft["cautions"]) == ("", [])
    assert "<svg" in invent.page(draft["link"])["sheet"]


@pytest.mark.parametrize(
    ("deal", "options", "words"),
    [
        ("two-card-poker", {"wild": "2", "freaks": "skeet"}, "Mine can't be played with the skeet. Freak hands are"),
        ("five-card-draw", {"freaks": "skeet", "pack": "twenty"}, "the skeet together with the twenty-card deck"),
        ("omaha", {"freaks": "three-pairs"}, "takes six cards"),
        ("five-card-draw", {"declare": True}, "only when the pot is split"),
        ("four-by-four", {"split": "high", "declare": True}, "only when the pot is split"),
        ("seven-card-stud", {"use": "two-and-three"}, "three table cards"),
        ("two-card-poker", {"hand-size": 4}, "more cards than a player may use"),
    ],
)
def test_nonsense_is_explained(deal, options, words):
    with pytest.raises(PokerError, match=words):
        own(deal, **options)


@pytest.mark.parametrize(
    ("game", "players", "words"),
    [
        (own("seven-card-stud", pack="stripped-24"), 5, "24 cards are enough for only three players"),
        (own("baseball"), 8, "seven players at most"),
        (own("five-card-draw", wild="courts"), 2, "about 12 wild cards"),
        (own("five-card-draw", wild="2", pack="stripped-32"), 2, "Making deuces wild does nothing"),
        (own("five-card-draw", freaks="three-pairs, flash, skeet"), 2, "hold three pair and the flash."),
        (own("five-card-draw", freaks="skeet", pack="stripped-32"), 2, "hold the skeet."),
        (own("blind-baseball", pack="stripped-40"), 2, "counts on threes and fours, but the 40-card deck has none"),
        (own("knock-poker", wild="named-rank", hand_size=1), 2, "everyone will tie"),
        (own("razz", freaks="skeet"), 2, "never count for or against a low"),
        (own("three-card-monty", split="high-spade"), 2, "high spade is never won"),
        (own("stud-eight-or-better", pack="stripped-32"), 2, "No low can ever be 8 or better"),
    ],
)
def test_what_would_disappoint_is_explained(game, players, words):
    (caution,) = cautions(game.rules, players)
    assert words in caution


def test_a_new_game_starts_from_the_house_and_then_stands_alone():
    shared = {"low": "wheel", "wild": "2", "queens-wild": True}
    draft = invent.draft({"name": "Mine", "deal": "lowball", "options": {"wild": ["3"]}}, 5, shared)
    assert read_game_link(draft["link"]).options == {"wild": ["3"], "low": "ace-to-five"}


@pytest.mark.parametrize("options", [{"split": "high"}, {"split": "high", "declare": False}])
def test_a_game_that_drops_high_low_drops_its_declaring(options):
    draft = invent.draft({"name": "Mine", "deal": "four-by-four", "options": options}, 4)
    saved = house.keep_game({"by_game": {"four-by-four": options}}, draft["game"])
    for asked in (saved["ownGames"][0]["options"], saved["games"]["four-by-four"]["options"]):
        assert rules_for(find_game("four-by-four"), asked).options.split == "high"


def test_the_form_shows_a_house_rule_that_a_choice_brings_into_play():
    draft = invent.draft({"name": "Mine", "deal": "razz", "options": {"split": "high-low"}}, 4, {"declare": True})
    assert "We declare" in draft["call"] and draft["usual"]["declare"] is True


def test_a_changed_game_takes_the_place_of_the_old_one():
    games = [{"name": name, "deal": "razz"} for name in ("One", "Two")]
    kept = house.keep_game({"own_games": games}, {"name": "Uno", "deal": "omaha"}, instead_of="One")
    assert [game["name"] for game in kept["ownGames"]] == ["Uno", "Two"]
    with pytest.raises(PokerError, match="rename one"):
        house.keep_game({"own_games": games}, {"name": "two", "deal": "omaha"}, instead_of="One")


@pytest.mark.parametrize("deal", [id for id in DEALS if find_game(id).options])
def test_each_of_a_deals_own_options_can_be_put_back_to_plain_poker(deal):
    for id in find_game(deal).options.keys() & CHOICES.keys():
        is_explained_or_can_be_played(deal, {id: CHOICES[id][0]})


OPTIONS = st.lists(
    st.sampled_from(
        [(id, value) for id, values in CHOICES.items() for value in values]
        + [("wild", entry) for entry in ("2", "lowest-hole-rank", "named-rank")] * 3
        + [("freaks", entry) for entry in ("canadian", "three-pairs", "flash")] * 3
    ),
    max_size=4,
).map(dict)


@given(st.sampled_from(DEALS), OPTIONS)
def test_any_invention_is_explained_or_can_be_played(deal, options):
    is_explained_or_can_be_played(deal, options)


def is_explained_or_can_be_played(deal, options):
    draft = invent.draft({"name": "Mine", "deal": deal, "options": options}, players=2)
    if draft["problem"]:
        assert "=" not in draft["problem"] and "link" not in draft
    else:
        assert "Mine." in invent.page(draft["link"])["html"]
        outcome = play(read_game_link(draft["link"]).rules, 2, 0).outcome
        assert sum(outcome.payouts.values()) + outcome.carried == outcome.position.pot
