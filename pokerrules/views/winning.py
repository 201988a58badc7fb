"""What usually wins a game at a small table and at a full one, as charts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt

from pokerrules.basics.words import capital, counted, listed, number
from pokerrules.games.rules import Rules
from pokerrules.parts.rankings.ranking import Band
from pokerrules.parts.series import Handless
from pokerrules.play.tally import NOBODY, USUAL_PLAYERS, Tally, halfway, sides_of, tally
from pokerrules.views.cards import prose
from pokerrules.views.charts import Bar, side_by_side
from pokerrules.views.markup import Html, tag

_ENOUGH_BARS = 8
_SMALL_TAIL = 0.08
_CHOOSING = {"draw", "keep", "keep-or-pass", "replace", "take-one-or-two", "twist", "discard", "pass", "push", "offer"}
_CHOOSING |= {"auction", "buy"}


def usual_winners(rules: Rules, deals: int, players: int | None = None) -> Html:
    """Plays that many seeded deals, which takes a few milliseconds each."""
    return winners_view(rules, tally(rules, deals, players or min(USUAL_PLAYERS, rules.most_players)))


def winners_view(rules: Rules, *tallies: Tally) -> Html:
    """A column for each size of table."""
    if rules.handless:
        return tag("div.winning", _exactly(rules.handless, [each.players for each in tallies]))
    charts = [chart for round in rules.rounds for chart in _charts(round, rules, tallies)]
    return tag("div.winning", tag("div.winning-charts", charts), tag("p.aside", _method(rules, tallies)))


def _exactly(series: Handless, sizes: Sequence[int]) -> Html:
    """One column will do where the size of the table makes no difference."""
    tables = {_heading(players): series.chances(players) for players in sizes}
    first, *others = tables.values()
    tables = {"Wins": first} if others == [first] else tables
    columns = {head: [Bar(capital(name), part) for name, part in bars.items()] for head, bars in tables.items()}
    return side_by_side(columns, f"{series.charted} These figures are exact.")


def _heading(players: int) -> str:
    return f"{capital(number(players))} players"


def _charts(round: Rules, rules: Rules, tallies: Sequence[Tally]) -> Iterator[Html]:
    sides = {
        each.players: each.sides if round is rules else sides_of(round, each.showdowns)
        for each in tallies
        if each.showdowns
    }
    for share in round.shares if sides else ():
        yield _chart(round, share.id, {players: counts[share.id] for players, counts in sides.items()})


def _chart(rules: Rules, side: str, tables: Mapping[int, Counter[Band]]) -> Html:
    rows = _rows(tables)
    middles = {players: middle for players, counts in tables.items() if (middle := halfway(counts))}
    columns = {
        _heading(players): [
            Bar(prose(capital(name)), _part(counts, bands), lit=middles.get(players) in bands) for name, bands in rows
        ]
        for players, counts in tables.items()
    }
    about = [rules.share(side).title] * (len(rules.shares) > 1)
    about += [f"with {counted(len(rules.deal.faces), 'card')}"] * bool(rules.recipe.rounds)
    title = tag("p.kicker", capital(", ".join(about))) if about else None
    return tag("div", title, side_by_side(columns, prose(_halfway(rules, middles) if middles else "")))


def _rows(tables: Mapping[int, Counter[Band]]) -> list[tuple[str, list[Band]]]:
    """The best first. A long tail that is thin at every table is one row."""
    seen = {band for counts in tables.values() for band in counts}
    bands = sorted(seen - {NOBODY}, reverse=True)
    cuts = range(_ENOUGH_BARS, len(bands) - 1)
    cut = next(
        (at for at in cuts if all(_part(each, bands[at:]) <= _SMALL_TAIL for each in tables.values())), len(bands)
    )
    rows = [*((band.name, [band]) for band in bands[:cut]), ("anything worse", bands[cut:])]
    return [(name, bands) for name, bands in (*rows, (NOBODY.name, list(seen & {NOBODY}))) if bands]


def _part(counts: Counter[Band], bands: list[Band]) -> float:
    return sum(counts[band] for band in bands) / counts.total()


def _halfway(rules: Rules, middles: Mapping[int, Band]) -> str:
    """The median, which need not be the longest bar."""
    names = {players: band.name[:1].lower() + band.name[1:] for players, band in middles.items()}
    each = [f"{name} at the table of {number(players)}" for players, name in names.items()]
    mark = f"The halfway mark, in bold: {'; '.join(each if len({*names.values()}) > 1 else {*names.values()})}."
    if rules.deal.total("gather"):
        return f"The winner always has four of a kind. {mark} At least half of the games are that short or shorter."
    return f"{mark} At least half of the winning hands are that good or better."


def _method(rules: Rules, tallies: tuple[Tally, ...]) -> str:
    steps = {step.name for step in rules.deal.steps}
    if "hold-or-drop" in steps:
        manner = "all hold, so this is the best hand dealt"
    elif "hit" in steps:
        manner = "take a card while it is likelier to help than to hurt, and never fold"
    elif rules.deal.ends_with_a_knock:
        manner = "collect what they can, and knock with less as the turns go by"
    else:
        manner = f"{'keep their most promising cards and ' * bool(steps & _CHOOSING)}never fold"
    deals = listed(f"{each.deals:,} deals to {number(each.players)}" for each in tallies)
    error = 100 / sqrt(min(each.deals for each in tallies))  # nineteen times in twenty, for a figure near a half
    return f"From {deals} simple players, who {manner}. With so few, a figure may be up to {error:.0f} points out."
