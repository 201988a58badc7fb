"""`pokerrules serve`: build the site and show it on this computer."""

from typing import Annotated

import typer

from generator.cli.build import Only, prefixes

EXAMPLES = ("pokerrules serve", "pokerrules serve --port 8080")


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    only: Only = "",
) -> None:
    """Build the site and serve it on this computer."""
    from generator.book.assemble import assemble
    from generator.site.server import Server

    with Server({}, port) as server:  # first, so that a busy port is found before the long build
        server.files = assemble(only=prefixes(only))
        print(f"The rulebook is at {server.url} (Ctrl-C to stop)", flush=True)
        server.serve_forever()
