"""How two hands of one class are parted, in words that a player can follow to the right winner."""

from pokerrules.basics.cards import rank_index
from pokerrules.hands import freaks
from pokerrules.hands import standard as std
from pokerrules.hands.hand import HandClass

_LOW_ACE = "An ace that plays low is the lowest card."
_CARD_BY_CARD = "The higher top card wins. If those are the same, the second cards decide, and so on down."
_PAIRED_FIRST = "A hand whose fifth card pairs one of the other four beats one whose fifth card doesn't."

# By tie-break, so that classes which share one share its words.
_RULES = {
    rung.tie_breaks: words
    for rung, words in (
        (std.FLUSH, _CARD_BY_CARD),
        (std.STRAIGHT, f"The higher top card wins. {_LOW_ACE}"),
        (std.FIVE_OF_A_KIND, "The higher rank wins."),
        (std.FOUR_OF_A_KIND, "The higher four of a kind wins. The odd card counts only if those are the same."),
        (std.FULL_HOUSE, "The higher three of a kind wins. The pair counts only if those are the same."),
        (std.THREE_OF_A_KIND, "The higher three of a kind wins. Odd cards count only if those are the same."),
        (
            std.TWO_PAIRS,
            "The higher top pair wins. If those are the same, the lower pair decides, and then the odd card.",
        ),
        (std.ONE_PAIR, "The higher pair wins. Odd cards count only if the pairs are the same."),
        (
            freaks.THREE_PAIRS,
            "The higher top pair wins. If those are the same, the middle pair decides, then the lowest.",
        ),
        (freaks.DOUBLE_ACE_FLUSH, "Leave out the two aces, and compare the other three cards from the top down."),
        (freaks.BIG_BOBTAIL, f"{_PAIRED_FIRST} After that the higher run wins, and then the higher fifth card."),
        (
            freaks.FOUR_FLUSH,
            f"{_PAIRED_FIRST} After that compare the four suited cards from the top down, and the fifth card last.",
        ),
        (
            freaks.LITTLE_BOBTAIL,
            "The higher run of three wins. If the runs are the same, more pairs among the five cards win, "
            "then higher pairs, then the higher cards outside the run.",
        ),
        (
            freaks.FLASH,
            "Leave out the joker, and compare the other four cards as poker hands with no straights: "
            "two pair beats one pair, and one pair beats none.",
        ),
    )
}


def tie_rule(rung: HandClass, ranks: tuple[int, ...]) -> str:
    """`ranks` are the deck's, from the ace down."""
    if rung is freaks.ZEBRA:
        return f"{_CARD_BY_CARD} {_LOW_ACE}"
    if rung is freaks.ROUND_THE_CORNER:
        best, second, last = ("-".join(map(rank_index, ranks[-low:] + ranks[: 5 - low])) for low in (3, 2, 1))
        return f"{best} is the best, then {second}, then {last}."
    steps = ", then ".join(step.what for step in rung.tie_breaks)
    return _RULES.get(rung.tie_breaks, f"Compare {steps}.")
