"""Each bad request gets its code, and a message that names what is at fault."""

import pytest

from pokerrules import PokerError, judge, parse_cards, ranking
from tests.showdown.requests import folded, showdown

A, B = "As Kd Qc Jh Ts", "9s 9d 4c 3h 2s"
STUD, OTHER = "[5s 5h] Qh 9c 2d Kc [3h]", "[8s 8h] Jc 8d 4c 2h [Td]"


def draw(ann=A, bob=B, **fields):
    return showdown("five-card-draw", ann, bob, **fields)


def refused(code, *mentions, request):
    return pytest.param(code, mentions, request, id=f"{code}: {' '.join(mentions)}")


@pytest.mark.parametrize(
    ("code", "mentions", "request_"),
    [
        refused("bad-request", "object", request=[1]),
        refused("bad-request", "players", request={"game": "omaha"}),
        refused("bad-request", "tabel", "table", request=draw(tabel="2c")),
        refused("bad-request", "Ann", "maybe", request=draw({"cards": A, "folded": "maybe"})),
        refused("bad-request", "Ann", "declare", request=draw({"cards": A, "declare": "high"})),
        refused("bad-request", "Ann", "named", request=draw({"cards": A, "named": "7"})),
        refused("bad-request", "Bob", "unpaid", request=draw(bob={"cards": B, "unpaid": "9s"})),
        refused("bad-request", "wild_now", request=draw(wild_now=["5"])),
        refused("bad-request", "common", request=draw(common="7c")),
        refused("bad-request", "all_in", request=showdown("butcher-boy", {"cards": "2c 2d 2h 2s", "all_in": 5})),
        refused("bad-request", "Ann", "[3h]", request=showdown("follow-the-queen", "[5s 5h] Qh 9c 2d Kc 3h", OTHER)),
        refused("bad-request", "queens-wild", request=showdown("follow-the-queen", STUD, OTHER, wild_now="Q")),
        refused("bad-request", "two ranks", request=showdown("chameleon", A + "2c 2d", wild_now=["4", "9"])),
        refused("bad-request", "Ann", "face down", request=showdown("baseball", {"cards": STUD, "unpaid": "3h"})),
        refused("bad-request", "Ann", "wild rank", request=showdown("baseball", {"cards": STUD, "unpaid": "Kc"})),
        refused("bad-request", "Ann", "Bob", "twos", request=showdown("butcher-boy", "2c 3c 3d 3h 3s", "2d")),
        refused("unknown-game", "dirty-schultz", request=showdown("dirty shultz", STUD)),
        refused("bad-option", "jokers", "0, 1 or 2", request=draw(options={"jokers": 3})),
        refused("bad-option", "jokers", "-1", request=draw(options={"jokers": "-1"})),
        refused("bad-option", "jokers", "True", request=draw(options={"jokers": True})),
        refused("bad-option", "big-cat", request=draw(options={"freaks": "big kat"})),
        refused("bad-option", "twice", request=draw(options={"low-limit": 8, "Low Limit": 7})),
        refused("conflict", "freaks", "hand-size", request=draw(options={"freaks": "all", "hand-size": 3})),
        refused("conflict", "freaks", "pinochle", request=draw(options={"freaks": "skeet", "pack": "pinochle"})),
        refused("conflict", "declare", "high-low", request=draw(options={"declare": True})),
        refused("conflict", "two-and-three", "table", request=draw(options={"use": "two-and-three"})),
        refused(
            "conflict", "three-pairs", "two-and-three", request=showdown("omaha", A, options={"freaks": "three-pairs"})
        ),
        refused(
            "conflict", "three-pairs", "Criss", request=showdown("criss-cross", A, options={"freaks": "three-pairs"})
        ),
        refused("conflict", "wild", "Red and Black", request=showdown("red-and-black", A, options={"wild": 2})),
        refused("conflict", "hand-size", "two cards", request=showdown("hurricane", A, options={"hand-size": 3})),
        refused("bad-card", "Ann's K", "suit", request=draw("As K Qs Js 8s")),
        refused("bad-card", "Bob", "pairs", request=draw(bob="[9s 9d 4c 3h 2s")),
        refused("not-in-pack", "Bob", "4c", request=draw(options={"pack": "French"})),
        refused("duplicate-card", "Ann", "table", "As", request=showdown("texas-holdem", "As Ks", table=A)),
        refused("duplicate-name", "Ann", request=draw(bob={"name": " Ann ", "cards": B})),
        refused("card-count", "Ann", "Bob", request=draw("As", "9s")),
        refused("card-count", "table", "five", request=showdown("omaha", "2c 2d 2h 3s", table="As Ks Qs")),
        refused("card-count", "Ann", "four face up", request=showdown("baseball", STUD + " 7c")),
        refused(
            "card-count",
            "Ann",
            "centre",
            request=showdown("dirty-schultz", "As Ks 9c 9d 2c 3c 4d", options={"centre-card": True}),
        ),
        refused("card-count", "four of a kind", request=showdown("butcher-boy", "2c 2d 2h", "3c")),
        refused(
            "unknown-card", "Bob", "wild_now", request=showdown("follow-the-queen", STUD, folded("[?? ??] ??"), OTHER)
        ),
        refused("unknown-card", "Bob", "up cards", request=showdown("follow-the-queen", STUD, folded(""), OTHER)),
        refused("missing-declare", "Ann and Bob", request=draw(options={"split": "high-low", "declare": True})),
        refused("missing-named", "Ann and Bob", request=draw(options={"wild": "named-rank"})),
        refused("nobody-in", "Ann", "Bob", request=draw(folded(A), folded(B))),
        refused("bad-pot", "cents", "4.35", request=draw(pot=4.35)),
        refused("bad-pot", "Ann", "all_in", request=draw({"cards": A, "all_in": 7}, chip=5)),
        refused("bad-pot", "Ann and Bob", request=draw({"cards": A, "all_in": 5}, {"cards": B, "all_in": 50})),
        refused("limit", "26", request={"players": [{"cards": "As"}] * 27}),
        refused("limit", "Ann", "11", request=showdown("custom", f"{A} {B} 7c 7d")),
        refused("limit", "table", "9", request=showdown("custom", "7c", table=f"{A} {B}")),
        refused("limit", "40", request=draw({"name": "x" * 41, "cards": A})),
        refused("limit", "pot", request=draw(pot=10**5000)),
    ],
)
def test_refusal(code, mentions, request_):
    with pytest.raises(ValueError, match=r"[.?]$") as refusal:
        judge(request_)
    assert refusal.value.code == code
    assert [word for word in mentions if word not in refusal.value.message] == []


def test_a_message_cannot_steer_a_terminal():
    with pytest.raises(PokerError) as refusal:
        judge(draw({"name": "\x1b[2JAnn", "cards": "As"}))
    assert "\x1b" not in str(refusal.value)
    assert refusal.value.players == ("\x1b[2JAnn",)


@pytest.mark.parametrize(
    ("cards", "code"),
    [("As Kd", "card-count"), (f"{A} As", "duplicate-card"), (f"{A} Jk", "not-in-pack"), (f"{A} ??", "not-in-pack")],
)
def test_strength_refuses_a_hand_that_the_pack_cannot_deal(cards, code):
    with pytest.raises(PokerError) as refusal:
        ranking().strength(parse_cards(cards))
    assert refusal.value.code == code
