"""`pokerrules judge`: settle a showdown, or a file of them."""

import io
import re
import sys
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from generator.cli.batch import read_requests
from generator.cli.flags import JsonFlag, OptionFlags, options_from
from generator.cli.recipe_file import name_or_recipe
from generator.cli.terminal import console, print_json, print_verdict, tallied
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import printable, quoted
from pokerrules.showdown.verdict import outcome_of, verdict_of

EXAMPLES = (
    'pokerrules judge five-card-draw "Ann: Ah 9h 5h 3h 2c" "Bob: As Ks Ts 4s 3s" --option wild=2',
    'pokerrules judge omaha "Ah Kd 7c 3s" "9d 9c 4s 2d" --table "Qh 8h 5h 2h Jc"',
    'pokerrules judge lowball "Ann: 6s 4d 3c 2h As / all_in=150" "Bob: 5s 4c 3d 2d Ah" --pot 400',
    "pokerrules judge --json requests.jsonl",
)
SOME_WERE_BAD = 2
_A_REQUEST = '{"players": [{"cards": "As Kd Qc Jh Ts"}]}'
_COLON_FOR_EQUALS = re.compile(r"(/\s*(?:folded|declare|unpaid|named|all.?in)\s*):", re.IGNORECASE)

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


def _field(metavar: str, help: str) -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=False)


def judge(
    words: Words = None,
    table: Annotated[str | None, _field("CARDS", "The table cards, in the order turned.")] = None,
    common: Annotated[str | None, _field("CARD", "The card turned for everyone when the deck ran short.")] = None,
    wild_now: Annotated[str | None, _field("RANKS", "What the deal made wild, if you would rather say.")] = None,
    pot: Annotated[str | None, _field("CENTS", "The pot.")] = None,
    chip: Annotated[str | None, _field("CENTS", "The smallest chip.")] = None,
    option: OptionFlags = None,
    as_json: JsonFlag = False,
) -> None:
    """Say who wins a showdown, and why."""
    words = words or []
    fields = {"table": table, "common": common, "wild_now": wild_now, "pot": pot, "chip": chip}
    if as_json and len(words) < 2:
        if option or any(value is not None for value in fields.values()):
            raise PokerError("bad-request", "A file's requests hold their own table and options: leave the flags out.")
        raise typer.Exit(_judge_file(words[0] if words else "-"))
    if len(words) < 2:
        raise PokerError("bad-request", f"Give a game and each hand, as in: {EXAMPLES[0]}. A file needs --json.")
    options = options_from(option)
    game = name_or_recipe(words[0], options)
    request = {"game": game, "options": options, "players": list(map(_player, words[1:])), **fields}
    if as_json:
        raise typer.Exit(0 if _answer(request) else SOME_WERE_BAD)
    print_verdict(outcome_of(request), console(), show_money=pot is not None or chip is not None)


def _player(word: str) -> dict[str, object]:
    name, _, rest = _COLON_FOR_EQUALS.sub(r"\1=", word).rpartition(":")
    cards, *extras = rest.split("/")
    player: dict[str, object] = {"name": name, "cards": cards}
    for extra in filter(str.strip, extras):
        field, given, value = (part.strip() for part in extra.partition("="))
        if field in player:
            raise PokerError("bad-request", f"In {quoted(word)}, {quoted(field)} is given twice: keep one.")
        player[field] = value if given else True
    return player


def _judge_file(path: str) -> int:
    with cast(io.BufferedReader, sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
        judged = {_answer(request) for request in tallied(read_requests(file), "Judged")}
    if not judged:
        source = "Standard input" if path == "-" else f"The file {printable(path)}"
        raise PokerError("bad-request", f"{source} holds no request, such as {_A_REQUEST}.")
    return 0 if all(judged) else SOME_WERE_BAD


def _answer(request: object) -> bool:
    try:
        if isinstance(request, PokerError):
            raise request
        print_json(verdict_of(outcome_of(request)).to_json())
    except PokerError as error:
        print_json(error.to_json())
        return False
    return True
