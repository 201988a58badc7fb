import dataclasses
import subprocess
import sys

import pytest

import pokerrules
from pokerrules import judge
from tests.showdown.requests import folded, showdown


def why(*hands, game="custom", **fields):
    return list(judge(showdown(game, *hands, **fields)).why)


def test_a_whole_verdict():
    request = showdown(
        "follow-the-queen",
        "[As Kd] Qh 7c 7d 2s [9h]",
        folded("[?? ??] 5c 8d"),
        "[5h 5s] Jc Td 4c 3h [Ah]",
        options={"queens-wild": True},
        pot=435,
        chip=5,
    )
    verdict = judge(request).to_json()
    assert verdict.pop("hands")["Ann"] == {
        "high": {
            "class": "three-of-a-kind",
            "name": "three sevens",
            "cards": ["7c", "7d", "Qh", "As", "Kd"],
            "plays_as": ["7c", "7d", "7h", "As", "Kd"],
        }
    }
    assert verdict == {
        "winners": {"high": ["Cy"]},
        "payouts": {"Cy": 435},
        "carried": 0,
        "why": [
            "Queens are wild.",
            "Fives are too: the 5♣ followed the Q♥.",
            "Cy's ace-high straight beats Ann's three sevens.",
        ],
    }


def test_a_verdict_is_frozen():
    verdict = judge(showdown("custom", "As Kd Qc Jh Ts"))
    with pytest.raises(dataclasses.FrozenInstanceError):
        verdict.carried = 1
    with pytest.raises(TypeError):
        verdict.payouts["Bob"] = 1


@pytest.mark.parametrize(
    ("ann", "bob", "options", "ending"),
    [
        ("Ks Kd Ac 9h 4s", "Kh Kc Ad 8h 7s", {}, "beats Bob's on the second kicker: a nine against an eight."),
        ("Ks Kd 9c 9h 4s", "Kh Kc 8d 8h As", {}, "on the lower pair: nines against eights."),
        ("Ks Kd 9c 9h 4s", "Kh Kc 9d 9s 3s", {}, "beat Bob's on the kicker: a four against a three."),
        ("5h 4d 3c 2s 2c", "Ks Qd Jc Th 4c", {"freaks": "canadian"}, "on the fifth card: a pair against no pair."),
        ("7s 5d 4c 3h As", "7h 6d 3c 2h Ad", {"split": "low"}, "on the second card: a five against a six."),
        ("As Ac Kc 9h 4s", "Kh 2c Ad 9s 4d", {"wild": 2, "natural-beats-wild": True}, "none against one."),
        ("Ks Kd Ac 9h 4s 3c", "Kh Kc Ad 9s 4d 2c", {}, "Neither a suit nor an unplayed card breaks a tie."),
        ("Ks Kd Ac 9h 4s", "5h 4c 3d 2s Ad", {"split": "low"}, "Straights and flushes count against a low here."),
    ],
)
def test_the_reason_names_what_decided(ann, bob, options, ending):
    assert why(ann, bob, options=options)[-1].endswith(ending)


def test_a_tie_between_suits_names_each():
    tied = showdown("flush-poker", "Kd 9d 7d 4d 2c", "Kh 9h 7h 4h 3s")
    assert pokerrules.judge(tied).why == ("Ann's four diamonds and Bob's four hearts tie, card for card.",)


def test_side_pots_are_listed_from_the_main_pot():
    all_in = {"cards": "As Ah Ac 7d 2h", "all_in": 150}
    verdict = judge(showdown("five-card-draw", all_in, "Ks Kh 9c 5d 3h", pot=400)).to_json()
    assert verdict["pots"] == [
        {"amount": 150, "winners": {"high": ["Ann"]}},
        {"amount": 250, "winners": {"last-in": ["Bob"]}},
    ]


def test_the_last_player_in_need_not_show():
    verdict = judge(showdown("omaha", "?? ?? ?? ??", folded(""), table="Ah Kh"))
    assert (verdict.winners, verdict.hands) == ({"last-in": ("Ann",)}, {})


def test_in_spades_the_last_to_show_two_had_won_already():
    verdict = judge(showdown("spades", "[Ah Kh] 2s 3s", "[7c 8h] 4s 5s"))
    assert verdict.winners == {"last-in": ("Bob",)}


@pytest.mark.parametrize(
    "request_",
    [
        showdown("follow-the-queen", "[5s 5h] 2h Qh 2d Kc [3h]", folded("[?? ??] ?? 5c"), "[8s 8h] Jc 8d 4c 9h [Td]"),
        showdown("follow-the-queen", "[5s 5h 3h] Qh 9c 2d Kc", folded("[?? ??] 5c"), "[8s 8h] Jc 8d 4c 2h [Td]"),
        showdown(
            "baseball",
            {"cards": "As 3h 4c 9h Kc Kd Ad 9s", "unpaid": "9h 9s"},
            "7s 7h Jc 8d 5c 2d Td",
            options={"split": "high"},
        ),
        showdown("beat-your-neighbour", "As ?? ?? ?? ??", "5s Ah 6c 7c 8c"),
    ],
    ids=[
        "an unseen up card before the last queen",
        "hole cards written first",
        "brackets in Baseball",
        "cards never turned",
    ],
)
def test_what_cannot_matter_is_not_demanded(request_):
    assert judge(request_).winners == {"high": ("Ann",)}


def test_importing_the_core_loads_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import pokerrules;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["pokerrules"]


def test_the_public_names():
    names = "Card Chances Hand PokerError Pot Ranking Verdict chances judge parse_cards ranking"
    assert pokerrules.__all__ == names.split()
