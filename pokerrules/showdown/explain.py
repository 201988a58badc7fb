"""An outcome in sentences: the same for the terminal, the page and the browser."""

from collections.abc import Iterator

from pokerrules.cards import RANK_NAMES, rank_of
from pokerrules.games.parts import knocked_out
from pokerrules.games.races import FIRST_TO_FOUR
from pokerrules.hands.standard import STRAIGHT
from pokerrules.showdown.card_checks import is_bust
from pokerrules.showdown.explain_hands import called, explain_contest
from pokerrules.showdown.explain_wild import explain_wild
from pokerrules.showdown.settle import LAST_IN, Outcome, Part
from pokerrules.showdown.sides import Contest, Split
from pokerrules.words import a, listed, money

_SIDES = {"high": "High: ", "low": "Low: ", "spade": "High spade in the hole: "}


def explain(outcome: Outcome) -> Iterator[str]:
    rules, position = outcome.rules, outcome.position
    for seat in knocked_out(rules, position):
        if seat not in outcome.left:
            yield f"{seat.name} is out, with two {rules.game.out_on_second} face up."
    if outcome.hands:
        yield from explain_wild(rules, position, outcome.wild_now, outcome.left)
        yield from _usable_cards(outcome)
    for place, part in enumerate(outcome.parts):
        if len(outcome.parts) > 1:
            which = "A side" if place else "The main"
            yield f"{which} pot of {money(part.amount)} is open to {listed(part.claimants)}."
        yield from _part(outcome, part)
    yield from _reminders(outcome)
    if owes := outcome.owes:
        pay = "each pay" if len(owes) > 1 else "pays"
        yield f"{listed(owes)} held and lost, and {pay} {money(rules.options.penalty)} into the next pot."


def _usable_cards(outcome: Outcome) -> Iterator[str]:
    options = outcome.rules.options
    if options.use == "two-and-three":
        yield "A hand is exactly two of a player's own cards and three from the table."
    if outcome.rules.game.layout == "cross":
        barred = "low" in options.sides and options.centre_in_low == "barred"
        yield f"A hand may use the row or the column, not both{', and a low may not use the centre card' * barred}."


def _reminders(outcome: Outcome) -> Iterator[str]:
    """The rules that a loser is most likely to dispute."""
    contests = [contest for part in outcome.parts for contest in part.split.contests]
    lost_lows = (
        outcome.hands[name]["low"].hand_class
        for contest in contests
        for name in contest.rivals
        if contest.side == "low" and name not in contest.winners
    )
    if any(rung.suited or rung is STRAIGHT for rung in lost_lows):
        yield "Straights and flushes count against a low here."
    if any(len(contest.winners) > 1 for contest in contests) and not outcome.rules.game.ranking:
        yield "Neither a suit nor an unplayed card breaks a tie."


def _part(outcome: Outcome, part: Part) -> Iterator[str]:
    rules, split = outcome.rules, part.split
    if not part.claimants:
        yield "Nobody held, so the pot stays."
    elif is_bust(rules, outcome.position):
        yield f"The extra hand has {a(_bust_rank(outcome))}, so the pot stays."
    elif LAST_IN in split.winners:
        why = "is the only claimant, and takes it" if outcome.hands else "is the last one in, and needn't show"
        yield f"{part.claimants[0]} {why}."
    elif rules.is_race:
        yield _race(outcome)
    elif not split.winners:
        yield f"Nobody has {a(_what_counts(outcome, 'high'))}, so the pot stays."
    else:
        if rules.game.bust_rank and len(part.claimants) == 1:
            yield f"Only {part.claimants[0]} held, and the extra hand has no {_bust_rank(outcome)}."
        yield from _declarations(outcome, part)
        for contest in sorted(split.contests, key=lambda contest: not contest.winners):
            yield from _contest(outcome, part, contest)


def _bust_rank(outcome: Outcome) -> str:
    return RANK_NAMES[rank_of(outcome.rules.game.bust_rank)]


