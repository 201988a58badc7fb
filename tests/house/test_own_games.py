from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.sheets.order import Order, sheets_for
from pokerrules import PokerError
from pokerrules.browser import builder, house, invent
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.games.rules import rules_for
from pokerrules.house.advice import cautions
from pokerrules.house.as_played import as_invented
from pokerrules.house.document import read_house, read_own_game
from pokerrules.house.links import house_link, read_game_link
from pokerrules.parts.option_text import CHOICES
from pokerrules.play.dealer import play
from tests.house.samples import SATURDAY, WINDOW

DEALS = [game.id for game in all_games() if not rules_for(game).has_own_ranking]


def own(deal, **options):
    return read_own_game({"name": "Mine", "deal": deal, "options": options})


def drafted(start, options=None, shared=None):
    return builder.answer({"name": "Mine", "start": start, "options": options}, shared)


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


@pytest.mark.exhaustive
@pytest.mark.parametrize("deal", DEALS)
def test_every_deal_can_be_written_up(deal):
    draft = drafted(deal)
    assert draft["form"]["cautions"] == [] and "#v=1&" in draft["link"]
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
    ("game", "words"),
    [
        (own("five-card-draw", wild="courts"), "about 12 wild cards"),
        (own("five-card-draw", wild="2", pack="stripped-32"), "Making deuces wild does nothing"),
        (own("five-card-draw", freaks="three-pairs, flash, skeet"), "hold three pair and the flash."),
        (own("five-card-draw", freaks="skeet", pack="stripped-32"), "hold the skeet."),
        (own("blind-baseball", pack="stripped-40"), "counts on threes and fours, but the 40-card deck has none"),
        (own("knock-poker", wild="named-rank", hand_size=1), "everyone will tie"),
        (own("razz", freaks="skeet"), "never count for or against a low"),
        (own("three-card-monty", split="high-spade"), "high spade is never won"),
        (own("stud-eight-or-better", pack="stripped-32"), "No low can ever be 8 or better"),
    ],
)
def test_what_would_disappoint_is_explained(game, words):
    (caution,) = cautions(game.rules)
    assert words in caution


def test_a_games_link_holds_the_house_rules_that_it_follows():
    shared = {"low": "wheel", "wild": "2", "queens-wild": True}
    draft = drafted("lowball", {"wild": ["3"]}, shared)
    assert read_game_link(draft["link"]).options == {"wild": ["3"], "low": "ace-to-five"}
    assert draft["house"] == [
        "From your house rules: the wheel (5-4-3-2-A is the best low).",
        "In place of your house rules: threes wild.",
    ]


def rules_kept(saved):
    (game,) = saved["ownGames"]
    return game["options"]


def test_a_kept_game_follows_its_house_except_where_it_has_its_own_rule():
    shared = {"low": "ace-to-five", "jokers": 1}
    saved = house.keep_game({"options": shared}, drafted("lowball", {"jokers": 0}, shared)["game"])
    assert rules_kept(saved) == {"low": "ace-to-five"}
    later = house.resolve(saved["house"] | {"options": {"low": "deuce-to-seven", "jokers": 2, "wild": "K"}})
    assert rules_kept(later) == {"low": "deuce-to-seven", "wild": ["K"]}
    page = invent.page(later["ownGames"][0]["link"], later["house"])
    assert page["isOurs"] and page["house"][1] == "In place of your house rules: no jokers."
    assert not invent.page(saved["ownGames"][0]["link"], later["house"])["isOurs"], "that link has the old rules"


@pytest.mark.parametrize("shared", [{"low": "deuce-to-seven", "wild": "2", "declare": True}, {"freaks": "all"}])
def test_a_guests_house_changes_nothing_in_a_game_that_they_add(shared):
    sent = drafted("seven-card-stud", {"split": "high-low", "freaks": ["skeet"]}, {"low": "wheel"})
    assert rules_kept(house.keep_game({"options": shared}, sent["game"])) == sent["game"]["options"]


@pytest.mark.parametrize("options", [{"split": "high"}, {"split": "high", "declare": False}])
def test_a_game_that_drops_high_low_drops_its_declaring(options):
    draft = drafted("four-by-four", options)
    saved = house.keep_game({"by_game": {"four-by-four": options}}, draft["game"])
    for asked in (saved["ownGames"][0]["options"], saved["games"]["four-by-four"]["options"]):
        assert rules_for(find_game("four-by-four"), asked).options.split == "high"


def test_the_form_shows_a_house_rule_that_a_choice_brings_into_play():
    draft = drafted("razz", {"split": "high-low"}, {"declare": True})
    assert "We declare" in draft["preview"] and draft["form"]["usual"]["declare"] is True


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
    draft = drafted(deal, options)
    if "fault" in draft:
        assert "=" not in draft["fault"]["words"] and "link" not in draft
    else:
        assert "Mine." in invent.page(draft["link"])["html"]
        outcome = play(read_game_link(draft["link"]).rules, 2, 0).outcome
        assert sum(outcome.payouts.values()) + outcome.carried == outcome.position.pot


def test_the_command_line_prints_every_kind_of_own_game():
    rng, notes = Random(0), "Mind the middle card. " * 40
    years = [{"name": f"Game {n}", "notes": rng.randbytes(80).hex()} for n in range(40)]
    own_games = [WINDOW | {"notes": notes}, *SATURDAY["own_games"][1:], *years]
    kept = read_house(SATURDAY | {"own_games": own_games})
    window, words = sheets_for("games", Order(["window", "matchsticks"], {}, kept))
    assert window["others"][0]["words"] == notes.strip() and "five, four, three, two, ace" in window["call"]
    assert "nearest guess" in words["call"] and not words["main"]
    assert "nearest guess" in repr(sheets_for("cards", Order(["matchsticks"], {}, kept)))
    assert len(sheets_for("menu", Order([], {}, kept))[0]["families"][0]["games"]) == len(own_games)
    (rules,) = sheets_for("house", Order([], {}, kept, house_link(kept)))
    assert not rules["qr"] and "too long for a QR code" in rules["lede"]
    with pytest.raises(PokerError, match="Matchsticks is in words only"):
        sheets_for("worksheet", Order(["matchsticks"], {}, kept))
