"""Mistakes about a share that one card wins."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pokerrules.basics.cards import ACE, JOKER, LOW_ACE, Card
from pokerrules.basics.words import a
from pokerrules.hands.hand import Hand
from pokerrules.hands.holding import Holding, holding
from pokerrules.hands.wild import PERSONAL, fixed_wild_cards, one_of
from pokerrules.parts.position import Seat
from pokerrules.parts.rankings.card import OneCard
from pokerrules.parts.rankings.ranking import Claim
from pokerrules.puzzles.baits import GOOD, Bait, Twin, any_of
from pokerrules.puzzles.misreadings.bends import breaking_ties, claiming, ranking, recast, sharing, strength_in
from pokerrules.puzzles.misreadings.misreading import Misreading, Subject, of_ranking, twist
from pokerrules.puzzles.misreadings.wilds import a_wild_card
from pokerrules.showdown.settle import settle


@dataclass(frozen=True)
class _SeeingWildCards(OneCard):
    @property
    def uses_wild(self) -> bool:
        return True


def _but(cards: tuple[Card, ...], last: Card) -> tuple[Card, ...]:
    return tuple(card for card in cards if card is not last)


@of_ranking.register
def _one_card(card: OneCard, subject: Subject) -> Iterator[Misreading]:
    rules, share, _ = subject
    cards, one = fixed_wild_cards((card.of,)), one_of([card.of])
    (best,), is_a_suit = card.keeps(sorted(cards)), len(cards) > 1
    it, each = a(one) if is_a_suit else f"the {one}", any_of(cards)
    is_a_hole_spade = (card.of, share.source) == ("spades", "hole")
    address = "hands/spade-in-the-hole/" if is_a_hole_spade else twist("one-card")

    def as_the_best(seat: Seat, held: Holding) -> Holding:
        def is_wild(own: Card) -> bool:
            return (own is JOKER or own in held.wild) and own not in held.unpaid

        return replace(held, own=tuple(best if is_wild(own) else own for own in held.own))

    if share.source == "hole" and "u" in rules.deal.faces:
        yield Misreading(
            "spade-showing-counts" if card.of == "spades" else "card-showing-counts",
            f"counting {it} face up",
            f"This share goes to the {share.winner}. Face up, {it} wins nothing.",
            address,
            sharing(share, source="own"),
            "pot",
            (Bait((each.down,), (any_of([best]).up,)) if is_a_suit else Bait(rival=(each.up,)),),
        )
        if is_a_suit and rules.deal.faces.endswith("ud"):
            yield Misreading(
                "last-hole-card-overlooked",
                "overlooking the last card down",
                f"The last card is in the hole as much as the first, so {it} there counts.",
                address,
                claiming(share, lambda seat, held: replace(held, own=_but(held.own, seat.cards[-1]))),
                "pot",
                (Bait((any_of([best]).down,), (each.down,)),),
            )
    elif "u" in rules.deal.faces and "d" in rules.deal.faces:
        yield Misreading(
            "only-hole-cards-count",
            f"overlooking {it} face up",
            f"This share goes to the {share.winner}, whether it lies face up or face down.",
            address,
            sharing(share, source="hole"),
            "pot",
            (Bait((any_of([best]).up,), (each.down,)),),
        )
    if share.options.wild or rules.options.jokers or rules.deal_makes_wild:
        yield Misreading(
            "wild-card-as-spade" if card.of == "spades" else "wild-card-as-the-card",
            f"letting a wild card be the {best.name}",
            f"Only {'a' if is_a_suit else 'the'} real {card.what_counts} wins that share. Wild cards don't stand in.",
            address,
            sharing(share, ranking=recast(card, _SeeingWildCards), reclaim=as_the_best),
            "pot",
            (Bait((each.down,), tuple(want.down if want.is_wild else want for want in a_wild_card(rules))),),
            basic=not PERSONAL.keys().isdisjoint(share.options.wild),  # everyone holds one, so it would always show
        )
    if is_a_suit and (card.lowest or card.ace == LOW_ACE):
        truly, wrongly = ("high", "low") if card.ace == ACE else ("low", "high")
        aces = (any_of(each for each in cards if each.rank == ACE).down,)
        yield Misreading(
            f"ace-{wrongly}-in-its-suit",
            f"taking the ace for the {wrongly}est {one}",
            f"Here the ace is the {truly}est {one}, so the {best.symbol} is the best to hold.",
            address,
            ranking(share, ace=ACE + LOW_ACE - card.ace),
            "order",
            (Bait(aces, (each.down,)) if best.rank == ACE else Bait((each.down,), aces),),
        )
    if is_a_suit and rules.shares[1:] == (share,) and not rules.options.declare:
        yield from _beside_another_half(card, subject, address)
    if card.lowest:
        yield Misreading(
            "highest-of-the-suit-wins",
            f"looking for the highest {one}",
            f"This share goes to the {share.winner}.",
            address,
            ranking(share, lowest=False),
            "order",
            (Bait((each.down,), (each.down,)),),
            basic=True,
        )


def _beside_another_half(card: OneCard, subject: Subject, address: str) -> Iterator[Misreading]:
    rules, share, _ = subject
    first = rules.shares[0]

    def worth(hand: Hand, claim: Claim) -> int:
        held = claim.seat.hole_cards if share.source == "hole" else claim.seat.cards
        return strength_in(card.score(holding(held)) or 0)

    yield Misreading(
        "card-half-overlooked",
        f"giving both halves to the {first.winner}",
        f"Half the pot goes to the {share.winner}, however poor the rest of that hand.",
        address,
        sharing(share, **{key: getattr(first, key) for key in ("ranking", "source", "own", "lines", "place")}),
        "pot",
        (Bait((any_of(fixed_wild_cards((card.of,))).down,)),),
        basic=True,
        made_in=lambda misread: share.id in settle(rules, misread.position).winners,
    )
    if first.ranking.side:
        yield Misreading(
            "card-breaks-tie",
            f"letting {share.name} break a tie for {first.name}",
            f"Equal hands share their half. The {share.winner} wins the other half, and nothing more.",
            address,
            breaking_ties(first, worth),
            "pot",
            (Bait(GOOD, Twin.EXACT),),
            tie_break=True,
            shares=(first.id,),
        )
