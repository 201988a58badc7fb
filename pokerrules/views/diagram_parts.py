"""The parts of a deal's diagram, in reading order: its steps, then its table, then what the small figures mean."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from pokerrules.basics.words import listed
from pokerrules.games.rules import Rules
from pokerrules.views.sketch import Figure, Heading, Panel, Pen
from pokerrules.views.step_pictures import footnote, pictures
from pokerrules.views.table_pictures import the_table, turned, turned_evenly


def parts(rules: Rules, pen: Pen) -> Iterator[Figure | Panel | Heading]:
    steps, each_turn = rules.deal.steps, turned_evenly(rules)
    if each_turn:
        steps = steps[: -rules.deal.table_size // each_turn * (each_turn + 1)]
    last_roll = steps[-1:] if rules.options.declare and rules.deal.ends_with_a_roll else ()
    steps = steps[: len(steps) - len(last_roll)]
    taken: Counter[str] = Counter()
    for step, run in groupby(steps):
        count, earlier = len(list(run)), taken[step.name]
        taken[step.name] += count
        if step.name == "table":
            yield turned(rules, pen, range(earlier + 1, earlier + count + 1))
        else:
            yield from pictures(rules, pen, step, count, earlier)
    if each_turn:
        yield from the_table(rules, pen)
        yield Heading("")
    if rules.options.declare:
        coins = [pen.chip(x, y) for x, y in ((0, 19), (19, 19), (9.5, 2))]
        ways = listed([*(share.name for share in rules.shares), "both"], "or")
        yield Figure(coins, 37, "declare", f"Everyone declares {ways}.")
    for step in last_roll:
        yield from pictures(rules, pen, step, 1, taken[step.name])
    yield from filter(None, (footnote(rules, pen, step) for step in dict.fromkeys(steps)))
    if not each_turn:
        yield from the_table(rules, pen)
