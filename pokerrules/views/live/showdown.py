"""The end of a hand: the cards turned over, the chance to call the winner, and the verdict."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pokerrules.basics.cards import UNSEEN
from pokerrules.basics.persons import YOU, do
from pokerrules.parts.position import Seat
from pokerrules.parts.shares import SCOOP, Share
from pokerrules.play.table import Table
from pokerrules.puzzles.misreadings import misreadings
from pokerrules.showdown.contests import Names
from pokerrules.showdown.settle import Outcome, settle
from pokerrules.views.cards import prose
from pokerrules.views.position import position_view
from pokerrules.views.verdict import verdict_view

_MISREADINGS_TRIED = 10
_NOBODY = "Nobody"


def showdown_view(outcome: Outcome, seen: Table) -> dict[str, Any]:
    """`seen` is the table as the person saw it. `calls` are questions, if there are hands to compare."""
    shown = _as_shown(outcome, seen)
    view: dict[str, Any] = {"verdict": verdict_view(shown, pot=True), "calls": []}
    if outcome.scores and len(outcome.left) > 1 and not outcome.rules.is_race:
        # A folded hand stays on the table for what its up cards may have done.
        seats = [each for each in shown.position.seats if each in shown.left or outcome.rules.faces_matter]
        view["hands"] = position_view(outcome.rules, replace(shown.position, seats=tuple(seats)))
        misread = list(_misread(outcome))
        view["calls"] = [_call(outcome, share, misread) for share in outcome.rules.shares]
    return view


def _as_shown(outcome: Outcome, seen: Table) -> Outcome:
    """Only the hands that are compared are turned over."""

    def as_shown(seat: Seat) -> Seat:
        if outcome.scores and seat in outcome.left:
            return seat
        known = seen.player(seat.name).seat
        return replace(seat, cards=known.cards, down=known.down, unpaid=() if UNSEEN in known.cards else seat.unpaid)

    position = replace(outcome.position, seats=tuple(map(as_shown, outcome.position.seats)))
    return replace(outcome, position=position, left=tuple(map(as_shown, outcome.left)))


def _winners(outcome: Outcome, share: Share) -> Names:
    return outcome.winners.get(SCOOP) or outcome.winners.get(share.id) or (_NOBODY,)


def _misread(outcome: Outcome) -> Iterator[tuple[str, Outcome]]:
    """The rule that each likely mistake forgets, and what it would make of this showdown."""
    if len(outcome.left) == sum(not each.folded for each in outcome.position.seats):  # or some hand is short
        for each, rules in list(misreadings(outcome.rules).items())[:_MISREADINGS_TRIED]:
            if each.made_in(wrong := settle(rules, outcome.position)):
                yield each.rule, wrong


def _call(outcome: Outcome, share: Share, misread: list[tuple[str, Outcome]]) -> dict[str, Any]:
    rules, right = outcome.rules, _winners(outcome, share)
    # Offered wherever it might be right, or its being there would give the answer away.
    may_be_nobody = share.ranking.may_go_unwon or rules.recipe.dummy or rules.options.declare or right == (_NOBODY,)
    what = share.name if len(rules.shares) > 1 else ""
    where = "in the main pot" if what else "the main pot"
    prize = "".join(f" {part}" for part in (what, where * (len(outcome.parts) > 1)) if part)
    truth = f"{do(right, 'share' if len(right) > 1 else 'win')}{prize or ' it'}."

    def answer(name: str) -> dict[str, Any]:
        rule = next((rule for rule, wrong in misread if name in _winners(wrong, share)), "")
        wrong = {YOU: "Not you.", _NOBODY: "Somebody does."}.get(name, f"Not {name}.")
        said = f"Right. {truth}" if name in right else f"{wrong} {truth} {rule}"
        return {"name": name, "isRight": name in right, "said": prose(said.strip())}

    names = [*(each.name for each in outcome.left), *[_NOBODY] * bool(may_be_nobody)]
    return {"words": f"Who wins{prize}?", "answers": list(map(answer, names))}
