"""Mistakes about which cards are wild, and what a wild card can do."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pokerrules.basics.cards import Card
from pokerrules.games.rules import Rules
from pokerrules.games.wild_rules import WildNow, last_table_card
from pokerrules.hands.hand import Hand
from pokerrules.hands.wild import lowest_rank, of_rank, wild_words
from pokerrules.parts.position import Position, Seat
from pokerrules.puzzles.misreadings.misreading import (
    Misreading,
    game_page,
    playing,
    wild_for_all,
    wild_for_each,
)

_PERSONAL = "rules/wild-cards/#personal-wilds"


def misreadings(rules: Rules) -> Iterator[Misreading]:
    if not rules.has_wild_cards:
        return
    yield from _paid_for(rules)
    yield from _personal(rules)
    if rules.mechanism.rule is last_table_card:
        yield Misreading(
            "only-the-table-card-wild",
            "playing only the table card as wild, and not its whole rank",
            "That card is wild, and so is every other card of its rank, wherever it lies.",
            game_page(rules),
            wild_for_all(lambda position, now: (now.card.text,) if now.card and now.card.rank else ()),
            "wild",
            ((".! =", ""),),
        )
    if rules.always_wild or rules.game.wild_rule:
        yield Misreading(
            "wild-card-overlooked",
            "taking a wild card at its face value",
            "A wild card stands for whichever card makes the best hand.",
            "rules/wild-cards/#what-a-wild-card-can-be",
            wild_for_each(lambda wild, now, seat: frozenset()),
            "hand",
            (("Q^" if rules.mechanism.trigger else "*", ""),),
            basic=True,
        )
    yield from _powers(rules)


def _paid_for(rules: Rules) -> Iterator[Misreading]:
    game = rules.game
    if game.change_rank:
        yield Misreading(
            "old-rank-stays-wild",
            "keeping a rank wild after it was replaced",
            "A rank that has been replaced is no longer wild for anyone, paid for or not.",
            game_page(rules),
            wild_for_all(lambda position, now: (*now.entries, *game.wild_now)),
            "wild",
            ((game.change_rank, "*"),),
        )
    if rules.mechanism.paid_for:
        yield Misreading(
            "unpaid-card-wild",
            "counting an unpaid card as wild",
            "A card that has a price is wild only once it is paid for. Unpaid, it is worth only what it says.",
            "rules/wild-cards/#paying-for-wilds",
            _all_paid_for,
            "hand",
            (("", "*^"),),
        )
    if game.bonus_rank:
        yield Misreading(
            "bonus-card-wild",
            f"playing {wild_words(game.bonus_rank)} as wild",
            f"Face up, {wild_words(game.bonus_rank)} earn an extra card, but they are not wild.",
            game_page(rules),
            wild_for_all(lambda position, now: (*now.entries, game.bonus_rank)),
            "wild",
            (("", f"{game.bonus_rank}^"),),
        )


def _all_paid_for(rules: Rules) -> Rules:
    def best_hand(now: Rules, position: Position, wild_now: WildNow, seat: Seat, side: str) -> Hand | None:
        return rules.best_hand(now, position, wild_now, replace(seat, unpaid=()), side)

    return replace(rules, best_hand=best_hand)


def _personal(rules: Rules) -> Iterator[Misreading]:
    options = rules.options

    # With both, the lowest rank of all is wild wherever it lies, and the words on hole cards would be untrue.
    entry = "lowest-rank" if "lowest-rank" in options.wild else "lowest-hole-rank"
    others = rules.with_options(wild=tuple(each for each in options.wild if each != entry))

    def mistake(id: str, words: str, rule: str, own: Callable[[Seat], frozenset[Card]], bait: str) -> Misreading:
        bend = wild_for_each(lambda wild, now, seat: others.wild_cards(others, now, seat, "high") | own(seat))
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
    if "low" in options.sides and not options.wilds_in_low:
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
    if "high" not in options.sides:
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
