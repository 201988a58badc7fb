import pytest

from pokerrules.showdown.verdict import outcome_of
from pokerrules.views.position import position_view
from pokerrules.views.verdict import headline, verdict_view
from tests.views.test_cards import Parsed


def outcome(*hands, **fields):
    players = [hand if isinstance(hand, dict) else {"cards": hand} for hand in hands]
    named = [{"name": name, **player} for name, player in zip(("Ann", "Bob", "Cy"), players, strict=False)]
    return outcome_of({"players": named, **fields})


def spoken(view):
    return [attributes["aria-label"] for _, attributes in Parsed(view).tags if "data-card" in attributes]


KINGS, OTHER_KINGS, LOW = "Ks Kh 9d 8c 7h", "Kd Kc 9s 8h 7d", "6s 4h 3d 2c Ah"
HIGH_LOW = {"split": "high-low"}


@pytest.mark.parametrize(
    ("result", "said"),
    [
        (outcome(LOW, KINGS), "Bob wins."),
        (outcome(KINGS, OTHER_KINGS), "Ann and Bob split the pot."),
        (outcome(KINGS, OTHER_KINGS, LOW, options=HIGH_LOW), "Ann and Bob share high; Cy wins low."),
        (outcome(LOW, "Ks Qh 9d 8c 7h", options=HIGH_LOW), "Ann wins both halves of the pot."),
        (outcome({"cards": KINGS, "all_in": 40}, LOW), "Ann wins the main pot."),
        (outcome({"cards": KINGS, "folded": True}, LOW, options=HIGH_LOW), "Bob wins."),
        (outcome(KINGS, OTHER_KINGS, game="zebra-poker"), "Nobody wins. The pot stays."),
    ],
)
def test_the_headline(result, said):
    assert headline(result) == said
    assert Parsed(verdict_view(result)).text.startswith(said)


def test_the_winner_comes_first_with_wild_cards_explained_and_spare_cards_dimmed():
    cards = spoken(verdict_view(outcome(KINGS, "3c Qs 2d Qh Jd 5c", options={"wild": "2"})))
    assert cards[:2] == ["queen of spades", "queen of hearts"]
    assert cards[2].startswith("two of diamonds, wild, plays as the queen of")
    assert cards[5] == "three of clubs, not played"


def test_as_dealt_keeps_the_order_and_marks_table_cards():
    result = outcome("As Kd", "7c 2d", game="texas-holdem", table="Ah 9c 8d 4s 3h")
    cards = spoken(verdict_view(result, as_dealt=True))
    assert cards[5:8] == ["ace of spades", "king of diamonds", "ace of hearts, table"]


def test_money_is_counted_in_chips_and_only_when_asked():
    result = outcome(KINGS, LOW, options=HIGH_LOW, pot=435, chip=5)
    assert "Ann takes $2.20 44 chips of 5¢Bob takes $2.15 43 chips of 5¢" in Parsed(verdict_view(result, pot=True)).text
    assert "takes" not in verdict_view(result)


def test_a_position_gives_nothing_away():
    result = outcome("[As Kd] Qh 7c 7d 2s [9h]", "[5h 5s] 5c Td 4c 3h [Ah]", game="follow-the-queen")
    view = position_view(result.rules, result.position)
    assert spoken(view)[:3] == ["ace of spades, face down", "king of diamonds, face down", "queen of hearts"]
    assert not any(word in view.lower() for word in ("wild", "win", "dim"))
    assert "five of clubs, wild" in spoken(position_view(result.rules, result.position, show_wild=True))


def test_names_are_only_ever_text():
    result = outcome({"name": "<img src=x>", "cards": KINGS}, LOW)
    for view in (verdict_view(result, pot=True), position_view(result.rules, result.position)):
        assert "<img" not in view
        assert "<img src=x>" in Parsed(view).text


def test_the_money_and_the_reason_can_come_before_the_cards():
    view = verdict_view(outcome(KINGS, LOW, pot=435), pot=True, words_first=True)
    assert view.index("verdict-headline") < view.index("payouts") < view.index("verdict-why") < view.index("felt")
