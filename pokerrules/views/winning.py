"""What usually wins a game, as charts."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate

from pokerrules.basics.words import capital, number
from pokerrules.games.rules import Rules
from pokerrules.parts.rankings.ranking import Band
from pokerrules.play.tally import NOBODY, Tally, tally
from pokerrules.views.cards import prose
from pokerrules.views.charts import Bar, bar_chart, percent
from pokerrules.views.markup import Html, tag

_ENOUGH_BARS = 8
_SMALL_TAIL = 0.08
_CHOOSING = {"draw", "keep", "keep-or-pass", "replace", "take-one-or-two", "twist", "discard", "pass", "push", "offer"}
_CHOOSING |= {"auction", "buy"}


def usual_winners(rules: Rules, deals: int, players: int | None = None) -> Html:
    """Plays that many seeded deals, which takes a few milliseconds each."""
    counted = tally(rules, deals, players)
    charts = [_chart(rules, side, counts) for side, counts in counted.sides.items() if counts]
    return tag("div.winning", tag("div.winning-charts", charts), tag("p.aside", _method(rules, counted)))


def _chart(rules: Rules, side: str, counts: Counter[Band]) -> Html:
    total = counts.total()
    rows = [(kind.name, counts[kind]) for kind in sorted(counts, reverse=True) if kind != NOBODY]
    reached = list(accumulate(count for _, count in rows))
    middle = bisect_left(reached, reached[-1] / 2) if rows else None
    caption = "" if middle is None else _halfway(rules, rows[middle][0])
    tail = next(
        (at for at in range(_ENOUGH_BARS, len(rows) - 1) if reached[-1] - reached[at - 1] <= _SMALL_TAIL * total), 0
    )
    if tail:
        rows[tail:] = [("anything worse", reached[-1] - reached[tail - 1])]
    rows += [(NOBODY.name, counts[NOBODY])] if counts[NOBODY] else []
    bars = [Bar(prose(capital(name)), count / total, lit=at == middle) for at, (name, count) in enumerate(rows)]
    title = tag("p.kicker", capital(rules.share(side).title)) if len(rules.shares) > 1 else None
    return tag("div", title, bar_chart(bars, prose(caption)))


def _halfway(rules: Rules, name: str) -> str:
    """The median, which need not be the longest bar."""
    mark = f"The halfway mark: {name[:1].lower()}{name[1:]}."
    if rules.deal.total("gather"):
        return f"The winner always has four of a kind. {mark} At least half of the games are that short or shorter."
    return f"{mark} At least half of the winning hands are that good or better."


def _method(rules: Rules, counted: Tally) -> str:
    hands = f", which took {counted.hands:,} hands," if counted.hands > counted.deals else ""
    unshown = f" The {percent(counted.unshown / counted.hands)} that ended without a showdown are left out."
    steps = {step.name for step in rules.deal.steps}
    if "hold-or-drop" in steps:
        manner = "hold only with a hand that may well be the best"
    elif rules.is_race:
        manner = "fold now and then when they are far behind"
    elif "hit" in steps:
        manner = "take a card while it is likelier to help than to hurt"
    elif rules.deal.ends_with_a_knock:
        manner = "collect what they can, and knock with less as the turns go by"
    else:
        chooses = steps & _CHOOSING
        manner = (
            f"{'keep their most promising cards, ' * bool(chooses)}fold a hopeless hand now and then, and never bluff"
        )
    return (
        f"From {counted.deals:,} deals{hands} among {number(counted.players)} simple players, who {manner}."
        f"{unshown if counted.unshown else ''} Each figure may be a few points out."
    )
