"""How the ladder's order compares with rarity."""

from typing import NamedTuple

from generator.computed.odds import dealt_odds, plainest_deal
from pokerrules.hands.ladder import FREAKS
from pokerrules.hands.odds import Odds
from pokerrules.views.charts import class_name, one_in
from pokerrules.views.markup import Html, classes, tag

FAR = 4  # places between a hand's rank and its rarity, for its line to stand out


class Standing(NamedTuple):
    """A freak called on its own, against the standard hands."""

    id: str
    dealt: str  # "1 in 637"
    loses_to: list[str]  # though they are commoner
    beats: list[str]  # though they are rarer


def standings() -> list[Standing]:
    found = []
    for id, odds in zip(FREAKS, dealt_odds(map(plainest_deal, FREAKS.values())), strict=True):
        counts = odds.by_rung.counts
        order = [each for each, count in counts.items() if count]
        above, below = order[: order.index(id)], order[order.index(id) + 1 :]
        commoner = [other for other in above if counts[other] > counts[id]]
        rarer = [other for other in below if counts[other] < counts[id]]
        found.append(Standing(id, one_in(odds.share(id)), commoner, rarer))
    return found


def two_orders(odds: Odds, caption: str) -> Html:
    """The ladder beside the order of rarity, with a line from each hand's place in one to its place in the other."""
    by_rank = [id for id, count in odds.counts.items() if count]
    by_rarity = sorted(by_rank, key=odds.counts.__getitem__)  # equally rare hands keep the ladder's order
    drop = {id: by_rarity.index(id) - place for place, id in enumerate(by_rank)}
    marks = {id: classes(short=drop[id] <= -FAR, flattered=drop[id] >= FAR) for id in by_rank}

    def column(title: str, ids: list[str]) -> Html:
        items = (tag("li", class_name(id), class_=marks[id]) for id in ids)
        return tag("div", tag("p", title), tag("ol", items, aria_label=title))

    def line(place: int, id: str) -> Html:
        start, end = place + 0.5, place + drop[id] + 0.5
        return tag("path", d=f"M0 {start}C5 {start} 5 {end} 10 {end}", class_=marks[id])

    box = f"0 0 10 {len(by_rank)}"
    lines = (line(place, id) for place, id in enumerate(by_rank))
    picture = tag("svg", lines, viewBox=box, preserveAspectRatio="none", aria_hidden="true")
    columns = tag("div", column("Best first", by_rank), picture, column("Rarest first", by_rarity))
    return tag("figure.two-orders", columns, tag("figcaption", caption))
