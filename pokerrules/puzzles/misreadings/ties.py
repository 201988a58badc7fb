"""Mistakes in parting equal hands, whatever their ranking."""

from collections.abc import Iterator

from pokerrules.basics.words import ORDINALS, counted
from pokerrules.games.assembly import usable
from pokerrules.hands.freaks import THREE_PAIRS
from pokerrules.hands.hand import Hand
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.parts.shares import Share
from pokerrules.puzzles.baits import GOOD, Bait, Twin
from pokerrules.puzzles.misreadings.bends import breaking_ties
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject

TIES = "rules/basics/#ties"


def suit_breaks_tie(share: Share) -> Misreading:
    return Misreading(
        "suit-breaks-tie",
        "letting a suit break the tie",
        "No suit outranks another. Equal hands tie, whatever their suits.",
        TIES,
        breaking_ties(share, lambda hand, claim: max(hand.plays_as).suit if hand.cards else 0),
        "order",
        (Bait(GOOD, Twin.EXACT),),
        twist=False,
        tie_break=True,
        no_winner=True,
    )


def of_poker_hands(subject: Subject) -> Iterator[Misreading]:
    share, size = subject.share, subject.share.ranking.size

    def spare_card(hand: Hand, claim: Claim) -> int:
        spare = [card.rank for line in claim.holdings for card in (*line.own, *line.table) if card not in hand.cards]
        return max(spare, default=0) if share.ranking.side == "high" else 15 - min(spare, default=15)

    if sum(usable(share, subject.rules.deal)) > size and not share.own:
        spare, hand = f"a {ORDINALS[size]} card", f"A hand is {counted(size, 'card')} and no more"
        if any(THREE_PAIRS.id in each.options.freaks and each.ranking.side == "high" for each in subject.rules.shares):
            spare, hand = "a card that doesn't play", "Three pair takes six cards, and any other hand takes five"
        yield Misreading(
            "spare-card-breaks-tie",
            f"letting {spare} break the tie",
            f"{hand}. A card left over never breaks a tie.",
            "rules/basics/#five-cards" if size == 5 else "rules/basics/#short-hands",
            breaking_ties(share, spare_card),
            "order",
            (Bait(GOOD, Twin.BUT_SPARES),),
            twist=False,
            tie_break=True,
            no_winner=True,
        )
    yield suit_breaks_tie(share)
