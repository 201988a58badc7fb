"""What usually wins a game, as charts."""

from collections import Counter

from pokerrules.games.rules import Rules
from pokerrules.play.tally import NOBODY, Kind, Tally, tally
from pokerrules.views.cards import prose
from pokerrules.views.charts import Bar, bar_chart, percent
from pokerrules.views.markup import Html, tag
from pokerrules.words import capital, number

_SIDES = {"high": "High", "low": "Low", "spade": "The high spade"}
_MOST_BARS = 9


def usual_winners(rules: Rules, deals: int, players: int | None = None) -> Html:
    """Plays that many seeded deals, which takes a few milliseconds each."""
    counted = tally(rules, deals, players)
    charts = [_chart(side, counts, len(counted.sides) > 1) for side, counts in counted.sides.items() if counts]
    return tag("div.winning", tag("div.winning-charts", charts), tag("p.aside", _method(rules, counted)))


def _chart(side: str, counts: Counter[Kind], titled: bool) -> Html:
    total, kinds = counts.total(), sorted((kind for kind in counts if kind != NOBODY), reverse=True)
    rows = [(capital(kind.name), counts[kind]) for kind in kinds]
    # The middle winner: half of all winning hands are at least this good.
    reached, middle = 0, 0
    while kinds and (reached := reached + rows[middle][1]) * 2 < total - counts[NOBODY]:
        middle += 1
    caption = (
        f"Half of all winners are this good or better: {kinds[middle].name[:1].lower()}{kinds[middle].name[1:]}."
        if kinds
        else ""
    )
    if len(rows) > (kept := max(_MOST_BARS, middle + 2)):
        rows[kept - 1 :] = [("Anything worse", sum(count for _, count in rows[kept - 1 :]))]
    rows += [("Nobody", counts[NOBODY])] if counts[NOBODY] else []
    bars = [Bar(prose(name), count / total, lit=at == middle) for at, (name, count) in enumerate(rows)]
    return tag("div", tag("p.kicker", _SIDES[side]) if titled else None, bar_chart(bars, prose(caption)))


def _method(rules: Rules, counted: Tally) -> str:
    hands = f", which took {counted.hands:,} hands," if counted.hands > counted.deals else ""
    unshown = f" The {percent(counted.unshown / counted.hands)} that ended without a showdown are left out."
    if rules.game.bust_rank:
        manner = "hold with about the best hand that the table is likely to have"
    elif rules.deal.total("knock") or rules.deal.total("widow"):
        manner = "keep what matches, and knock with less as the turns go by"
    else:
        manner = "keep what matches, fold a hopeless hand now and then, and never bluff"
    return (
        f"From {counted.deals:,} deals{hands} among {number(counted.players)} simple players, who {manner}."
        f"{unshown if counted.unshown else ''} Each figure may be a few points out. A fuller table needs better hands."
    )
