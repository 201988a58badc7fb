"""Mistakes that carry something from the play into the showdown, where it no longer counts."""

from collections.abc import Iterator, Sequence

from pokerrules.games.rules import Rules
from pokerrules.hands import standard as std
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import Holding
from pokerrules.parts.position import Position, Seat
from pokerrules.parts.rankings.high import High
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.puzzles.baits import GOOD, Bait, Twin, classes
from pokerrules.puzzles.misreadings.bends import Scores, comparing, reading, strength_in, true_hand
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, taught_at
from pokerrules.puzzles.misreadings.rankings.high import beneath


def knocker(rules: Rules, position: Position) -> Seat | None:
    """A request doesn't say who knocked, so in a puzzle it is the first seat. A close question says so."""
    return position.seats[0] if rules.deal.ends_with_a_knock and len(position.seats) > 1 else None


def misreadings(subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    if rules.deal.ends_with_a_knock:
        yield Misreading(
            "knocker-wins-tie",
            "giving a tie to the player who knocked",
            "A knock only brings the play to an end. Equal hands tie, whoever knocked.",
            taught_at(rules, "the-play"),
            comparing(share, _favouring_the_first),
            "pot",
            (Bait(GOOD, Twin.EXACT),),
            tie_break=True,
            no_winner=True,
        )
    rolls_a_whole_hand = rules.deal.total("roll") and len(rules.deal.faces) == share.ranking.size == 5
    if rolls_a_whole_hand and not rules.deal.table_size and isinstance(share.ranking, High):
        yield from _rolled_straight(subject, share.ranking)


def _favouring_the_first(scores: Scores, claims: Sequence[Claim]) -> Scores:
    return {name: score + strength_in(score) + (name == claims[0].seat.name) for name, score in scores.items()}


def _rolled_straight(subject: Subject, high: High) -> Iterator[Misreading]:
    ladder = high.ladder
    if std.STRAIGHT not in ladder.rungs:
        return
    lower = beneath(subject.rules, ladder, std.STRAIGHT)

    def only_in_order(cards: Holding, strength: int | None) -> Hand | None:
        hand = true_hand(high, cards) if strength and ladder.rung_of(strength) is std.STRAIGHT else None
        is_jumbled = hand and hand.cards not in (cards.own, cards.own[::-1])
        return high.held_to_its_needs(ladder.best_of(lower, cards)) if is_jumbled else None

    yield Misreading(
        "straight-rolled-out-of-order",
        "thinking that a straight must be rolled in order",
        "The order of the roll is only for show. The same cards make the same hand however they come.",
        taught_at(subject.rules, "the-play"),
        reading(subject.share, only_in_order),
        "hand",
        tuple(classes(std.STRAIGHT, rung) for rung in lower[:3]),
        familiar=True,
    )
