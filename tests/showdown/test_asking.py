"""Showdowns as players ask them: without suits, by name, only as laid down, and with stakes."""

import pytest

from pokerrules import PokerError, judge
from pokerrules.basics.card_text import read_cards
from pokerrules.basics.cards import write_cards
from pokerrules.games.catalogue import as_called, find_game
from pokerrules.parts.option_text import read_options
from tests.showdown.requests import folded, showdown

THREE_SPADES = "2s 7s 9s Jd 4h"
KINGS, ACES = "6d 6h Ks Kc Kd", "As Ad Ah 9c 9d"


def staked(cards, put_in, **fields):
    return {"cards": cards, "put_in": put_in, **fields}


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("99Q78", "9 9 Q 7 8"),
        ("8-8", "8 8"),
        ("KJo", "K J"),
        ("Pocket aces", "A A"),
        ("pocket sixes, 4", "6 6 4"),
        ("pocket 10's", "T T"),
        ("9TJKA", "9 T J K A"),
        ("JK952", "J K 9 5 2"),
        ("As Jk", "As Jk"),
        ("AKs Qd", "A Ks Qd"),
        ("a king, a queen and a two", "K Q 2"),
        ("10-J-Q-K-A of diamonds", "Td Jd Qd Kd Ad"),
        ("A K 9 5 2 all hearts", "Ah Kh 9h 5h 2h"),
        ("A K 9 5 2 ♥", "Ah Kh 9h 5h 2h"),
        ("A K 9 5 2♥", "A K 9 5 2h"),
        ("As K Q of hearts, 4 3 of clubs, 2", "As Kh Qh 4c 3c 2"),
        ("(As 6s) 4c (2d)", "[As 6s] 4c [2d]"),
        ("As6s/4c8h/2d", "[As 6s] 4c 8h [2d]"),
        ("xX/Qh", "[?? ??] Qh"),
    ],
)
def test_cards_as_players_write_them(typed, plain):
    assert write_cards(*read_cards(typed, has_jokers=False)) == plain


@pytest.mark.parametrize(
    ("winners", "request_"),
    [
        # No suits
        ("Bob", showdown("texas-holdem", "KJo", "Q Q", table=THREE_SPADES)),
        ("Ann", showdown("texas-holdem", "9 9", "A K", table="Ks 9s 4s 4d 2h")),  # no flush beats a full house
        ("Bob", showdown("omaha", "As Ks Qs 2d", "J J 5 6", table="J 8 3 3 7")),  # only two given suits could play
        ("Ann", showdown("razz", "As 2s 3s 4s 5 K K", "6 4 3 2 A Q Q")),
        ("Ann Ann", showdown("chicago", "As 9 K K 4 7 2", "Q Q 5 6 8 J 3")),
        ("Ann", showdown("canadian-poker", "K K K 5 2", "Q Q 8 4 3")),
        ("Bob", showdown("five-card-draw", "K K 9 5 4", "3 3 3 8 7", options={"wild": "one-eyed-jacks"})),
        ("Bob", showdown("deuces-wild", "2 2 9 8 7", "K K K 3 3")),
        ("Bob", showdown("five-card-draw", "Jk 9 8 7 6", "K K K 3 3", options={"jokers": 1, "joker": "bug"})),
        ("Bob", showdown("custom", "A K Q 9 8 7 4 3", "6 6 2 2 A")),
        ("Bob Bob", showdown("baseball", {"cards": "[K K] 9 5 6 Q [2]", "unpaid": "9"}, "[A A] 3 7 8 J [2]")),
        ("Ann", showdown("chicago", "[Ks 6d 4c 8h 2s 5d 2d]", folded("[Qs 3c 3d]"))),
        # Laid down
        ("Ann", showdown("omaha", "Kd Kh 9s 9c Ad", "Kd Kh 9s 2c Qs")),
        ("Ann", showdown("texas-holdem", "K K K 9 9", "K K K 8 8")),
        ("Ann", showdown("spit-in-the-ocean", KINGS, "As Ad Ah 9c 6h", wild_now="6")),
        ("Ann", showdown("wild-widow", KINGS, ACES, wild_now="6")),
        ("Ann", showdown("wild-widow", KINGS, ACES, wild_now="6", table="6s")),
        ("Ann", showdown("spades", "[9d 9c As Ks 9h]", "Ad Ah Ac 8c 8d")),
        ("Bob", showdown("seven-card-stud", "[6d 6h Ks] Kc Kd", ACES, folded("[?? ??] 2c"))),
        (
            "Bob",
            showdown(
                "baseball", {"cards": "9h Ks Kc Kd 2c", "unpaid": "9h"}, "Qs Qd Qc 3h 5d", options={"split": "high"}
            ),
        ),
        # By name
        ("Ann Bob", showdown("custom", "straight to the nine", "5-6-7-8-9")),
        ("Ann", showdown("custom", "pair of nines with an ace kicker", "a pair of 9s, king kicker")),
        ("Bob", showdown("custom", "A-Q high flush", "ace-king high flush")),
        ("Ann", showdown("custom", "two fives and three kings", "queens full of aces")),
        ("Bob", showdown("custom", "a wheel", "six-high straight")),
        ("Ann", showdown("texas-holdem", "four 3s", "aces full")),
        ("Bob", showdown("texas-holdem", "four 3s", "a pair of twos", table="As Kd 9c 8h 6d")),  # 4 and 3♠
        ("Ann", showdown("follow-the-queen", "five aces", "a royal flush")),
        ("Ann", showdown("custom", "natural royal", "five aces", options={"wild": 2, "natural-royal-on-top": True})),
        ("Bob", showdown("custom", "little cat", "Ks Qd Jc 9h 8s", options={"freaks": "big-cat"})),
        ("Ann", showdown("custom", "the nut flush", "broadway")),
        ("Ann", showdown("custom", "flash", "kings up")),
        ("Ann", showdown("razz", "seven low", "8 4 3 2 A")),
        ("Bob", showdown("lowball", "wheel", "pair of twos")),
        ("Bob", showdown("second-hand-high", "a flush", "a straight", "a pair", "a pair")),
        ("", showdown("trips-to-win", "two pair", "two pair")),
    ],
)
def test_what_is_missing_cannot_matter(winners, request_):
    assert " ".join(name for names in judge(request_).winners.values() for name in names) == winners


