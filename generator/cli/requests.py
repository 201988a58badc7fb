"""The requests of `judge` and `chances`: one from the command's own words, or a file of them."""

import io
import re
import sys
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from generator.cli.batch import read_requests
from generator.cli.flags import options_from
from generator.cli.recipe_file import name_or_recipe
from generator.cli.terminal import print_json, tallied
from pokerrules.basics.card_text import read_cards
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import printable, quoted

SOME_WERE_BAD = 2
_A_REQUEST = '{"players": [{"cards": "As Kd Qc Jh Ts"}]}'
_COLON_FOR_EQUALS = re.compile(r"(/\s*(?:folded|declare|unpaid|named|all.?in|put.?in)\s*):", re.IGNORECASE)

Words = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="GAME HAND... | FILE",
        show_default=False,
        help='A game or a recipe file, then each hand in quotes, in seat order: its cards, with "NAME:" before and '
        '"/ folded" or "/ FIELD=VALUE" after as needed. With --json, a file of requests instead, or nothing for '
        "standard input.",
    ),
]


def field(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=False)


TableFlag = Annotated[str | None, field("CARDS", "The table cards, in the order turned.")]
CommonFlag = Annotated[str | None, field("CARD", "The card turned for everyone when the deck ran short.")]
WildNowFlag = Annotated[str | None, field("RANKS", "What the deal made wild, if you would rather say.")]
PotFlag = Annotated[str | None, field("CENTS", "The pot.")]

Answer = Callable[[Any], object]  # from a request to its JSON


def request_from(words: list[str], option: list[str] | None, fields: dict[str, Any], example: str) -> dict[str, Any]:
    if len(words) < 2:
        raise PokerError("bad-request", f"Give a game and each hand, as in: {example}. A file needs --json.")
    options = options_from(option)
    game = name_or_recipe(words[0], options)
    return {"game": game, "options": options, "players": list(map(_player, words[1:])), **fields}


def answer_as_json(words: list[str], option: list[str] | None, fields: dict[str, Any], answer: Answer) -> int:
    """A line for each request, errors included. It gives the exit status."""
    if len(words) > 1:
        return 0 if _print_answer(request_from(words, option, fields, ""), answer) else SOME_WERE_BAD
    if option or any(value is not None for value in fields.values()):
        raise PokerError("bad-request", "A file's requests hold their own table and options: leave the flags out.")
    path = words[0] if words else "-"
    with cast(io.BufferedReader, sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
        answered = {_print_answer(request, answer) for request in tallied(read_requests(file), "Judged")}
    if not answered:
        source = "Standard input" if path == "-" else f"The file {printable(path)}"
        raise PokerError("bad-request", f"{source} holds no request, such as {_A_REQUEST}.")
    return 0 if all(answered) else SOME_WERE_BAD


def _player(word: str) -> dict[str, object]:
    name, _, rest = _COLON_FOR_EQUALS.sub(r"\1=", word).rpartition(":")
    first, *parts = rest.split("/")
    streets = list(takewhile(_is_cards, parts))  # a slash may also part the down cards from the up
    player: dict[str, object] = {"name": name, "cards": "/".join([first, *streets])}
    for extra in filter(str.strip, parts[len(streets) :]):
        field, given, value = (part.strip() for part in extra.partition("="))
        if field in player:
            raise PokerError("bad-request", f"In {quoted(word)}, {quoted(field)} is given twice: keep one.")
        player[field] = value if given else True
    return player


def _is_cards(text: str) -> bool:
    try:
        return bool(read_cards(text).cards)
    except PokerError:
        return False


def _print_answer(request: object, answer: Answer) -> bool:
    try:
        if isinstance(request, PokerError):
            raise request
        print_json(answer(request))
    except PokerError as error:
        print_json(error.to_json())
        return False
    return True
