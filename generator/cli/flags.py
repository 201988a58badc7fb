"""The flags that several commands share."""

from typing import Annotated, Any

import typer

from pokerrules.errors import PokerError
from pokerrules.option_text import read_option_pairs
from pokerrules.words import quoted

OptionFlags = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="KEY=VALUE",
        show_default=False,
        help="Change a rule, as in wild=2,one-eyed-jacks or freaks=all. May be repeated.",
    ),
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Write JSON, one result a line.")]


def options_from(flags: list[str] | None) -> dict[str, Any]:
    """The --option flags as `read_options` would give them."""
    for flag in flags or ():
        if "=" not in flag:
            raise PokerError("bad-option", f"The option {quoted(flag)} needs a value: write KEY=VALUE, as in jokers=1.")
    return read_option_pairs((key, value) for key, _, value in (flag.partition("=") for flag in flags or ()))
