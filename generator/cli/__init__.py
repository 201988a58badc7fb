"""The command line. Each command is the function of its name in the module of its name."""

import importlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from generator.cli.flags import refuse_repeats
from generator.tools.errors import BuildError
from pokerrules.basics.errors import PokerError
from pokerrules.basics.words import printable

# In the order that --help lists them.
COMMANDS = (
    "serve",
    "build",
    "judge",
    "chances",
    "games",
    "deal",
    "quiz",
    "odds",
    "sheet",
)


def make_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_pokerrules)
    for name in commands:
        module = importlib.import_module(f"{__name__}.{name}")
        examples = "\n\n".join(getattr(module, "EXAMPLES", ()))
        app.command(name, epilog=examples and f"For example:\n\n{examples}")(getattr(module, name))
    return app


def main() -> None:
    _prepare_streams()
    try:
        try:
            refuse_repeats(sys.argv[1:])
            # Importing only the command that was asked for keeps each one quick to start.
            make_app([name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS)(prog_name="pokerrules")
        finally:
            sys.stdout.flush()
    except (PokerError, BuildError) as error:
        _refuse(str(error))
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        if error.filename:
            _refuse(printable(f"{error.strerror}: {error.filename}"))
        _drop_output()
        _refuse(f"{error.strerror or error}.")


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # whoever started us closed it
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # suit symbols must survive a pipe on Windows, or the C locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _refuse(message: str) -> NoReturn:
    """A message may repeat a file's name, which must not steer the terminal."""
    print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)
    sys.exit(2)


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        try:
            print(f"pokerrules {metadata.version('pokerrules')}")
        except metadata.PackageNotFoundError:
            print("pokerrules (not installed)")
        raise typer.Exit


def _pokerrules(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """The illustrated rulebook of dealer's-choice poker, and the engine that checks it."""
