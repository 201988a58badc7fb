"""Cards, names and options as people type them, and fuzzing of what reads them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokerrules import PokerError, judge, parse_cards
from pokerrules.basics.card_text import read_cards
from pokerrules.basics.cards import JOKER, STANDARD_PACK, UNSEEN, write_cards
from pokerrules.games.catalogue import all_games, find_game
from pokerrules.options.declared import OPTION_IDS
from pokerrules.parts.option_layers import combine, write_options
from pokerrules.parts.option_text import CHOICES, read_options
from pokerrules.showdown.json_text import read_json
from pokerrules.showdown.request import PLAYER_FIELDS, REQUEST_FIELDS, read_request, write_request
from tests.showdown.requests import cases


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10H 2D JK",
        "asth2djk",
        "A♠, 10♥; 2♦ - joker",
        "A♤ 10♡ 2♢ 🃏",
        "A♠️ 10❤️ 2♦️ Joker",
        "Ace of Spades, 10 of hearts, deuce of diamonds, joker",
        "ace-of-spades ten hearts 2 Diamond jk",
        "🂡🂺🃂🃟",
        "\ufeffＡｓ\u00a0Th\t2d\r\nJk\u200b",
        "A s 10 h 2 d Jk",
        "the ace of spades, the 10 of hearts & 2d and the joker",
        ["As", "ten of hearts", "2d", JOKER],
    ],
)
def test_a_spelling_gives_the_plain_cards(typed):
    assert write_cards(parse_cards(typed)) == "As Th 2d Jk"


@pytest.mark.parametrize("typed", ["ace", "aces", "kings", "10", "AKQ", "A K"])
def test_a_rank_alone_needs_a_suit(typed):
    with pytest.raises(PokerError, match="needs a suit"):
        parse_cards(typed)


@pytest.mark.parametrize("typed", ["1s", "11h", "Ax", "♠A", "?", "🂬", "]As[", "[[As]]", 5, None, [["As"]]])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(PokerError) as refusal:
        parse_cards(typed)
    assert refusal.value.code == "bad-card"


def test_a_name_is_known_in_either_country():
    for ours, theirs in (
        ({"deck": "Italian deck"}, {"pack": "Italian pack"}),
        ({"deck": "French deck"}, {"pack": "French pack"}),
        ({"deck": "32-card deck"}, {"pack": "32-card pack"}),
        ({"wild": "one-eyed face cards"}, {"wild": "one-eyed courts"}),
        ({"wild": "mustached face cards"}, {"wild": "mustached-courts"}),
        ({"freaks": "three pair"}, {"freaks": "three pairs"}),
        ({"center card": True}, {"centre-card": True}),
    ):
        assert read_options(ours) == read_options(theirs)
    assert find_game("Beat Your Neighbor") == find_game("Beat Your Neighbour")
    assert (find_game("short deck").id, find_game("short pack").id) == ("short-deck-holdem", "short-pack-poker")


@given(st.lists(st.tuples(st.sampled_from((*STANDARD_PACK, JOKER, UNSEEN)), st.booleans()), min_size=1, max_size=11))
def test_written_cards_read_back(hand):
    cards, down = zip(*hand, strict=True)
    assert read_cards(write_cards(cards, down)) == (cards, down if any(down) else None)


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("5 card draw", "five-card-draw"),
        ("7-CARD_STUD", "seven-card-stud"),
        ("Kings & Little Ones", "kings-and-little-ones"),
        ("crisscross", "criss-cross"),
        ("Texas Hold’em", "texas-holdem"),
        ("soko", "canadian-poker"),
        ("20 card poker", "twenty-card-poker"),
        ("Omaha hi low", "omaha-high-low"),
        ("4\N{MULTIPLICATION SIGN}4", "four-by-four"),
    ],
)
def test_a_game_by_any_name(typed, id):
    assert find_game(typed).id == id


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ({"freaks": "pelter"}, '"skeet" or "kilter"'),
        ({"freaks": "tiger"}, '"big-cat" or "little-cat"'),
        ({"pack": 40}, '"stripped-40" or "italian"'),
    ],
)
def test_a_name_with_two_meanings_is_never_guessed(typed, choices):
    with pytest.raises(PokerError, match=choices):
        read_options(typed)


@pytest.mark.parametrize("typed", ["four aces", "2 K spades", "2-5"])
def test_a_phrase_that_may_not_be_a_list_is_refused(typed):
    with pytest.raises(PokerError, match=typed):
        read_options({"wild": typed})


def test_no_two_games_share_a_name():
    assert len(all_games()) == 150
    for game in all_games():
        assert {find_game(name.upper()) for name in (game.id, game.name, *game.aliases)} == {game}


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ({"wild": 7}, {"wild": ["7"]}),
        ({"Wild": "Sevens"}, {"wild": ["7"]}),
        ({"wild": "7s"}, {"wild": ["7s"]}),
        ({"wild": "deuces, One Eyed Jacks; 10"}, {"wild": ["2", "one-eyed-jacks", "T"]}),
        (
            {"wild": ["threes and nines", "king of hearts", "Spades", "♥"]},
            {"wild": ["3", "9", "Kh", "spades", "hearts"]},
        ),
        ({"wild": "none"}, {"wild": []}),
        ({"wild": ["3/9", 10.0, "2 Kh"]}, {"wild": ["3", "9", "T", "2", "Kh"]}),
        ({"wild": "deuces and one-eyed jacks are wild"}, {"wild": ["2", "one-eyed-jacks"]}),
        ({"freaks": "big cat and little cat"}, {"freaks": ["big-cat", "little-cat"]}),
        ({"pack": 32, "low-limit": "8 or better"}, {"pack": "stripped-32", "low-limit": 8}),
        ({"declare": "Y", "ace-low-runs": "0", "stake": "50¢"}, {"declare": True, "ace-low-runs": False, "stake": 50}),
        ({"freaks": ["Big Tiger", "cats & dogs"]}, {"freaks": ["big-cat", "cats-and-dogs"]}),
        ({"ACE_LOW_RUNS": "No", "hand size": "3"}, {"ace-low-runs": False, "hand-size": 3}),
        ({"low": "wheel", "low-limit": "eight"}, {"low": "ace-to-five", "low-limit": 8}),
        ({"low-limit": "null", "penalty": "100"}, {"low-limit": None, "penalty": 100}),
    ],
)
def test_options_by_any_name(typed, plain):
    assert read_options(typed) == plain


def test_every_choice_is_written_as_it_is_read():
    for id, values in CHOICES.items():
        for value in values[1:]:
            asked = {id: value, **({"split": "high-low"} if id == "declare" else {})}
            assert write_options(combine(read_options(asked))) == asked


CARD_LIKE = st.text("AKQJT98210cdhsk♠♥?[] ,-of\ufe0f🂡", max_size=30)
WORDS = st.sampled_from(["high", "both", "all", "2", "Q", "lowest-rank", "named-rank", "true", "pinochle", "stud"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | CARD_LIKE | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
SOUND = [case["request"] for case in cases("rulings") + cases("dealt")[300::5]]
# Random text is nearly always refused, and only what is read can be read back.
LIKELY_CARDS = st.lists(st.sampled_from(["As", "10♥", "ten of clubs", "joker", "🂡", "2D", ",", "-", " "])).map("".join)
LIKELY_OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "wild": st.lists(st.sampled_from(["deuces", 10, "Kh", "♠", "3/9", "face cards", "low hole card"])),
        "freaks": st.lists(st.sampled_from(["all", "big tiger", "cats & dogs", "skeet"])),
        "stake": st.sampled_from([0, 5.0, "50¢", "$1.25"]),
        **{id: st.sampled_from(values).map(str) for id, values in CHOICES.items()},
    },
)


def unless_refused(read, given):
    """Only this first reading may be refused: a refusal of what it gave is a fault."""
    try:
        return read(given)
    except PokerError:
        return None


@st.composite
def spoilt_requests(draw):
    """A sound request with one thing changed, so that the fuzzing gets past the first check."""
    request = json.loads(json.dumps(draw(st.sampled_from(SOUND))))
    player = draw(st.sampled_from(request["players"]))
    match draw(st.integers(0, 4)):
        case 0:
            request[draw(st.sampled_from(REQUEST_FIELDS))] = draw(ANYTHING)
        case 1:
            player[draw(st.sampled_from(PLAYER_FIELDS))] = draw(ANYTHING)
        case 2:
            id = draw(st.sampled_from(list(CHOICES)))
            request.setdefault("options", {})[id] = draw(st.sampled_from(CHOICES[id]))
        case 3:
            request["game"] = draw(st.sampled_from(all_games())).id
        case 4:
            cards = player["cards"].split()
            cards[draw(st.integers(0, len(cards) - 1))] = draw(st.sampled_from(["", "??", "Jk", "Qs", "4d 9h"]))
            player["cards"] = " ".join(cards)
    return request


@settings(max_examples=settings().max_examples * 10)
@given(spoilt_requests())
def test_a_request_is_judged_whole_or_refused(request_):
    if (verdict := unless_refused(judge, request_)) is not None:
        rules, position = read_request(request_)
        assert sum(verdict.payouts.values()) + verdict.carried == position.pot
        assert verdict.why
        assert judge(write_request(rules, position)).to_json() == verdict.to_json()


@settings(max_examples=settings().max_examples * 4)
@given(st.dictionaries(st.sampled_from(OPTION_IDS) | st.text(max_size=5), ANYTHING, max_size=2) | LIKELY_OPTIONS)
def test_options_are_read_or_refused(options):
    if (plain := unless_refused(read_options, options)) is not None:
        assert read_options(plain) == plain


@settings(max_examples=settings().max_examples * 4)
@given(LIKELY_CARDS | CARD_LIKE | st.text() | ANYTHING)
def test_cards_are_read_or_refused(typed):
    if (cards := unless_refused(parse_cards, typed)) is not None:
        assert parse_cards(write_cards(cards)) == cards


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 50_000, "limit"),
        ('"' + "é" * 40_000 + '"', "limit"),
        ('{"pot": 1, "pot": 2}', "bad-request"),
        ("{'pot': 1}", "bad-request"),
    ],
    ids=["nesting", "bytes", "a field twice", "quotes"],
)
def test_json_past_a_limit_is_refused(text, code):
    with pytest.raises(PokerError) as refusal:
        read_json(text)
    assert refusal.value.code == code
