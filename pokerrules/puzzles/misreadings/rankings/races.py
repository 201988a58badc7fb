"""Mistakes in the games that end when one player gets there first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pokerrules.basics.cards import ACE, Card
from pokerrules.hands.standard import TWO_PAIRS
from pokerrules.parts.rankings.races import FirstToFour, HighestTurned
from pokerrules.puzzles.baits import Bait, OfClass, spelt
from pokerrules.puzzles.misreadings.defaults import as_poker, judging_by
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, of_ranking


@of_ranking.register
def _highest_turned(ranking: HighestTurned, subject: Subject) -> Iterator[Misreading]:
    address = "games/beat-your-neighbour/#how-to-play"
    yield Misreading(
        "equal-card-ties",
        "sharing the pot between equal top cards",
        "A card must be strictly higher to take the lead, so the first player to turn the top rank wins.",
        address,
        judging_by(subject.share, lambda cards: max(card.rank for card in cards)),
        "order",
        tuple(Bait(spelt(rank), spelt(rank)) for rank in "KAQ"),
    )
    rule = "Only the single highest card counts. Pairs are worth nothing."
    yield replace(as_poker(subject, rule, Bait(spelt("A"), OfClass(TWO_PAIRS))), address=address)
    yield Misreading(
        "ace-counts-one",
        "counting the ace as the lowest card",
        "The ace is the top card, above the king.",
        address,
        judging_by(subject.share, lambda cards: max(card.rank % ACE for card in cards)),
        "order",
        (Bait(spelt("A"), spelt("K")),),
        made_in=lambda misread: len(misread.payouts) == 1,  # sharing the pot would take a second mistake
    )


@of_ranking.register
def _first_to_four(ranking: FirstToFour, subject: Subject) -> Iterator[Misreading]:
    def highest_set(cards: Sequence[Card]) -> int:
        ranks = [card.rank for card in cards]
        return max((rank for rank in ranks if ranks.count(rank) > 2), default=0)

    def most_cards(cards: Sequence[Card]) -> int:
        ranks = [card.rank for card in cards]
        return len(cards) * 8 + max(map(ranks.count, ranks))

    rule = "The first four of a kind wins, whatever its rank and whatever else is held."
    for id, mistake, strength in (
        ("higher-rank-wins", "preferring a set of higher cards", highest_set),
        ("most-cards-win", "giving the pot to whoever gathered most cards", most_cards),
    ):
        bend = judging_by(subject.share, strength)
        yield Misreading(id, mistake, rule, "games/butcher-boy/#how-to-play", bend, "order")
