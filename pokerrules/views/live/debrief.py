"""After a deal: the moment that mattered to the person, and their biggest decision, by what they could see then."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pokerrules.basics.cards import UNSEEN
from pokerrules.basics.persons import YOU
from pokerrules.basics.words import money
from pokerrules.play.live.questions import FOLD, NO
from pokerrules.play.live.replay import Decision, Replay
from pokerrules.play.live.sight import chance_of, witnessed
from pokerrules.play.table import Table
from pokerrules.views.cards import prose
from pokerrules.views.commentary import Moment, moments_of
from pokerrules.views.live.felt import felt_view
from pokerrules.views.live.odds import DEALS, about, doubt, is_worth_it, price
from pokerrules.views.markup import Html, join, tag

_DEALS_TO_SEARCH = 80
_LEAST_SWING = 0.1


class _Change(NamedTuple):
    before: Table
    moment: Moment


def debrief_view(played: Replay) -> Html:
    if not (number := _hand_that_mattered(played)):
        return tag("p", "It was over before you had a card.")
    moments = list(moments_of(witnessed((each for each in played.scenes if each.table.hand == number), YOU)))
    which = f"{'Turn' if played.table.rules.takes_turns else 'Hand'} {number} mattered most. " * (played.table.hand > 1)
    decision = _biggest_decision([each for each in played.decisions if each.table.hand == number])
    moment, words = _turning_point(moments)
    return join(
        tag("h3", "The moment that mattered"),
        tag("p", prose(which + words)),
        tag("div.play-felt", felt_view(moment)) if moment else None,
        [tag("h3", "Your biggest decision"), tag("p", decision)] if decision else None,
    )


def _hand_that_mattered(played: Replay) -> int:
    """That in which the most of their money moved, antes aside; of equals, the last; 0 if they had no cards in any."""
    moved = {0: -1}
    for _, before, table in played.scenes:
        if (player := table.player(YOU)).hand:
            moved[table.hand] = moved.get(table.hand, 0) + abs(player.net - before.player(YOU).net)
    return max(reversed(moved), key=moved.__getitem__)


def _turning_point(moments: Sequence[Moment]) -> tuple[Moment | None, str]:
    @cache
    def chance(table: Table, deals: int) -> float | None:
        player = table.player(YOU)
        return 0 if player.out else chance_of(table, YOU, deals) if player.hand else None

    def swing(run: Sequence[_Change], deals: int = _DEALS_TO_SEARCH) -> float:
        old, new = chance(run[0].before, deals), chance(run[-1].moment.table, deals)
        return -1 if old is None or new is None else abs(new - old)

    # First the run of cards between two bets, and then the card.
    runs = _runs(moments)
    if runs and swing([found := max(max(runs, key=swing), key=lambda each: swing([each]))], DEALS) > _LEAST_SWING:
        old, new = chance(found.before, DEALS) or 0, chance(found.moment.table, DEALS) or 0
        ended = "That was the end of your chance" if found.moment.table.player(YOU).out else ""
        said = ended or f"Your chance {'rose' if new > old else 'fell'} from {about(old)} to {about(new)}"
        return found.moment, f"{found.moment.words} {said}."
    dealt = next((each for each in moments if each.table.player(YOU).hand), None)
    if dealt and (first := chance(dealt.table, DEALS)) is not None and UNSEEN not in dealt.table.player(YOU).cards:
        return dealt, f"No one card swung it while you were in. Your first cards gave you a chance of {about(first)}."
    last = max(at for at, each in enumerate(moments) if each.outcome or not at)
    if moments[last].table.rules.handless:
        return None, " ".join(each.words for each in moments[max(0, last - 1) : last + 1])
    return None, f"No one card swung it while you were in. {moments[last].words}"


def _runs(moments: Sequence[Moment]) -> list[list[_Change]]:
    """Each run of moments in which the person saw cards come or go."""

    def in_sight(table: Table) -> object:
        held = [[card for card in each.cards if card is not UNSEEN] for each in table.players]
        return held, table.face_up, table.common, table.now.wild

    def is_news(change: _Change) -> bool:
        player = change.before.player(YOU)
        return bool(player.hand) and player.is_in and in_sight(change.before) != in_sight(change.moment.table)

    every = (_Change(before.table, moment) for before, moment in pairwise(moments))
    return [list(run) for is_wanted, run in groupby(every, is_news) if is_wanted]


def _biggest_decision(decisions: Sequence[Decision]) -> str:
    """That which threw away most, by what they could see; or else the highest price that they faced."""

    def weight(decision: Decision) -> tuple[float, float]:
        cents, prize = price(decision.table, decision.question)
        chance, needed = chance_of(decision.table, YOU, _DEALS_TO_SEARCH) or 0, cents / (cents + prize)
        is_wrong = is_worth_it(decision.table, chance, needed) == (decision.answer in (FOLD, NO))
        return is_wrong * abs(chance - needed) * (cents + prize), cents + needed

    if any(each.answer == FOLD and not price(each.table, each.question)[0] for each in decisions):
        return "You folded when nobody had bet. A check would have kept you in for nothing."
    priced = [each for each in decisions if price(each.table, each.question)[0] and each.table.player(YOU).hand]
    found = max(priced, key=weight, default=None)
    if not found or (chance := chance_of(found.table, YOU, DEALS)) is None:
        return ""
    table, (cents, prize) = found.table, price(found.table, found.question)
    needed, has_left = cents / (cents + prize), found.answer in (FOLD, NO)
    is_a_raise = found.answer.isdigit() and int(found.answer) > cents
    did = "gave up the hand" if has_left else "raised" if is_a_raise else "stayed in"
    worth = {True: "staying was worth it", False: "staying was not worth it", None: "it was close"}
    judged = doubt(table, chance, needed) or f"By the cards, {worth[is_worth_it(table, chance, needed)]}."
    risk = f"Risking {money(cents)} to win {money(prize)} needed a chance of {needed:.0%}."
    return f"{risk} Yours was {about(chance)}. {judged} You {did}."
