"""Mistakes that carry something from the play into the showdown, where it no longer counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pokerrules.games.rules import Rules
from pokerrules.hands import standard as std
from pokerrules.hands.hand import Hand
from pokerrules.hands.high import high_ladder
from pokerrules.hands.holding import Holding
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.shares import Share
from pokerrules.puzzles.misreadings.ladder import beneath
from pokerrules.puzzles.misreadings.misreading import Misreading, game_page, judging, ranking


def knocker(rules: Rules, position: Position) -> Seat | None:
    """A request doesn't say who knocked, so in a puzzle it is the first seat. A close question says so."""
    return position.seats[0] if rules.deal.ends_with_a_knock and len(position.seats) > 1 else None


def misreadings(rules: Rules) -> Iterator[Misreading]:
    if rules.deal.ends_with_a_knock:
        yield Misreading(
            "knocker-wins-tie",
            "giving a tie to the player who knocked",
            "A knock only brings the play to an end. Equal hands tie, whoever knocked.",
            game_page(rules),
            judging(_favouring_the_knocker),
            "pot",
            (("any", "twin"),),
            tie_break=True,
            no_winner=True,
        )
    ladder = high_ladder(rules.options)
    if rules.deal.total("roll") and rules.poker_share("high") and std.STRAIGHT in ladder.rungs:
        lower = beneath(rules, std.STRAIGHT)

        def only_in_order(hand: Hand, cards: Holding) -> Hand:
            rolled = tuple(held.card for held in cards.cards)
            is_jumbled = hand.hand_class is std.STRAIGHT and hand.cards not in (rolled, rolled[::-1])
            return ladder.best_of(lower, cards) or hand if is_jumbled else hand

        yield Misreading(
            "straight-rolled-out-of-order",
            "thinking that a straight must be rolled in order",
            "The order of the roll is only for show. The same cards make the same hand however they come.",
            game_page(rules),
            ranking(only_in_order, "high"),
            "hand",
            tuple((std.STRAIGHT.id, rung.id) for rung in lower[:3]),
        )


def _favouring_the_knocker(share: Share, claims: Sequence[Claim]) -> dict[str, Hand]:
    hands = share.hands(claims).items()
    return {name: replace(hand, strength=hand.strength * 2 + (name == claims[0].seat.name)) for name, hand in hands}
