"""The command line. Each command is the function of its name in the module of its name."""

import importlib
import os
import sys
from collections.abc import Iterable
from typing import Annotated, NoReturn

import typer

from generator.cli.flags import refuse_repeats
from generator.errors import BuildError
from pokerrules.errors import PokerError

# In the order that --help lists them.
COMMANDS = (
    "serve",
    "build",
    "judge",
    "games",
    "deal",
    "quiz",
    "odds",
    "sheet",
)

INTERRUPTED = 130


def make_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_pokerrules)
    for name in commands:
        module = importlib.import_module(f"{__name__}.{name}")
        examples = "\n\n".join(getattr(module, "EXAMPLES", ()))
        app.command(name, epilog=examples and f"For example:\n\n{examples}")(getattr(module, name))
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # suit symbols must survive a pipe on Windows, or the C locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            refuse_repeats(sys.argv[1:])
            # Importing only the command that was asked for keeps each one quick to start.
            make_app([name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS)(prog_name="pokerrules")
        finally:
            sys.stdout.flush()
    except (PokerError, BuildError) as error:
        _refuse(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        _drop_output()
        _refuse(f"{error.strerror or error}: {error.filename}" if error.filename else f"{error.strerror or error}.")


def _refuse(message: str) -> NoReturn:
    print(message, file=sys.stderr)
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
