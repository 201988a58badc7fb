"""Saying why one hand beats another, down to the kicker."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pokerrules.basics.cards import rank_plural
from pokerrules.basics.persons import YOU, do, who, whose
from pokerrules.basics.words import a, listed, number
from pokerrules.hands.hand import Hand, a_rank
from pokerrules.showdown.contests import Contest


class Decider(NamedTuple):
    """The tie-break that parts two hands of one class."""

    what: str  # "the second kicker"
    winning: str  # "a nine"
    losing: str
    place: int  # how many tie-breaks were level before it


def decider(winner: Hand, loser: Hand) -> Decider | None:
    """None where the classes differ, or the hands tie."""
    if winner.hand_class.name != loser.hand_class.name or winner.strength == loser.strength:
        return None
    steps = zip(winner.hand_class.tie_breaks, winner.key, loser.key, strict=False)
    for place, (step, won, lost) in enumerate(steps):
        if won != lost:
            return Decider(step.what, step.say(won), step.say(lost), place)
    if winner.key == loser.key and any(loser.wild):
        won_with, lost_with = (number(sum(hand.wild)) if any(hand.wild) else "none" for hand in (winner, loser))
        return Decider("having fewer wild cards", won_with, lost_with, len(winner.key))
    return None


def explain_contest(
    contest: Contest, hands: Mapping[str, Hand], beats: tuple[str, str], prefix: str = ""
) -> Iterator[str]:
    """`hands` are the rivals' hands for this share, and `beats` its verb for one hand and for several."""
    best = hands[contest.winners[0]]
    if len(contest.winners) > 1:
        if all(hands[name].name == best.name for name in contest.winners):
            yield f"{prefix}{who(contest.winners)} tie, each with {called(best)}."
        else:  # a hand may be named for its suit, and two totals may be equally near
            same = all(hands[name].key == best.key for name in contest.winners)
            each = (f"{whose(name, opens=not at)} {hands[name].name}" for at, name in enumerate(contest.winners))
            yield f"{prefix}{listed(each)} tie{', card for card' * same}."
        subject, prefix = "That", ""
    else:
        subject = f"{whose(contest.winners[0], opens=True)} {best.name}"
    if len(contest.rivals) == 1:
        yield f"{prefix}{do(contest.winners, 'have')} {called(best)}."

    plural = best.hand_class.plural and bool(best.key) and len(contest.winners) == 1
    wins = beats[plural]
    plainly = []
    losers = [name for name in contest.rivals if name not in contest.winners]
    for name in sorted(losers, key=lambda name: -hands[name].strength):
        hand = hands[name]
        step = decider(best, hand)
        if step and (hand.name == best.name or not _names_tell(best, step)):
            theirs = whose(name) + (f" {hand.name}" if hand.name != best.name else "s" * (name == YOU))
            yield f"{prefix}{subject} {wins} {theirs} on {step.what}: {step.winning} against {step.losing}."
            prefix = ""
        else:
            plainly.append(f"{whose(name)} {hand.name}")
    if plainly:
        yield f"{prefix}{subject} {wins} {listed(plainly)}."


def _names_tell(best: Hand, step: Decider) -> bool:
    """A hand is named for its first rank, so "kings beat queens" needs no more said."""
    return step.place == 0 and best.hand_class.tie_breaks[0].say in (a_rank, rank_plural)


def called(hand: Hand) -> str:
    """A hand's name as it follows "has": "three sevens", "a flush", "ace high", "7-5-4-3-2"."""
    name = hand.name
    if hand.hand_class.plural or hand.class_id == "high-card":
        return name
    return f"the {name}" if hand.cards and name == hand.cards[0].symbol else a(name)
