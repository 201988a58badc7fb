"""`pokerrules chances`: each player's chance in a deal that isn't over."""

from typing import Annotated, Any

import typer
from rich.table import Table

import pokerrules
from generator.cli.flags import JsonFlag, OptionFlags, whole_number
from generator.cli.requests import CommonFlag, PotFlag, TableFlag, WildNowFlag, Words, answer_as_json, request_from
from generator.cli.terminal import cards_text, console, sentence
from pokerrules.chances.asking import check_sample, estimate_of
from pokerrules.chances.estimate import USUAL_DEALS, Estimate
from pokerrules.chances.outs import outs
from pokerrules.views.chances import assumed, bars, hope, how_sure

EXAMPLES = (
    'pokerrules chances texas-holdem "Ann: As Ah" "Bob: Kh Qh" --table "Jh 7h 2c 3s"',
    'pokerrules chances follow-the-queen "Ann: [As Ks] 7d Qh" "Bob: [?? ??] 4h 9c" "Cy:"',
    "pokerrules chances --json requests.jsonl --deals 100000",
)
_WHOLE_BAR = 30


def chances(
    words: Words = None,
    table: TableFlag = None,
    common: CommonFlag = None,
    wild_now: WildNowFlag = None,
    pot: PotFlag = None,
    deals: Annotated[str, typer.Option(metavar="N", help="How many to try, if there are too many to try all.")] = str(
        USUAL_DEALS
    ),
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed tries the same deals.")] = "0",
    option: OptionFlags = None,
    as_json: JsonFlag = False,
) -> None:
    """Give each player's chance in a deal that isn't over.

    Hands and table may be short, and any card ??. Up to 5,000 possible deals are all tried.
    """
    sample = whole_number("--deals", deals), whole_number("--seed", seed)
    check_sample(*sample)
    fields = {"table": table, "common": common, "wild_now": wild_now, "pot": pot}

    def answer(request: Any) -> object:
        return pokerrules.chances(request, *sample).to_json()

    if as_json:
        raise typer.Exit(answer_as_json(words or [], option, fields, answer))
    _print(estimate_of(request_from(words or [], option, fields, EXAMPLES[0]), *sample))


def _print(estimate: Estimate) -> None:
    found, out = estimate.finish(), console()
    chart = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "left"):
        chart.add_column(justify=justify, no_wrap=True)
    for name, chance in bars(found):
        chart.add_row(sentence(name), f"{chance:.1%}", "█" * round(_WHOLE_BAR * chance))
    out.print(chart, "", sep="\n")
    for each in outs(estimate):
        out.print(sentence(f"{hope(each)}: ") + cards_text(each.cards))
    for line in (how_sure(found), *assumed(estimate)):
        out.print(sentence(line))
