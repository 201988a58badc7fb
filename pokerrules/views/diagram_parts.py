"""The parts of a deal's diagram, in reading order: its steps, then its table, then what the small figures mean."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.views.sketch import Figure, Heading, Panel, Pen
from pokerrules.views.step_pictures import footnote, pictures
from pokerrules.views.table_pictures import is_turned_singly, the_table, turned


def parts(rules: Rules, pen: Pen) -> Iterator[Figure | Panel | Heading]:
    steps, singly = rules.deal.steps, is_turned_singly(rules)
    if singly:
        steps = steps[: -2 * rules.deal.total("table")]
    taken: Counter[str] = Counter()
    for step, run in groupby(steps):
        count, earlier = len(list(run)), taken[step.name]
        taken[step.name] += count
        if step.name == "table":
            yield turned(rules, pen, range(earlier + 1, earlier + count + 1))
        else:
            yield from pictures(rules, pen, step, count, earlier)
    if singly:
        yield from the_table(rules, pen)
        yield Heading("")
    if rules.options.declare:
        coins = [pen.chip(x, y) for x, y in ((0, 19), (19, 19), (9.5, 2))]
        ways = listed([*(share.name for share in rules.shares), "both"], "or")
        yield Figure(coins, 37, "declare", f"Everyone declares {ways}.")
    yield from filter(None, (footnote(rules, pen, step) for step in dict.fromkeys(steps)))
    if not singly:
        yield from the_table(rules, pen)
