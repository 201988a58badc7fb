"""`pokerrules odds`: how often each hand is dealt."""

import contextlib
import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from generator.cli.flags import JsonFlag, OptionFlags, options_from, whole_number
from generator.cli.terminal import console, print_json
from pokerrules.basics.words import counted
from pokerrules.hands.odds import Odds, high_odds
from pokerrules.parts.option_layers import combine
from pokerrules.views.charts import class_name, one_in

EXAMPLES = (
    "pokerrules odds --cards 7 --option wild=2",
    "pokerrules odds --option freaks=cats-and-dogs --json",
)

_LONGEST_BAR = 20


def odds(
    cards: Annotated[
        str | None, typer.Option(metavar="N", help="How many cards are dealt.", show_default="as many as count")
    ] = None,
    option: OptionFlags = None,
    as_json: JsonFlag = False,
) -> None:
    """Count how often each class is the best high hand among the cards dealt.

    The count is exact up to five cards, and up to seven without freaks. Beyond that it may be a seeded sample.
    """
    options = combine(options_from(option))
    dealt = options.hand_size if cards is None else whole_number("--cards", cards)
    with Console(stderr=True).status("Counting") if sys.stderr.isatty() else contextlib.nullcontext():
        found = high_odds(options, dealt)
    if as_json:
        print_json(found.to_json())
    else:
        console().print(_heading(found, dealt), "", _chart(found.by_rung), sep="\n")


def _heading(found: Odds, cards: int) -> str:
    hands = f"{found.total:,} hands of {counted(cards, 'card')}"
    if found.sampled:
        return f"A sample of {hands}. Each share is within {found.margin * 100:.1f} of a point, 19 times in 20."
    return f"All {hands}."


def _chart(found: Odds) -> Table:
    chart = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "right", "right", "left"):
        chart.add_column(justify=justify, no_wrap=True)
    for label, count in found.counts.items():
        share = found.share(label)
        chance = "none came" if found.sampled and not count else one_in(share)
        bar = "█" * round(_LONGEST_BAR * count / max(found.counts.values()))
        chart.add_row(class_name(label), f"{count:,}", f"{share:.{1 if found.sampled else 4}%}", chance, bar)
    return chart
