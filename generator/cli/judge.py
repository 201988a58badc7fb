"""`pokerrules judge`: settle a showdown, or a file of them."""

from typing import Annotated

import typer

from generator.cli.flags import JsonFlag, OptionFlags
from generator.cli.requests import (
    CommonFlag,
    PotFlag,
    TableFlag,
    WildNowFlag,
    Words,
    answer_as_json,
    field,
    request_from,
)
from generator.cli.terminal import console, print_verdict
from pokerrules.showdown.verdict import outcome_of, verdict_of

EXAMPLES = (
    'pokerrules judge five-card-draw "Ann: Ah 9h 5h 3h 2c" "Bob: As Ks Ts 4s 3s" --option wild=2',
    'pokerrules judge omaha "Ah Kd 7c 3s" "9d 9c 4s 2d" --table "Qh 8h 5h 2h Jc"',
    'pokerrules judge lowball "Ann: 6 4 3 2 A / put_in=75" "Bob: 5 4 3 2 A / put_in=200"',
    'pokerrules judge custom "Ann: big cat" "Bob: a straight"',
    "pokerrules judge --json requests.jsonl",
)


def judge(
    words: Words = None,
    table: TableFlag = None,
    common: CommonFlag = None,
    wild_now: WildNowFlag = None,
    pot: PotFlag = None,
    chip: Annotated[str | None, field("CENTS", "The smallest chip.")] = None,
    option: OptionFlags = None,
    as_json: JsonFlag = False,
) -> None:
    """Say who wins a showdown, and why."""
    fields = {"table": table, "common": common, "wild_now": wild_now, "pot": pot, "chip": chip}
    if as_json:
        raise typer.Exit(
            answer_as_json(words or [], option, fields, lambda each: verdict_of(outcome_of(each)).to_json())
        )
    outcome = outcome_of(request_from(words or [], option, fields, EXAMPLES[0]))
    print_verdict(outcome, console(), show_money=pot is not None or chip is not None or outcome.position.has_stakes)
