"""The options that a game is made of, each with its values, its words, when it acts and a showdown that it changes.

A field's public id is its name with hyphens.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from pokerrules.basics.cards import RANK_NAMES
from pokerrules.basics.words import a, capital, number
from pokerrules.options.declaration import (
    FREAK_HANDS,
    HIGH_LOW,
    RUNS,
    TWISTS,
    UP_FRONT,
    WILD_CARDS,
    Bill,
    Choice,
    Option,
    Price,
    declared,
    showdown,
)

_TWO_HOLD = ("As Ad 4c", "Ks Qd 9h")
_ROYAL_AND_FIVE = showdown("Ah Kh Qh Jh Th", "8s 8d 8c 2h 2s", wild="2")


# A table: one choice a line reads better than the formatter's one string a line.
# fmt: off
@dataclass(frozen=True)
class Options:
    # The pack and its wild cards

    pack: str = declared("deal", "The deck", default="standard", names=("deck",), parts_say_it=True)

    jokers: int = declared("deal", "Jokers",
        Choice(0, "None", "no jokers", names=("none", "zero")),
        Choice(1, "One", "one joker", example=showdown("9s 9d Jk 6c 3h", "Ks Kd 7c 7h 4s")),
        Choice(2, "Two", "two jokers", example=showdown("9s 9d Jk Jk 3h", "Ks Kd Kc 7h 7s")),
        fold=WILD_CARDS, parts_say_it=True)

    joker: str = declared("variation", "What a joker can be",
        Choice("wild", "Anything", "jokers fully wild", "A joker is fully wild.", names=("wilds", "wild cards")),
        Choice("bug", "The bug", "the joker as the bug (an ace, or to fill a straight or flush)",
            "A joker is the bug.", names=("the bug",), example=showdown("9s 9d Jk 6c 3h", "Ks Kd 7c 7h 4s", jokers=1)),
        Choice("narrow-bug", "The narrow bug", "the joker as the narrow bug (an ace, or to fill a straight flush)",
            "A joker is the narrow bug.", example=showdown("9s 8d Jk 6c 5h", "Ks Kd 7c 7h 4s", jokers=1)),
        fold=WILD_CARDS, unless={"jokers": 0})

    wild: tuple[str, ...] = declared("deal", "Wild cards",
        names=("wilds", "wild cards"), fold=WILD_CARDS, parts_say_it=True)

    ace_is_lowest: bool = declared("ruling", "When the lowest card is wild, an ace is",
        Choice(False, "High", "aces high in finding the lowest card",
            "An ace counts high when finding the lowest rank."),
        Choice(True, "The lowest", "aces low in finding the lowest card", "An ace is the lowest rank."),
        fold=WILD_CARDS, example=showdown("As Ad 9c 8h 6s", "8s 7d 6c 5h 2c", wild="lowest-rank"))

    # What beats what

    natural_beats_wild: bool = declared("ruling", "Equal hands, one with more wild cards",
        Choice(False, "They tie", "wild hands level with natural ones", "Wild cards are as good as real ones."),
        Choice(True, "Fewer wild cards wins", "natural hands above equal wild ones",
            "Between equal hands, fewer wild cards wins."),
        fold=WILD_CARDS, with_wild="cards", example=showdown("9s 8d 7c 6h 5s", "9h 8c 2d 6s 5d", wild="2"))

    # Class ids, best first; "all" and the other groups are spelt out.
    freaks: tuple[str, ...] = declared("deal", "Freak hands", names=("freak", "freak hands"),
        fold=FREAK_HANDS, classes=("full-house", "straight"), unless={"pack": "pinochle"}, parts_say_it=True)

    royal_beats_five_of_a_kind: bool = declared("variation", "The best hand of all",
        Choice(False, "Five of a kind", "five of a kind above a royal flush", "Five of a kind beats a royal flush."),
        Choice(True, "A royal flush", "a royal flush above five of a kind", "A royal flush beats five of a kind."),
        fold=WILD_CARDS, reorders=True, classes=("five-of-a-kind", "straight-flush"), example=_ROYAL_AND_FIVE)

    natural_royal_on_top: bool = declared("variation", "A royal flush with no wild card is",
        Choice(False, "Like any other", "no bonus for a natural royal flush",
            "A royal flush with no wild card is like any other."),
        Choice(True, "Above five of a kind", "a natural royal flush above five of a kind",
            "A royal flush with no wild card beats five of a kind."),
        fold=WILD_CARDS, reorders=True, classes=("five-of-a-kind", "straight-flush"), example=_ROYAL_AND_FIVE)

    dogs_beat_cats: bool = declared("variation", "Cats against dogs",
        Choice(False, "Cats win", "cats above dogs", "Cats beat dogs."),
        Choice(True, "Dogs win", "dogs above cats", "Dogs beat cats."),
        fold=FREAK_HANDS, reorders=True, classes=("big-cat little-cat", "big-dog little-dog"),
        example=showdown("Ks Qd Jc 9h 8s", "Ah Qc Jd Ts 9d", freaks="cats-and-dogs"))

    flush_beats_full_house: bool = declared("variation", "A flush against a full house",
        Choice(False, "The full house wins", "a full house above a flush", "A full house beats a flush."),
        Choice(True, "The flush wins", "a flush above a full house", "A flush beats a full house."),
        fold=RUNS, reorders=True, is_rare=True, classes=("flush", "full-house"),
        example=showdown("Ks Kd Kc 9d 9s", "Ah Qh Th 8h 7h"))

    straight_beats_flush: bool = declared("ruling", "A straight against a flush, in three or four cards",
        Choice(False, "The flush wins", "a flush above a straight", "A flush beats a straight."),
        Choice(True, "The straight wins", "a straight above a flush in short hands", "A straight beats a flush."),
        fold=RUNS, reorders=True, classes=("flush", "straight"), unless={"hand-size": 5},
        example=showdown("Kh 9h 4h", "8s 7d 6c", game="three-card-poker"))

    trips_beat_straight: bool = declared("variation", "Three of a kind against a straight, in five cards",
        Choice(False, "The straight wins", "a straight above three of a kind", "A straight beats three of a kind."),
        Choice(True, "Three of a kind wins", "three of a kind above a straight", "Three of a kind beats a straight."),
        fold=RUNS, reorders=True, is_rare=True, classes=("straight", "full-house"),
        example=showdown("9s 8d 7c 6h 5s", "Qs Qd Qc 9h 4d"))

    straights_and_flushes: bool = declared("deal", "In a high hand, straights and flushes",
        Choice(True, "Count", "straights and flushes"),
        Choice(False, "Count for nothing", "no straights or flushes"),
        classes=("three-of-a-kind",), unless={"pack": "twenty"}, example=showdown("Kh 9h 7h 4h 2h", "8s 8d Ac Js 3d"))

    loose_skeet: bool = declared("ruling", "Besides its nine, five and two, a skeet needs",
        Choice(False, "A card in each gap", "the strict skeet (a card in each gap)",
            "A skeet needs one card in each gap."),
        Choice(True, "Any two in between", "the loose skeet (any two odd cards between the nine and the two)",
            "A skeet's other two cards may lie in either gap."),
        fold=FREAK_HANDS, classes=("skeet skeet-flush",),
        example=showdown("9s 8d 7c 5h 2s", "Qs Qd Qc 6h 4d", freaks="skeet"))

    ace_low_runs: bool = declared("ruling", "In a straight, an ace plays",
        Choice(True, "High or low", "aces high or low in a straight", "An ace may be low in a run."),
        Choice(False, "High only", "aces high only in a straight", "An ace is never low in a run."),
        fold=RUNS, classes=("straight",), example=showdown("5s 4d 3c 2h As", "Qs Qd Qc 9h 7d"))

    hand_size: int = declared("deal", "Cards in a hand",
        *(Choice(size, capital(number(size)), f"{number(size)}-card hands") for size in (5, 4, 3)),
        Choice(2, "Two", "two-card hands", example=showdown("Ah Ad 9c 6s 3c", "8s 8d 8c Kh 4s")),
        Choice(1, "One", "one-card hands"),
        parts_say_it=True, example=showdown("Ah Kh Qh Jh 3c", "9s 8d 7c 6h 5s"))

    use: str = declared("ruling", "With table cards, a hand is",
        Choice("any", "Any five", "any five cards, your own or the table's", "Any five cards may play."),
        Choice("two-and-three", "Two of yours and three of those",
            "exactly two of your own cards with three of the table's",
            "Exactly two of a player's own cards must play."),
        is_rare=True, parts_say_it=True, example=showdown("Ah Kc 8d 3s", "Qs Qd 7c 4s", table="Qh 9h 6h 2h Jc"))

    # Who takes the pot

    split: str = declared("deal", "Who takes the pot",
        Choice("high", "High hand", "high hand takes all", names=("hi",)),
        Choice("low", "Low hand", "low hand takes all", names=("lo",)),
        Choice("high-low", "High and low split", "high-low"),
        Choice("high-spade", "High and high spade split", "half the pot to the highest spade in the hole",
            names=("Chicago", "high Chicago")),
        parts_say_it=True, example=showdown("Kh Kd Kc 9s 6h", "As 7d 5c 3h 2d"))

    low: str = declared("ruling", "The best low",
        Choice("ace-to-six", "6-4-3-2-A", "ace-to-six low (6-4-3-2-A is best)"),
        Choice("ace-to-five", "5-4-3-2-A", "the wheel (5-4-3-2-A is the best low)"),
        Choice("deuce-to-seven", "7-5-4-3-2", "deuce-to-seven low (aces are high, so 7-5-4-3-2 is best)"),
        names=("lo",), fold=UP_FRONT, parts_say_it=True,
        example=showdown("6s 4d 3c 2h As", "5h 4c 3d 2s Ah", "7d 5c 4s 3h 2d", split="low"))

    low_limit: int | None = declared("variation", "To win half the pot, a low must be",
        Choice(None, "Anything", "no qualifier for low"),
        *(Choice(top, f"{top} or better", f"{a(RANK_NAMES[top])}-or-better low", names=(f"{top} or better",),
            example=showdown(f"{above}d 5c 4h 2s Ad", "Ks Kd Qc Qh Js", split="high-low"))
            for top, above in enumerate("789TJ", 6)),
        fold=HIGH_LOW, is_rare=True, parts_say_it=True)

    wilds_in_low: bool = declared("ruling", "In a low hand, a wild card is",
        Choice(True, "Still wild", "wild cards wild for low too", "Wild cards count for low too."),
        Choice(False, "Its face value", "wild cards at face value for low", "Wild cards don't count for low."),
        fold=WILD_CARDS, with_wild="ranks", parts_say_it=True,
        example=showdown("Ks 6d 4c 3h As", "8h 7c 5d 3s 2d", split="low", wild="K"))

    declare: bool = declared("deal", "At the showdown for a split pot",
        Choice(False, "Cards speak", "cards speak"),
        Choice(True, "Players declare", "declaring (one way or both)"),
        fold=HIGH_LOW, parts_say_it=True, example=showdown(
            {"cards": "Ah 7h 5h 3h 2h", "declare": "low"},
            {"cards": "8s 6d 4c 3s 2d", "declare": "low"}, split="high-low"))

    piggy_ties: str = declared("ruling", "A player who declares both ways, and ties",
        Choice("lose", "Loses everything", "that a player going both ways loses on a tie",
            "Going both ways, a tie loses."),
        Choice("share", "Shares", "that a player going both ways shares on a tie", "Going both ways, a tie is enough."),
        fold=HIGH_LOW, unless={"declare": False}, example=showdown(
            {"cards": "Kh 9h 6h 4h 3h 2c Ad", "declare": "both"},
            {"cards": "Qs Jd 6c 4s 3d 2s Ac", "declare": "low"},
            {"cards": "Ts Td Tc 8d 7s 5c 2d", "declare": "high"}, split="high-low", declare=True))

    lone_declarer: str = declared("ruling", "The only player to declare for a half",
        Choice("wins", "Wins that half", "that a lone declarer needn't qualify", "A lone declarer needn't qualify."),
        Choice("must-qualify", "Must still qualify", "that a lone declarer must qualify",
            "Even a lone declarer must qualify."),
        fold=HIGH_LOW, unless={"declare": False}, example=showdown(
            {"cards": "Js 7d 5c 3h 2s", "declare": "low"},
            {"cards": "Ks Kd 9c 9h 4s", "declare": "high"}, split="high-low", declare=True, low_limit=8))

    # Particular games

    queens_wild: bool = declared("variation", "When you follow the queen, queens are",
        Choice(False, "Not wild", "the queens themselves not wild", "Queens themselves are not wild."),
        Choice(True, "Wild as well", "queens wild as well", "Queens are wild too."),
        fold=TWISTS, parts_say_it=True,
        example=showdown("[As Ad] Qh Kc 7d 3s [8h]", "[9s 9d] 5c Kh 3d 4h [2c]", game="follow-the-queen"))

    centre_card: bool = declared("deal", "After a pair shows, the wild rank comes from",
        Choice(False, "The next up card", "the next up card wild after a pair"),
        Choice(True, "A center card", "a card dealt to the center wild after a pair"),
        names=("center-card",), fold=TWISTS, parts_say_it=True,
        example=showdown("[Ks 6d] 8h 8c Jd 3s [2h]", "[As 9d] 5c 4h Qs Td [7c]", game="dirty-schultz", table="6c"))

    centre_in_low: str = declared("ruling", "For low, the center of the cross",
        Choice("barred", "Can't be used", "the center card barred for low", "A low may not use the center card."),
        Choice("face-value", "May be used", "the center card allowed for low",
            "A low may use the center card at its face value."),
        names=("center-in-low",), fold=TWISTS,
        example=showdown("6s 4d 3c Kh", "8h 7c 5d 3s", game="criss-cross", table="As Qd Kc Jh 2d"))

    # None: draw, unless a showdown's cards show stud.
    form: str | None = declared("deal", "Where a game can be draw or stud",
        Choice(None, "Dealer's choice", "draw or stud as the dealer likes"),
        Choice("draw", "Draw", "it as a draw game"),
        Choice("stud", "Stud", "it as a stud game"),
        fold=TWISTS, parts_say_it=True)

    draw: bool = declared("deal", "With a single card",
        Choice(False, "No draw", "no draw"),
        Choice(True, "You may change it", "a draw"),
        fold=TWISTS, parts_say_it=True)

    # The ids of those of the game's variations that change its recipe.
    variations: tuple[str, ...] = declared("deal", "Other ways to play it", parts_say_it=True)

    # Prices, in cents or as POT

    wild_price: Price = declared("price", "A wild card dealt face up costs", default=5, fold=TWISTS,
        bill=Bill("for a wild card dealt face up", "Ann pays {amount} for the 3♥.", may_be_the_pot=True),
        example=showdown("[Ks Kd] 3h Tc 6d 2s [Jh]", "[As Ad] Qc Jc 8d 5s [7c]", game="baseball", split="high"))

    change_price: int = declared("price", "Buying a card, or changing a wild rank, costs", default=5, fold=TWISTS,
        bill=Bill("to buy a card or change a wild rank",
            "Ann turns the 7♥, and pays {amount} to make kings wild in place of threes."),
        example=showdown("Ks Kd 7h Jc 6d 2s Jh", "3s 3d Qc Qh 8d 5s Tc", game="chameleon", split="high")
            | {"wild_now": ["K", "9"]})

    stake: int = declared("price", "Each player's stake", default=50, fold=TWISTS,
        bill=Bill("as each player's stake", "Ann takes the two stakes, {amount} in all.", times=2),
        example=showdown(*_TWO_HOLD, game="bloody-sevens", table="Jc 8d 3s"))

    penalty: Price = declared("price", "Holding and losing costs", default=75, fold=TWISTS,
        bill=Bill("for holding and losing", "Bob held and lost, so he pays {amount} into the next pot.",
            may_be_the_pot=True),
        example=showdown(*_TWO_HOLD, game="bloody-sevens", table="Jc 8d 3s"))

    cap: int | None = declared("price", "Matching the pot costs at most", default=None, fold=TWISTS,
        bill=Bill("on matching the pot", "Bob held and lost, so he pays {amount} into the next pot.",
            caps="penalty", least=1),
        example=showdown(*_TWO_HOLD, game="bloody-sevens", table="Jc 8d 3s", penalty="pot"))
    # fmt: on

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Many caches are keyed by options, and there are many fields."""
        return hash(self._values)

    @property
    def _values(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.__dataclass_fields__])

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return Options, self._values  # without the hash, which differs in another process

    def cents(self, price: Price, pot: int) -> int:
        """What a price comes to, with this much in the pot."""
        return price if isinstance(price, int) else min(pot, self.cap or pot)


DEFAULTS = Options()
OPTIONS: dict[str, Option] = {each.name.replace("_", "-"): each.metadata["option"] for each in fields(Options)}
OPTION_IDS = tuple(OPTIONS)


def value_of(options: Options, id: str) -> Any:
    return getattr(options, id.replace("-", "_"))


LISTS = tuple(id for id in OPTIONS if value_of(DEFAULTS, id) == ())  # their layers add up
