"""Noticing a freak that wasn't called, where it would have changed the result."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pokerrules.basics.cards import RANKS
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import listed
from pokerrules.games.rules import rules_like
from pokerrules.hands import freaks, standard
from pokerrules.hands.hand import Hand, HandClass
from pokerrules.hands.ladder import FREAK_GROUPS, FREAKS
from pokerrules.hands.patterns import Scale, slot
from pokerrules.parts.shares import Share
from pokerrules.showdown.decide import decide
from pokerrules.showdown.explain_hands import called
from pokerrules.showdown.settle import Outcome

_CATS_AND_DOGS = "cats-and-dogs"
_WELL_KNOWN = (
    *(FREAKS[id] for id in FREAK_GROUPS[_CATS_AND_DOGS]),
    *(freaks.ROUND_THE_CORNER, freaks.SKIP_STRAIGHT, freaks.SKEET, freaks.BLAZE),
)


class Uncalled(NamedTuple):
    words: str
    freaks: list[str]  # as the option
    outcome: Outcome  # had they been called


def uncalled_freak(outcome: Outcome, house_freaks: Sequence[str] = ()) -> Uncalled | None:
    """One at most. A well-known freak is noticed only in the very cards played, and never in a card room's game."""
    rules = outcome.rules
    share = rules.poker_share("high")
    if not share or share.ranking.size != 5 or len(outcome.hands) < 2:
        return None
    is_at_home = rules.game.source != "card-room" and not rules.game.is_a_flop_game
    held = [freak.id for hand in _losing(outcome, share) if (freak := _freak_in(hand))] if is_at_home else []
    # Cats and dogs are called together.
    calls = [[_CATS_AND_DOGS if id in FREAK_GROUPS[_CATS_AND_DOGS] else id] for id in held]
    return next(filter(None, (_if_called(outcome, share, call) for call in (*calls, list(house_freaks)))), None)


def _losing(outcome: Outcome, share: Share) -> Iterator[Hand]:
    winners = outcome.winners.get(share.id, ())
    return (each[share.id] for name, each in outcome.hands.items() if share.id in each and name not in winners)


def _freak_in(hand: Hand) -> HandClass | None:
    if hand.hand_class not in (standard.HIGH_CARD, standard.TWO_PAIRS) or any(hand.wild):
        return None
    return _by_ranks().get(tuple(sorted([slot(card.rank) for card in hand.cards])))


@cache
def _by_ranks() -> dict[tuple[int, ...], HandClass]:
    return {tuple(sorted(slots)): each for each in _WELL_KNOWN[::-1] for _, slots in each.patterns(Scale(RANKS))}


def _if_called(outcome: Outcome, share: Share, call: list[str]) -> Uncalled | None:
    new = {FREAKS[id] for entry in call for id in FREAK_GROUPS.get(entry, [entry]) if id not in share.options.freaks}
    if not new:
        return None
    try:
        other = decide(rules_like(outcome.rules, {"freaks": call}), outcome.position)
    except PokerError:
        return None
    for before, after in zip(outcome.parts, other.parts, strict=True):
        were, are = (part.split.winners.get(share.id, ()) for part in (before, after))
        hands = {name: each[share.id] for name, each in other.hands.items() if share.id in each}
        if were != are and (names := [name for name in are if hands[name].hand_class in new]):
            beaten = listed(dict.fromkeys(called(hands[name]) for name in were if name not in are))
            what = "cats and dogs were" if call == [_CATS_AND_DOGS] else "it was"
            held = f"{listed(names)} {'each hold' if len(names) > 1 else 'holds'} {called(hands[names[0]])}."
            return Uncalled(f"{held} It {f'beats {beaten}' if beaten else 'wins'} if {what} called.", call, other)
    return None