@pytest.mark.parametrize(
    ("code", "mentions", "request_"),
    [
        ("bad-card", "Ann's K and J;flush", showdown("texas-holdem", "KJ", "Q Q", table=THREE_SPADES)),
        ("bad-card", "table's 7 and 9;Ann", showdown("texas-holdem", "As Ks", "Q Q", table="2s 7 9 Jd 4h")),
        ("bad-card", "Ann's 2;low", showdown("lowball", "7s 5s 4s 3s 2", "K K 8 4 3")),
        ("bad-card", "Bob's Q, Q and 3;spade", showdown("chicago", "Ts 9 K K 4 7 2", "Q Q 5 6 8 J 3")),
        ("bad-card", "Bob's Q;Q♠", showdown("murder", "As 9 K K 4 7 2", "5 6 Q 8 8 J 3")),
        ("bad-card", "Bob;four-flush", showdown("canadian-poker", "Ks Kd 9c 5h 2s", "Q Q 8 4 3")),
        ("bad-card", "Ann;suits", showdown("red-and-black", "K K 9 5 2", ACES)),
        ("bad-card", "Ann;one suit", showdown("five-card-draw", "AKQJTs", ACES)),
        ("bad-card", "Ann;one suit", showdown("texas-holdem", "A-K suited", "Qd Qc", table=THREE_SPADES)),
        ("bad-card", "Ann;no hand", showdown("custom", "five high", "a pair")),
        ("bad-card", "Ann;no hand", showdown("twenty-card-poker", "a flush", "a pair")),
        ("bad-card", "Ann;over fives;two pair, kings and", showdown("custom", "kings over fives", "a pair")),
        ("bad-card", "Ann;doesn't say;pair of aces", showdown("custom", "aces", "a pair")),
        ("bad-card", "Ann;not a card", showdown("custom", "9s 4s 1s", "a pair")),
        ("bad-card", "Ann;name the hand", showdown("custom", "a flush with a king", "a pair")),
        ("duplicate-card", "five kings;Ann;table", showdown("texas-holdem", "K K", "Q Q", table="Ks K K 4 2")),
        ("duplicate-card", "Ann;Bob", showdown("seven-card-stud", KINGS, "As Ad Ah 9c Kd")),
        ("not-in-pack", "Ann;two", showdown("short-pack-poker", "2 9 9 K A", ACES)),
        ("card-count", "Ann and Bob;high and low", showdown("omaha-high-low", KINGS, ACES)),
        ("card-count", "Ann and Bob;lowest rank", showdown("kings-and-little-ones", KINGS, ACES)),
        ("card-count", "table", showdown("cincinnati-liz", KINGS, ACES, wild_now="6")),
        ("card-count", "Ann;seven", showdown("seven-card-stud", KINGS, ACES + " 2c 3c")),
        ("card-count", "Ann;all the cards", showdown("chicago", "a flush", "a straight")),
        ("card-count", "Ann;seven", showdown("deuces-jacks-and-the-axe", "pair of sevens", "a straight")),
        ("unknown-card", "wild_now", showdown("spit-in-the-ocean", KINGS, ACES)),
        ("bad-request", "sixes;fours", showdown("wild-widow", KINGS, ACES, wild_now="6", table="4s")),
        ("too-close", "Ann and Bob;top card", showdown("custom", "a flush", "a flush")),
        ("too-close", "the pair for Ann,", showdown("custom", "aces full", "aces full of kings")),
        ("too-close", "the kicker for Ann,", showdown("custom", "pair of nines", "9 9 A 4 2")),
        ("too-close", "extra hand", showdown("beat-the-deck", "a pair", "king high", table="9 9 2")),
        ("too-close", "Bob and Cy", showdown("custom", staked("quads", 5), staked("a flush", 9), staked("a flush", 9))),
        ("too-close", "Ann and Bob", showdown("second-hand-high", "a flush", "a flush", "a pair")),
        ("too-close", "wild", showdown("deuces-wild", "broadway", "broadway", options={"natural-beats-wild": True})),
        ("too-close", "good enough", showdown({"shares": [{"ranking": "high", "needs": "one-pair J"}]}, "a pair")),
        ("bad-request", "Bob;put_in", showdown("custom", staked(KINGS, 5), ACES)),
        ("bad-request", "Ann;all_in", showdown("custom", staked(KINGS, 5, all_in=5), staked(ACES, 5))),
        ("bad-request", "side pots", showdown("guts", staked("As Ks", 5), staked("2c 2d", 5))),
        ("bad-pot", "Ann;chip", showdown("custom", staked(KINGS, 7), staked(ACES, 8), chip=5)),
        ("bad-pot", "Ann;nothing", showdown("custom", staked(KINGS, 0), staked(ACES, 5), staked("a pair", 5))),
        ("bad-pot", "Ann;4.00", showdown("custom", staked(KINGS, "4.00"), staked(ACES, 400))),
        ("unknown-game", "seven-card-stud;Four up", showdown("Limit Stud", KINGS)),
        ("unknown-game", "nor near one;make it up", showdown("Xyzzy", KINGS)),
        ("unknown-game", "five-card-draw;Five cards, one draw", showdown("six card draw", KINGS)),
    ],
)
def test_what_could_change_the_result_is_asked_for(code, mentions, request_):
    with pytest.raises(PokerError) as refusal:
        judge(request_)
    assert refusal.value.code == code
    assert [word for word in mentions.split(";") if word not in refusal.value.message] == []


