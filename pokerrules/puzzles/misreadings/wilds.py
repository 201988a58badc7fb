"""Mistakes about which cards are wild, and what a wild card can do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from pokerrules.basics.cards import Card
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.hands.wild import lowest_rank, of_rank, wild_words
from pokerrules.parts.effects.held_cards import ExtraCard
from pokerrules.parts.effects.prices import ChangeWild
from pokerrules.parts.effects.table_cards import WildSpots
from pokerrules.parts.position import Seat
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.shares import Share
from pokerrules.puzzles.misreadings.misreading import (
    Bend,
    Misreading,
    effect_of,
    game_page,
    judging,
    playing,
    wild_for_all,
)

_PERSONAL = "rules/wild-cards/#personal-wilds"


def misreadings(rules: Rules) -> Iterator[Misreading]:
    if not rules.has_wild_cards:
        return
    yield from _paid_for(rules)
    yield from _personal(rules)
    if effect_of(rules, WildSpots):
        yield Misreading(
            "only-the-table-card-wild",
            "playing only the table card as wild, and not its whole rank",
            "That card is wild, and so is every other card of its rank, wherever it lies.",
            game_page(rules),
            wild_for_all(lambda position, now: tuple(card.text for card in now.cards if card.rank)),
            "wild",
            ((".! =", ""),),
        )
    if rules.always_wild or rules.deal_makes_wild:
        yield Misreading(
            "wild-card-overlooked",
            "taking a wild card at its face value",
            "A wild card stands for whichever card makes the best hand.",
            "rules/wild-cards/#what-a-wild-card-can-be",
            _holding(wild=frozenset()),
            "hand",
            (("Q^" if rules.takes_wild_now and not rules.has_paid_wild_cards else "*", ""),),
            basic=True,
        )
    yield from _powers(rules)


def _paid_for(rules: Rules) -> Iterator[Misreading]:
    if change := effect_of(rules, ChangeWild):
        yield Misreading(
            "old-rank-stays-wild",
            "keeping a rank wild after it was replaced",
            "A rank that has been replaced is no longer wild for anyone, paid for or not.",
            game_page(rules),
            wild_for_all(lambda position, now: (*now.wild, *change.start)),
            "wild",
            ((change.cards[0], "*"),),
        )
    if rules.has_paid_wild_cards:
        yield Misreading(
            "unpaid-card-wild",
            "counting an unpaid card as wild",
            "A card that has a price is wild only once it is paid for. Unpaid, it is worth only what it says.",
            "rules/wild-cards/#paying-for-wilds",
            _holding(unpaid=()),
            "hand",
            (("", "*^"),),
        )
    if bonus := effect_of(rules, ExtraCard):
        yield Misreading(
            "bonus-card-wild",
            f"playing {wild_words(bonus.cards[0])} as wild",
            f"Face up, {wild_words(bonus.cards[0])} earn an extra card, but they are not wild.",
            game_page(rules),
            wild_for_all(lambda position, now: (*now.wild, bonus.cards[0])),
            "wild",
            (("", f"{bonus.cards[0]}^"),),
        )


def _holding(**changes: Any) -> Bend:
    def hands(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
        return share.hands([Claim(seat, [replace(cards, **changes) for cards in held]) for seat, held in claims])

    return judging(hands)


def _personal(rules: Rules) -> Iterator[Misreading]:
    options = rules.options

    # With both, the lowest rank of all is wild wherever it lies, and the words on hole cards would be untrue.
    entry = "lowest-rank" if "lowest-rank" in options.wild else "lowest-hole-rank"
    others = rules.with_options(wild=tuple(each for each in options.wild if each != entry))

    def mistake(id: str, words: str, rule: str, own: Callable[[Seat], frozenset[Card]], bait: str) -> Misreading:
        def bend(true: Rules) -> Rules:
            return replace(others, own_wild=own)

        return Misreading(id, words, rule, _PERSONAL, bend, "wild", (("", bait), (bait, "")))

    def lowest(cards: tuple[Card, ...]) -> frozenset[Card]:
        return of_rank(lowest_rank(cards, options.ace_is_lowest))

    in_stud = "u" in rules.deal.faces
    if "lowest-rank" in options.wild:
        if in_stud:
            yield mistake(
                "last-card-changes-nothing",
                "keeping the wild rank that a player had before the last card",
                "The lowest rank is judged on the whole hand, so a lower last card takes the place of the old one.",
                lambda seat: lowest(seat.cards[:-1]),
                "5 =",
            )
        yield mistake(
            "only-one-lowest-card",
            "playing only one card of the lowest rank as wild",
            "Every card of a player's lowest rank is wild for them.",
            lambda seat: frozenset([card for card in seat.cards if card in lowest(seat.cards)][:1]),
            "3 =",
        )
    elif "lowest-hole-rank" in options.wild and in_stud:
        yield mistake(
            "up-card-sets-the-wild",
            "letting an up card set a player's wild rank",
            "Only face-down cards set the wild rank. A lower card face up changes nothing.",
            lambda seat: lowest(seat.cards),
            "2^",
        )
        yield mistake(
            "wild-only-in-the-hole",
            "playing the wild rank as wild only where it lies face down",
            "The lowest hole card makes its whole rank wild for that player, face up as well.",
            lambda seat: lowest(seat.hole_cards) & frozenset(seat.hole_cards),
            "3_ =^",
        )


def _powers(rules: Rules) -> Iterator[Misreading]:
    options = rules.options
    if options.jokers and options.joker != "wild":
        fills = "a straight or a flush" if options.joker == "bug" else "a straight flush"
        yield Misreading(
            "bug-fully-wild",
            "playing the bug as fully wild",
            f"For high, the bug is an ace, or fills {fills}. It pairs nothing but an ace.",
            "rules/wild-cards/#the-bug",
            playing(joker="wild"),
            "hand",
            (("", "Jk"), ("two-pairs", "Jk . =")),
        )
    if rules.poker_share("low") and not options.wilds_in_low:
        yield Misreading(
            "wild-for-low",
            "using a wild card in a low",
            f"For low, a wild card is worth only what it says{', unless it is a joker' * bool(options.jokers)}.",
            "rules/wild-cards/#wilds-in-low",
            playing(wilds_in_low=True),
            "pot",
            (("", ".! ="),),
            side="low",
        )
    if not rules.poker_share("high"):
        return
    if not options.natural_beats_wild:
        yield Misreading(
            "natural-beats-wild",
            "preferring the hand with fewer wild cards",
            "A hand made with wild cards is worth just as much as the same hand without.",
            "rules/wild-cards/#wild-ties",
            playing(natural_beats_wild=True),
            "order",
            (("any", "wild-twin"),),
            twist=False,
            tie_break=True,
            no_winner=True,
        )
    if options.hand_size == 5 and options.pack == "standard" and "double-ace-flush" not in options.freaks:
        yield Misreading(
            "wild-card-copies-the-ace",
            "letting a wild card be a second ace in a flush",
            "A wild card can't copy a card that is already in the hand, except to make five of a kind.",
            "rules/wild-cards/#no-duplicates",
            playing(freaks=(*options.freaks, "double-ace-flush")),
            "order",
            (("Ax Kx Qx .x .x", "Ax * .x .x .x"),),
            twist=False,
            tie_break=True,
        )
