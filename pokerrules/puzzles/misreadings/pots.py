"""Mistakes about who is still in, and who has a claim on which half."""

from collections.abc import Iterator
from dataclasses import replace

from pokerrules.basics.cards import ACE, JOKER, SPADES, SUIT_LETTERS, SUIT_NAMES, card_of
from pokerrules.games.rules import Rules
from pokerrules.games.wild_rules import WildNow
from pokerrules.hands.hand import Hand
from pokerrules.hands.wild import wild_words
from pokerrules.parts.position import Position, Seat
from pokerrules.puzzles.misreadings.misreading import Misreading, game_page, playing
from pokerrules.showdown.settle import Outcome

_HIGH_SPADE = "rules/split-pots/#high-spade"


def misreadings(rules: Rules) -> Iterator[Misreading]:
    game = rules.game
    if game.bust_rank:
        yield Misreading(
            "extra-hand-overlooked",
            "overlooking the extra hand",
            f"If the extra hand has any {wild_words(game.bust_rank)}, everyone who held loses and the pot stays.",
            game_page(rules),
            lambda true: replace(true, game=replace(game, bust_rank="")),
            "pot",
            (("any", f"{game.bust_rank}t"),),
            no_winner=True,
        )
    if game.out_on_second:
        yield from _knockouts(rules)
    if rules.options.split == "high-spade":
        yield from _high_spade(rules)
    if rules.options.declare:
        win = "win or tie" if rules.options.piggy_ties == "share" else "win outright"
        yield Misreading(
            "piggy-keeps-a-half",
            "letting a player who declared both ways keep the half that they won",
            f"Whoever declares both ways must {win} on both sides, or gets nothing.",
            "rules/split-pots/#piggy",
            _each_half_by_itself,
            "pot",
            (("low", ""),),
            made_in=_pays_a_piggy,
        )
        yield Misreading(
            "declarations-ignored",
            "letting the cards speak",
            "A player competes only for the side that they declared, however good their cards are for the other.",
            "rules/split-pots/#declaring",
            playing(declare=False),
            "pot",
            (("low", ""),),
        )


def _knockouts(rules: Rules) -> Iterator[Misreading]:
    suit = SUIT_NAMES.index(rules.game.out_on_second)
    one, letter = SUIT_NAMES[suit][:-1], SUIT_LETTERS[suit]

    def with_at_most_one(now: Rules, position: Position) -> tuple[Seat, ...]:
        left = rules.still_in(now, position)
        return tuple(seat for seat in left if sum(card.suit == suit for card in seat.cards) < 2) or left

    yield Misreading(
        "knockout-overlooked",
        f"leaving in a player with two {SUIT_NAMES[suit]} showing",
        f"A second {one} face up puts a player out, whatever hand it would have made.",
        game_page(rules),
        lambda true: replace(true, game=replace(true.game, out_on_second="")),
        "pot",
        (("", f".{letter}$ .{letter}^"),),
    )
    yield Misreading(
        "hole-card-knocks-out",
        f"putting a player out for a {one} that is face down",
        f"Only {SUIT_NAMES[suit]} dealt face up count toward going out.",
        game_page(rules),
        lambda true: replace(true, still_in=with_at_most_one),
        "pot",
        ((f".{letter}_ .{letter}^", ""),),
    )


def _high_spade(rules: Rules) -> Iterator[Misreading]:
    def any_spade(now: Rules, position: Position, seat: Seat) -> Hand | None:
        return rules.high_spade(now, position, replace(seat, down=(True,) * len(seat.cards)))

    def wild_spade(now: Rules, position: Position, seat: Seat) -> Hand | None:
        wild = {JOKER, *now.wild_cards(now, now.wild_now(now, position), seat, "high")}
        cards = tuple(card_of(ACE, SPADES) if card in wild else card for card in seat.cards)
        return rules.high_spade(now, position, replace(seat, cards=cards))

    if "u" in rules.deal.faces:
        yield Misreading(
            "spade-showing-counts",
            "counting a spade that was dealt face up",
            "Half the pot goes to the highest spade in the hole. A spade face up wins nothing.",
            _HIGH_SPADE,
            lambda true: replace(true, high_spade=any_spade),
            "pot",
            ((".s_", "As^"), (".s_", "Ks^")),
        )
    if rules.has_wild_cards:
        yield Misreading(
            "wild-card-as-spade",
            "letting a wild card be the ace of spades",
            "Only a real spade in the hole wins that half. Wild cards don't stand in.",
            _HIGH_SPADE,
            lambda true: replace(true, high_spade=wild_spade),
            "pot",
            ((".s_", "Q^"),) if rules.mechanism.trigger else ((".s_", "*_"),),
            basic="lowest-hole-rank" in rules.options.wild,  # everyone holds one, so it would tell on every hand
        )


def _pays_a_piggy(misread: Outcome) -> bool:
    return any(seat.declare == "both" and seat.name in misread.payouts for seat in misread.left)


def _each_half_by_itself(rules: Rules) -> Rules:
    def best_hand(now: Rules, position: Position, wild_now: WildNow, seat: Seat, side: str) -> Hand | None:
        hand = rules.best_hand(now, position, wild_now, seat, side) if seat.declare in (side, "both") else None
        alone = sum(each.declare in (side, "both") for each in position.seats) == 1
        return replace(hand, qualifies=True) if hand and alone and now.options.lone_declarer == "wins" else hand

    return replace(rules.with_options(declare=False), best_hand=best_hand)