@pytest.mark.parametrize(
    ("said", "request_"),
    [
        ("taken to make no flush", showdown("custom", "K K 9 5 2", ACES)),
        ("Suits could change Bob's hand, but not who wins", showdown("chicago", "As 9 K K 4 7 2", "Q Q 5 6 8 J 3")),
        ("Any card besides the five that they play", showdown("razz", KINGS, ACES)),
        ('Ann\'s "two 9s" is read as cards: 2 and 9♠', showdown("guts", "two 9s", "A K")),
        ("The extra hand wasn't given", showdown("bloody-sevens", "A A", "K 7")),
        ("Naming the big cat calls it", showdown("custom", "big cat", "a straight")),
        ("taken to mean Stud Eight or Better", showdown("Stud Hi-Lo", "A 2 3 4 5 6 7")),
        ("50¢ beyond the stakes is dead money", showdown("custom", staked(KINGS, 25), staked(ACES, 25), pot=100)),
        ("Ann holds a big cat. It beats a six-high straight if cats", showdown("custom", "K Q J 9 8", "2 3 4 5 6")),
    ],
)
def test_the_verdict_says_what_it_assumed_or_noticed(said, request_):
    assert said in " ".join(judge(request_).why)


@pytest.mark.parametrize(
    "request_",
    [
        showdown("custom", "K Q J 9 8", "a full house"),
        showdown("texas-holdem", "K Q", "2 2", table="J 9 8 4 3"),
        showdown("seven-card-stud", "K Q J 9 8 3 3", "2 3 4 5 6 9 9"),
    ],
)
def test_no_freak_is_mentioned_idly(request_):
    assert "cat" not in " ".join(judge(request_).why)


