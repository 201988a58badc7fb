"""`pokerrules serve`: build the site and show it on this computer."""

import time
from typing import Annotated

import typer

from generator.cli.build import Only, prefixes

EXAMPLES = ("pokerrules serve", "pokerrules serve --port 8080")


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    only: Only = "",
) -> None:
    """Serve the site on this computer, and finish its slow parts meanwhile."""
    from generator.book.assemble import manuscript
    from generator.book.live import LiveBook
    from generator.tools.progress import say

    with LiveBook(port) as book:  # first, so that a busy port is found before the build
        book.begin(manuscript(prefixes(only)))
        with book.in_the_background():
            print(f"The rulebook is at {book.url} (Ctrl-C to stop)", flush=True)
            if book.is_draft:
                say("Read on while its deals, puzzles, odds and sheets are made. A page that you open goes first.")
                book.finish()
                say("The book is finished.")
            while True:
                time.sleep(3600)
