"""Chances as bars, and in words: how sure they are, what they assume, and the cards that would win."""

from collections.abc import Iterator, Sequence
from math import ceil

from pokerrules.basics.words import counted, listed, number
from pokerrules.chances.estimate import Estimate
from pokerrules.chances.outs import Outs, outs
from pokerrules.chances.result import Chances
from pokerrules.views.cards import row
from pokerrules.views.charts import percent
from pokerrules.views.markup import Html, classes, join, tag
from pokerrules.views.position import by_colour

STAYS = "The pot stays"
_PARTS = {1: "wins", 3 / 4: "takes three quarters", 2 / 3: "takes two thirds", 1 / 2: "takes half"}
_PARTS |= {1 / 3: "takes a third", 1 / 4: "takes a quarter"}
_SWAPS = {"draw", "take-one-or-two", "replace", "twist", "pass", "knock", "widow"}
_OFFERS = {"keep-or-pass", "push", "offer", "auction", "buy"}
_TRIFLE = 1e-9


def bars(found: Chances, unknown: Sequence[str] = ()) -> list[tuple[str, float]]:
    """Each player's chance, that of the `unknown` players together, and what is left over."""
    rows = [(name, chance) for name, chance in found.chances.items() if name not in unknown]
    if unknown:
        label = "An unknown player" if len(unknown) == 1 else f"{number(len(unknown)).capitalize()} unknown players"
        rows.append((label, min(1, sum(found.chances.get(name, 0) for name in unknown))))
    left = 1 - sum(found.chances.values())
    return [*rows, (STAYS, left)] if left > _TRIFLE else rows


def how_sure(found: Chances) -> str:
    if found.exact:
        tried = f"all {found.deals:,} possible deals were tried" if found.deals > 1 else "these cards settle it"
        return f"Exact: {tried}."
    hundredths = ceil(found.margin * 10_000 - _TRIFLE)  # of a point; rounded up, so as to claim no more than is so
    points = ceil(hundredths / 100) if hundredths > 100 else hundredths / 100
    deals = f"{found.deals:,} deal{'s' * (found.deals > 1)}"
    return f"From {deals}, so right to within {points:g} point{'s' * (points != 1)}, 19 times in 20."


def assumed(estimate: Estimate) -> Iterator[str]:
    rules, rest = estimate.rules, estimate.rest
    steps = {step.name for step in rules.deal.steps}
    if rules.series:
        yield f"Each figure is a player's chance of winning this {rules.series.unit} if nobody else drops out."
    else:
        yield "Each figure is the share of the pot that a player can expect if nobody else folds."
    yield from rest.position.assumed
    if steps & _SWAPS:
        yield "Nobody draws, swaps or passes a card."
    if "hit" in steps:
        yield "Nobody takes another card."
    if steps & _OFFERS:
        yield "Everyone takes the cards as they come."
    if rest.has_choices:
        yield "Players who must choose among their cards keep the best hand so far."
    if rules.has_paid_wild_cards:
        yield "Wild cards still to come are paid for."
    if rules.options.declare:
        yield "The cards speak: nobody declares."
    if rules.has_named_ranks and not all(each.seat.named for each in rest.progress.values()):
        yield "Everyone names the wild rank that suits them best."
    if names := [each.seat.name for each in rest.progress.values() if each.dead]:
        yield f"The cards missing for {listed(names)} are taken to be dead."


def hope(each: Outs) -> str:
    """As it comes before the cards."""
    does = "is the favorite" if each.part is None else _PARTS.get(each.part, f"takes {percent(each.part)}")
    return f"{each.name} {does} with {counted(len(each.cards), 'card')}"


def chances_view(estimate: Estimate, unknown: Sequence[str] = ()) -> Html:
    """A bar's length is its part of the whole pot, and its hatched end is the margin."""
    found = estimate.so_far
    rows = bars(found, unknown)
    best = max(found.chances.values(), default=0)  # one player's, though unknown players share a bar

    def bar(name: str, chance: float) -> Html:
        least, most = max(0, chance - found.margin), min(1, chance + found.margin)
        track = tag("span.chance-bar", style=f"--least:{least:.1%};--most:{most:.1%}")
        look = classes(lit=chance == best, stays=name is STAYS)
        return tag("tr", tag("th", name, scope="row"), tag("td", track), tag("td", percent(chance)), class_=look)

    hoped = [
        tag(
            "div.chance-outs",
            tag("p", f"{hope(each)}:"),
            row(each.cards, "tiny", red_and_black=by_colour(estimate.rules)),
        )
        for each in outs(estimate)
        if each.name not in unknown
    ]
    chart = tag("table.chart.chances", tag("caption", how_sure(found)), tag("tbody", [bar(*each) for each in rows]))
    return join(chart, hoped)