def test_a_hand_without_suits_is_given_back_without_them():
    verdict = judge(showdown("follow-the-queen", "[5 K] Q 5 K 9 [2]", "[8 8] J 8 4 2 [T]")).to_json()
    assert "Jacks are wild: the J followed the Q." in verdict["why"]
    hand = verdict["hands"]["Bob"]["high"]
    assert (hand["cards"], hand["plays_as"]) == (["8", "8", "8", "J", "T"], ["8", "8", "8", "8", "T"])


def test_a_bet_that_nobody_matched_goes_back_even_if_the_pot_stays():
    verdict = judge(showdown("trips-to-win", staked("K K 9 5 2", 100), staked("Q Q 9 5 2", 250)))
    assert (verdict.payouts, verdict.carried) == ({"Bob": 150}, 200)


def test_five_cards_end_a_deal_only_if_it_could_have_gone_so():
    aces = "Ad Ah Ac 8c 8d"
    assert judge(showdown("spades", "9d 9c 9h As Ks", aces)).winners == {"high": ("Ann",)}
    assert judge(showdown("spades", aces, "9d 9c As Ks 9h")).winners == {"high": ("Bob",)}
    assert judge(showdown("spades", "[9d 9c] 9h As Ks", aces)).winners == {"last-in": ("Bob",)}
    ended = judge(showdown("spades", aces, "9d 9c 9h As Ks"))
    assert ended.winners == {"last-in": ("Ann",)}
    assert "If they are the hands laid down, put each in brackets." in " ".join(ended.why)


def test_kings_by_their_nicknames():
    assert read_options({"wild": "suicide king and the man with the axe"}) == {"wild": ["Kh", "Kd"]}


EIGHT = {"split": "high-low", "low": "ace-to-five", "low-limit": 8}


@pytest.mark.parametrize(
    ("typed", "id", "options"),
    [
        ("NLHE", "texas-holdem", {}),
        ("Omaha Pot Limit", "omaha", {}),
        ("PLO", "omaha", {}),
        ("$0.25/$0.50 NLHE", "texas-holdem", {}),
        ("6+ Hold'em No Limit", "short-deck-holdem", {}),
        ("Triple Draw 2-7 Lowball", "deuce-to-seven-triple-draw", {}),
        ("O8", "omaha-high-low", {}),
        ("Omaha hi-lo split", "omaha-high-low", {}),
        ("Limit Stud H/L", "stud-eight-or-better", {}),
        ("Stud Hi-Lo No Qualifier", "stud-high-low-regular", {}),
        ("NL 2-7 Single Draw", "kansas-city-lowball", {}),
        ("five card stud high-low", "five-card-stud", {"split": "high-low"}),
        ("Three-card stud hi-lo", "three-card-poker", {"form": "stud", "split": "high-low"}),
        ("Cincinnati 8/b", "cincinnati", EIGHT),
        ("Elevator hi-lo, eight or better", "elevator", EIGHT),
        ("Pineapple hi-lo", "pineapple", EIGHT),
        ("5 card PLO hi/lo", "five-card-omaha", EIGHT),
    ],
)
def test_a_game_as_card_rooms_name_it(typed, id, options):
    called = as_called(typed)
    assert (called.game.id, called.options) == (id, options)


STUD_HANDS = ("[As 2d] 3c 4h 9d 6h [Qs]", "[Ks Kh] Qd Jc 9s 7h [3d]")


@pytest.mark.parametrize(
    ("typed", "options", "hands", "meant"),
    [
        ("Dr Pepper hi-lo", {}, STUD_HANDS, "Dr. Pepper, played for high and low"),
        ("Dr Pepper hi-lo", {"split": "high"}, STUD_HANDS, "Dr. Pepper, played for high"),
        ("Chicago hi-lo", {}, STUD_HANDS, "Chicago, played for high and low, with no half for the high spade"),
        ("Butcher Boy hi-lo", {}, ("5s 5h 5d 5c", "Ks 2d"), "Butcher Boy, which has no halves"),
    ],
)
def test_a_name_with_a_split_is_explained_by_the_rules_that_were_played(typed, options, hands, meant):
    verdict = judge({"game": typed, "options": options, "players": [{"cards": cards} for cards in hands]})
    assert f'"{typed}" is taken to mean {meant}.' in verdict.why


def test_a_split_in_a_name_is_never_dropped():
    with pytest.raises(PokerError, match="option split"):
        find_game("Cincinnati hi-lo")
