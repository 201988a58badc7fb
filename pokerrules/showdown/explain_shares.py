"""Saying who won each share of a pot, and what became of those that nobody won."""

from collections.abc import Iterator

from pokerrules.basics.persons import do, verb, whom
from pokerrules.basics.words import a, capital, listed
from pokerrules.parts.position import BOTH
from pokerrules.parts.shares import Share
from pokerrules.showdown.contests import Contest
from pokerrules.showdown.explain_hands import called, explain_contest
from pokerrules.showdown.settle import Outcome, Part


def explain_shares(outcome: Outcome, part: Part) -> Iterator[str]:
    rules, split = outcome.rules, part.split
    yield from _dummy(outcome)
    yield from _declarations(outcome, part)
    if not split.winners or split.unqualified:
        lacks = listed(dict.fromkeys(_wanted(outcome, share) for share in rules.shares), "or")
        fate = f"the best hand for {rules.shares[0].name} takes everything" if split.winners else "the pot stays"
        yield f"Nobody has {lacks}{' to match their declaration' * rules.options.declare}, so {fate}."
    for contest in sorted(split.contests, key=lambda contest: not contest.winners) if split.winners else ():
        share = rules.share(contest.side)
        yield from _won(outcome, part, share, contest) if contest.winners else [_unwon(outcome, part, share)]


def _dummy(outcome: Outcome) -> Iterator[str]:
    for share in outcome.rules.shares:
        if hand := outcome.dummy_hand(share):
            held = (each[share.id].strength for each in outcome.hands.values() if share.id in each)
            tied = ", and a tie with it is not enough" * (hand.strength in held)
            yield f"{_heading(outcome, share)}The extra hand has {called(hand)}{tied}."


def _heading(outcome: Outcome, share: Share) -> str:
    return f"{capital(share.title)}: " if len(outcome.rules.shares) > 1 else ""


def _wanted(outcome: Outcome, share: Share) -> str:
    what = _what_counts(outcome, share)
    return f"the {what}" if what == share.winner and share.ranking.size == 1 else a(what)  # there is only one


def _what_counts(outcome: Outcome, share: Share) -> str:
    if outcome.dummy_hand(share):
        return f"{share.ranking.what_counts if share.ranking.has_qualifier else 'hand'} that beats the extra hand"
    if share.own and not share.ranking.has_qualifier:
        return f"hand for {share.name} with the right number of their own cards"
    return share.ranking.what_counts


def _declarations(outcome: Outcome, part: Part) -> Iterator[str]:
    split = part.split
    if name := split.scooping_piggy:
        yield f"{name} declared both ways and {verb(name, 'win')} both outright, so {verb(name, 'take')} everything."
    for piggy in split.fallen_piggies:
        slips = listed(filter(None, (_slip(outcome, piggy, contest) for contest in split.with_piggies)))
        yield f"{piggy} declared both ways but {slips}, and so {verb(piggy, 'win')} nothing."
    if split.last_resort and len(split.contests) > 1:
        yield "That leaves nobody, so their cards speak after all."
    elif split.last_resort and split.winners:
        second = outcome.rules.shares[1].name
        yield f"Nobody left can win either half, so the best hand for {second} takes everything."


def _slip(outcome: Outcome, piggy: str, contest: Contest) -> str:
    """How a piggy fell short in one share, if they did."""
    share = outcome.rules.share(contest.side)
    others = whom(name for name in contest.winners if name != piggy)
    if piggy not in contest.rivals:
        return f"{verb(piggy, 'have')} no {_what_counts(outcome, share)}"
    if piggy not in contest.winners:
        return f"lost the {share.name.removeprefix('the ')} to {others}"
    ties_lose = outcome.rules.options.piggy_ties != "share"
    return f"only tied with {others} for {share.name}" if others and ties_lose else ""


def _won(outcome: Outcome, part: Part, share: Share, contest: Contest) -> Iterator[str]:
    heading, split = _heading(outcome, share), part.split
    hands = {name: outcome.hands[name][share.id] for name in contest.rivals}
    entrants = _entrants(outcome, part, share)
    if (
        outcome.rules.options.declare
        and not (split.last_resort or split.unqualified)
        and len(entrants) == 1 < len(part.claimants)
    ):
        hand = hands[entrants[0]]
        spared = "" if hand.qualifies else ", which doesn't have to qualify"
        yield f"{heading}{do(entrants, 'are')} the only one {_going(share)}, with {called(hand)}{spared}."
        return
    if names := contest.too_good:
        yield f"{heading}{do(names, 'have')} the best hand, {called(hands[names[0]])}, but second place wins."
        heading = ""
    elif share.place > 1 and not (split.unqualified or (split.last_resort and len(split.contests) == 1)):
        yield f"{heading}No hand is in second place, so the best one wins."
        heading = ""
    rest = contest._replace(rivals=tuple(name for name in contest.rivals if name not in contest.too_good))
    yield from explain_contest(rest, hands, share.ranking.beats, heading)
    if short := [name for name in entrants if name not in contest.rivals]:
        yield f"{do(short, 'have')} no {_what_counts(outcome, share)}."


def _unwon(outcome: Outcome, part: Part, share: Share) -> str:
    if not _entrants(outcome, part, share):
        why = f"Nobody {'else ' if part.split.fallen_piggies else ''}{_going(share, 'went')}"
    else:
        why = f"Nobody {f'{_going(share)} ' if outcome.rules.options.declare else ''}has {_wanted(outcome, share)}"
    first, *others = part.split.winners
    if others:
        return f"{why}, so the other shares divide the pot."
    return f"{why}, so the {outcome.rules.share(first).winner} takes everything."


def _going(share: Share, going: str = "going") -> str:
    return f"{going} {share.way}"


def _entrants(outcome: Outcome, part: Part, share: Share) -> list[str]:
    """Those who were playing for a share, whether or not they have a hand for it."""
    declared = {seat.name: seat.declare or BOTH for seat in outcome.left}
    fallen = part.split.fallen_piggies
    remaining = [name for name in part.claimants if name not in fallen] or part.claimants
    return [name for name in remaining if declared[name] in (share.id, BOTH)]
