"""Mistakes about who is still in, and who has a claim on which half."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.cards import ACE, JOKER, SPADES, SUIT_LETTERS, SUIT_NAMES, Card, card_of
from pokerrules.games.rules import Rules
from pokerrules.hands.hand import Hand
from pokerrules.hands.wild import wild_words
from pokerrules.parts.effects.effect import Now
from pokerrules.parts.effects.held_cards import KnockOut
from pokerrules.parts.effects.table_cards import Bust
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.shares import Share
from pokerrules.puzzles.misreadings.misreading import (
    Misreading,
    afterwards,
    effect_of,
    game_page,
    judging,
    playing,
    reshared,
)
from pokerrules.showdown.settle import Outcome

_HIGH_SPADE = "rules/split-pots/#high-spade"


def misreadings(rules: Rules) -> Iterator[Misreading]:
    if bust := effect_of(rules, Bust):
        yield Misreading(
            "extra-hand-overlooked",
            "overlooking the extra hand",
            f"If the extra hand has any {wild_words(bust.cards[0])}, everyone who held loses and the pot stays.",
            game_page(rules),
            lambda true: replace(true, effects=()),
            "pot",
            (("any", f"{bust.cards[0]}t"),),
            no_winner=True,
        )
    if knock_out := effect_of(rules, KnockOut):
        yield from _knockouts(rules, knock_out)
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


def _knockouts(rules: Rules, effect: KnockOut) -> Iterator[Misreading]:
    suit = SUIT_NAMES.index(effect.cards[0])
    one, letter = SUIT_NAMES[suit][:-1], SUIT_LETTERS[suit]

    def with_at_most_one(now: Now, position: Position) -> Now:
        out = tuple(seat.name for seat in position.seats if sum(card.suit == suit for card in seat.cards) > 1)
        return now._replace(out=out) if len(out) < len(position.seats) else now

    yield Misreading(
        "knockout-overlooked",
        f"leaving in a player with two {SUIT_NAMES[suit]} showing",
        f"A second {one} face up puts a player out, whatever hand it would have made.",
        game_page(rules),
        lambda true: replace(true, effects=()),
        "pot",
        (("", f".{letter}$ .{letter}^"),),
    )
    yield Misreading(
        "hole-card-knocks-out",
        f"putting a player out for a {one} that is face down",
        f"Only {SUIT_NAMES[suit]} dealt face up count toward going out.",
        game_page(rules),
        afterwards(with_at_most_one),
        "pot",
        ((f".{letter}_ .{letter}^", ""),),
    )


def _high_spade(rules: Rules) -> Iterator[Misreading]:
    def wild_spade(true: Rules) -> Rules:
        def hands(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
            now = true.now(Position(tuple(seat for seat, _ in claims)))

            def as_aces(seat: Seat) -> tuple[Card, ...]:
                wild = {JOKER, *true.wild_cards(now, seat)}
                return tuple(card_of(ACE, SPADES) if card in wild else card for card in seat.hole_cards)

            return share.hands([Claim(seat, [replace(held[0], own=as_aces(seat))]) for seat, held in claims])

        return judging(hands, "spade")(true)

    if "u" in rules.deal.faces:
        yield Misreading(
            "spade-showing-counts",
            "counting a spade that was dealt face up",
            "Half the pot goes to the highest spade in the hole. A spade face up wins nothing.",
            _HIGH_SPADE,
            reshared(lambda share: replace(share, source="own"), "spade"),
            "pot",
            ((".s_", "As^"), (".s_", "Ks^")),
        )
    if rules.has_wild_cards:
        yield Misreading(
            "wild-card-as-spade",
            "letting a wild card be the ace of spades",
            "Only a real spade in the hole wins that half. Wild cards don't stand in.",
            _HIGH_SPADE,
            wild_spade,
            "pot",
            ((".s_", "Q^"),) if rules.takes_wild_now else ((".s_", "*_"),),
            basic="lowest-hole-rank" in rules.options.wild,  # everyone holds one, so it would tell on every hand
        )


def _pays_a_piggy(misread: Outcome) -> bool:
    return any(seat.declare == "both" and seat.name in misread.payouts for seat in misread.left)


def _each_half_by_itself(rules: Rules) -> Rules:
    def hands(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
        going = [claim for claim in claims if claim.seat.declare in (share.id, "both")]
        spared = len(going) == 1 and rules.options.lone_declarer == "wins"
        return {name: replace(hand, qualifies=hand.qualifies or spared) for name, hand in share.hands(going).items()}

    return judging(hands)(rules.with_options(declare=False))
