"""An outcome in sentences: the same for the terminal, the page and the browser."""

from collections.abc import Iterator

from pokerrules.basics.persons import do, verb, who, whom, whose
from pokerrules.basics.words import counted, listed, money
from pokerrules.games.rounds import round_terms
from pokerrules.games.usable import usable_cards
from pokerrules.options.declaration import POT
from pokerrules.parts.shares import LAST_IN, SCOOP
from pokerrules.showdown.explain_shares import explain_shares
from pokerrules.showdown.explain_wild import explain_wild
from pokerrules.showdown.settle import Outcome, Part


def explain(outcome: Outcome) -> Iterator[str]:
    rules, now = outcome.rules, outcome.now
    if rules.recipe.rounds and outcome.scores:
        terms = listed(round_terms(rules.recipe, "wild"))
        yield f"This is the round with {counted(len(rules.deal.faces), 'card')}{f': {terms}' * bool(terms)}."
    for upshot in [each for each in now.upshots if each.void][:1] or now.upshots:
        # At a showdown, what decides a pot is said with that pot. Without one, only what ended the deal matters.
        if (
            not (upshot.pot_stays or upshot.scoopers)
            if outcome.scores
            else upshot.out or upshot.pot_stays or upshot.void
        ):
            yield from upshot.effect.explain(upshot)
    if outcome.scores:
        yield from explain_wild(
            outcome.rules, outcome.position, now, [seat for seat in outcome.left if not seat.called]
        )
        yield from usable_cards(outcome.rules)
    for place, part in enumerate(outcome.parts):
        if len(outcome.parts) > 1:
            which = "A side" if place else "The main"
            yield f"{which} pot of {money(part.amount)} is open to {whom(part.claimants)}."
        yield from _part(outcome, part)
    for name, cents in outcome.position.returned:
        yield f"Nobody matched {money(cents)} of {whose(name)} bet, so that goes back to {whom(name)}."
    yield from dict.fromkeys(_reminders(outcome))
    if rules.is_guts and (owes := outcome.owes):
        yield f"{who(owes)} held and lost, and {_pays(outcome, owes)}."
    if rules.series:
        yield from rules.series.explain(outcome.played)


def _pays(outcome: Outcome, owes: dict[str, int]) -> str:
    """A pot that is matched is given no amount, since the request may have stated none."""
    if outcome.rules.penalty != POT:
        whither = "" if outcome.collects else " into the next pot"
        return f"{'each ' * (len(owes) > 1)}{verb(owes, 'pay')} {money(max(owes.values()))}{whither}"
    cap = outcome.rules.options.cap
    return f"must {'each ' * (len(owes) > 1)}match the pot" + (f", up to the cap of {money(cap)}" if cap else "")


def _reminders(outcome: Outcome) -> Iterator[str]:
    """The rules that a loser is most likely to dispute."""
    for contest in (contest for part in outcome.parts for contest in part.split.contests):
        if contest.side in outcome.scores and contest.winners:
            hands = {name: outcome.hands[name][contest.side] for name in contest.rivals}
            winning, losing = (
                [hand for name, hand in hands.items() if (name in contest.winners) == won] for won in (True, False)
            )
            yield from outcome.rules.share(contest.side).ranking.reminders(winning, losing)


def _part(outcome: Outcome, part: Part) -> Iterator[str]:
    rules, now, winners = outcome.rules, outcome.now, part.split.winners
    if now.pot_stays or SCOOP in winners:
        for upshot in now.upshots if outcome.scores else ():
            if upshot.pot_stays:
                yield from upshot.effect.explain(upshot)
            elif not now.pot_stays and (names := tuple(name for name in upshot.scoopers if name in part.claimants)):
                yield from upshot.effect.explain(upshot._replace(scoopers=names))
    elif not part.claimants:
        yield "Nobody is left, so the pot stays." if now.out else "Nobody held, so the pot stays."
    elif LAST_IN in winners:
        name = part.claimants[0]
        which, so = ("only one left in it", "take it") if outcome.scores else ("last one in", "don't have to show")
        yield f"{do(name, 'are')} the {which}, and {verb(name, so)}."
    elif rules.is_race:
        share = rules.shares[0]
        if not rules.handless:  # which has its own say
            hands = {name: each[share.id] for name, each in outcome.hands.items()}
            yield share.ranking.won_by(winners[share.id][0], hands)
    else:
        if rules.is_guts and len(part.claimants) == 1:
            yield f"Only {whom(part.claimants)} held."
        yield from explain_shares(outcome, part)
