"""`pokerrules build`: write the site to a folder."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from generator.tools.errors import BuildError
from pokerrules.basics.words import printable

EXAMPLES = (
    "pokerrules build --out site",
    "pokerrules build --out site --site-url https://example.org/poker/",
)

Only = Annotated[
    str,
    typer.Option(
        envvar="POKERRULES_ONLY",
        metavar="PATHS",
        show_default=False,
        help="Make only the pages whose paths start so, as in games/baseball,table. Links to the rest will be broken.",
    ),
]


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier build.")],
    site_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where the site will be published, for its sitemap and 404 page.")
    ] = None,
    only: Only = "",
) -> None:
    """Write the whole site as static files."""
    from generator.book.assemble import assemble
    from generator.site.output import check_replaceable, write_site
    from generator.tools.folders import check_writable, followed

    check_replaceable(out)
    address = None if site_url is None else checked_url(site_url)
    check_writable(followed(out).parent, "Give --out another folder.")
    files = assemble(address, prefixes(only))
    try:
        write_site(files, out)
    except OSError as error:
        raise BuildError(f"Could not write {out} ({error.strerror}). Any earlier site there is untouched.") from error
    print(f"Wrote {len(files)} files to {printable(str(out))}")


def prefixes(only: str) -> list[str]:
    return [prefix.strip("/") for prefix in only.replace(",", " ").split()]


def checked_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and parts.hostname and not set(text) & set("?#\"'<>\\ \t\n")
    except ValueError:
        usable = False
    if not usable:
        raise BuildError(f"--site-url needs a whole address, such as https://example.org/poker/, not {text!r}.")
    return text.rstrip("/") + "/"
