"""A few hands in order, to show how a share ranks them. Any ranking can give these."""

from random import Random
from typing import NamedTuple

from pokerrules.basics.cards import Card
from pokerrules.games.assembly import usable
from pokerrules.games.rules import Rules
from pokerrules.hands.examples import best_lows
from pokerrules.hands.holding import holding
from pokerrules.hands.packs import full_pack
from pokerrules.parts.rankings.ranking import ShareRanking
from pokerrules.parts.shares import Share
from pokerrules.views.cards import Shown, played

_DEALT = 300
_PLACES = (0.02, 0.3, 0.85)  # how far down those deals the others come from
_USUAL_HAND, _GROWN_HAND = 5, 3


class Specimen(NamedTuple):
    name: str
    cards: list[Shown]


def specimens(rules: Rules, share: Share) -> list[Specimen]:
    """The best hand that a search finds, and then some that are more and more ordinary. Nothing is wild."""
    ranking, rng = share.ranking, Random(share.id)
    pack = [card for card in full_pack(rules.options) if card.rank]
    held = max(usable(share, rules.deal)[0], _GROWN_HAND * rules.deal.grows) or _USUAL_HAND
    dealt = (rng.sample(pack, ranking.size if ranking.size > 1 else held) for _ in range(_DEALT))
    scored = sorted(((score, cards) for cards in dealt if (score := _score(ranking, cards))), reverse=True)
    if not scored:
        return []
    chosen = {}
    for cards in (_bettered(ranking, scored[0][1], pack), *(scored[int(at * len(scored))][1] for at in _PLACES)):
        chosen[_score(ranking, cards)] = cards
    return [specimen(ranking, cards) for cards in chosen.values()]


def lowest_hands(share: Share, count: int) -> list[Specimen]:
    """For a poker low, the very best hands say more."""
    return [Specimen(hand.name, played(hand)) for hand in best_lows(share.options, count)]


def _score(ranking: ShareRanking, cards: list[Card]) -> tuple[int, ...]:
    """Empty, and so below any other, for no hand at all."""
    score = ranking.score(holding(cards))
    return () if score is None else (score,)


def _bettered(ranking: ShareRanking, cards: list[Card], pack: list[Card]) -> list[Card]:
    """By changing one card at a time, for as long as that helps."""
    while True:
        others = [card for card in pack if card not in cards]
        changed = ([*cards[:at], card, *cards[at + 1 :]] for at in range(len(cards)) for card in others)
        best = max([cards, *changed], key=lambda each: _score(ranking, each))
        if best is cards:
            return cards
        cards = best


def specimen(ranking: ShareRanking, cards: list[Card]) -> Specimen:
    hand = ranking.best(holding(cards))
    assert hand
    idle = [card for card in cards if card not in hand.cards and ranking.size > 1]
    spoilt = [Shown(card, dim=True, note="no", apart=card is idle[0]) for card in idle]
    return Specimen(hand.name + " (doesn't qualify)" * (not hand.qualifies), played(hand) + spoilt)