def _race(outcome: Outcome) -> str:
    (winner,) = outcome.winners["high"]
    hand = outcome.hands[winner]["high"]
    if outcome.rules.game.ranking == FIRST_TO_FOUR:
        return f"{winner} is first to four of a kind, with {hand.name}."
    equalled = sum(sides["high"].cards[0].rank == hand.cards[0].rank for sides in outcome.hands.values()) > 1
    return f"{winner} took the lead with the {hand.name}, and nobody turned higher{': equal is not enough' * equalled}."


def _declarations(outcome: Outcome, part: Part) -> Iterator[str]:
    split = part.split
    if split.scooping_piggy:
        yield f"{split.scooping_piggy} declared both ways and is alone best at both, so takes everything."
    for piggy in split.fallen_piggies:
        slips = listed(filter(None, (_slip(outcome, piggy, contest) for contest in split.with_piggies)))
        yield f"{piggy} declared both ways but {slips}, which forfeits any claim."
    if split.last_resort and len(split.contests) == 1:
        yield "Nobody left has a claim on either half, so the best low takes everything."
    elif split.last_resort:
        yield "That leaves nobody, so their cards speak after all."


def _slip(outcome: Outcome, piggy: str, contest: Contest) -> str:
    """How a piggy fell short on one side, if they did."""
    others = listed(name for name in contest.winners if name != piggy)
    if piggy not in contest.rivals:
        return f"has no {_what_counts(outcome, contest.side)}"
    if piggy not in contest.winners:
        return f"lost the {contest.side} to {others}"
    ties_lose = outcome.rules.options.piggy_ties != "share"
    return f"only tied with {others} for {contest.side}" if others and ties_lose else ""


def _contest(outcome: Outcome, part: Part, contest: Contest) -> Iterator[str]:
    options, side = outcome.rules.options, contest.side
    if not contest.winners:
        yield f"{_uncontested(outcome, part, side)}, so the {_other(part.split, side)} takes everything."
        return
    prefix = _SIDES[side] if len(options.sides) > 1 else ""
    hands = {name: outcome.hands[name][side] for name in contest.rivals}
    entrants = _entrants(outcome, part, side)
    if options.declare and not part.split.last_resort and len(entrants) == 1 < len(part.claimants):
        hand = hands[entrants[0]]
        spared = "" if hand.qualifies else ", which needn't qualify"
        yield f"{prefix}{entrants[0]} is the only one going {side}, with {called(hand)}{spared}."
        return
    yield from explain_contest(contest, hands, prefix)
    if short := [name for name in entrants if name not in contest.rivals]:
        yield f"{listed(short)} {'have' if len(short) > 1 else 'has'} no {_what_counts(outcome, side)}."


def _entrants(outcome: Outcome, part: Part, side: str) -> list[str]:
    """Those who were playing for a side, whether or not they have a hand for it."""
    declared = {seat.name: seat.declare or "both" for seat in outcome.left}
    fallen = part.split.fallen_piggies
    remaining = [name for name in part.claimants if name not in fallen] or part.claimants
    return [name for name in remaining if declared[name] in (side, "both")]


def _what_counts(outcome: Outcome, side: str) -> str:
    if side == "low":
        return f"qualifying low (no pair, and nothing above {a(RANK_NAMES[outcome.rules.options.low_limit or 0])})"
    if side == "spade":
        return "spade in the hole"
    lacking = next(sides[side] for sides in outcome.hands.values() if not sides[side].qualifies)
    return lacking.name.removeprefix("no ")  # a high hand that doesn't count is named for what it lacks


def _uncontested(outcome: Outcome, part: Part, side: str) -> str:
    if not _entrants(outcome, part, side):
        return f"Nobody {'else ' if part.split.fallen_piggies else ''}went {side}"
    return f"Nobody {f'going {side} ' if outcome.rules.options.declare else ''}has {a(_what_counts(outcome, side))}"


def _other(split: Split, side: str) -> str:
    (other,) = (won for won in split.winners if won != side)
    return "high spade" if other == "spade" else f"{other} hand"
