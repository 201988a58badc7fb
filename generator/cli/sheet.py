"""`pokerrules sheet`: write a PDF to print."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.build import checked_url
from generator.cli.flags import OptionFlags, level_from, options_from, whole_number
from generator.cli.out_file import check_replaceable, write_pdf
from generator.cli.recipe_file import GAME_HELP, is_recipe_file, name_or_recipe
from generator.tools.errors import BuildError
from pokerrules.basics.spelling import Names
from pokerrules.house.house import House
from pokerrules.house.links import LARGEST_FILE, house_link, read_file, read_link
from pokerrules.puzzles.puzzle import LEVELS

EXAMPLES = (
    "pokerrules sheet --option freaks=cats-and-dogs --out ladder.pdf",
    "pokerrules sheet baseball criss-cross razz omaha --kind cards --paper letter --out cards.pdf",
    "pokerrules sheet our-game.toml --out our-game.pdf",
    'pokerrules sheet --house "https://example.org/poker/house/night/#v=1&house=..." --out night.pdf',
    "pokerrules sheet follow-the-queen --kind worksheet --seed 3 --out lesson.pdf",
)

_PAPERS = Names("a size of paper", "bad-request", [("a4", ["a4"]), ("letter", ["letter", "US letter"])])
_KIND_HELP = (
    "ladder; games, a page each; cards, four to a page; menu; house; worksheet, for which GAME may also be a hand or "
    "a low; or one that is ready-made: wild-cards, freaks, canadian, cats-and-dogs, short-packs, short-hands, lows, "
    "other-hands, trouble, pots, primer."
)


def sheet(
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to write it.")],
    games: Annotated[list[str] | None, typer.Argument(metavar="[GAME]...", help=GAME_HELP, show_default=False)] = None,
    kind: Annotated[
        str | None, typer.Option(metavar="KIND", help=_KIND_HELP, show_default="games, house or ladder, as given")
    ] = None,
    option: OptionFlags = None,
    house: Annotated[str | None, typer.Option(metavar="LINK|FILE", help="House rules to follow.")] = None,
    site_url: Annotated[str | None, typer.Option(metavar="URL", help="The site for a house's QR code to open.")] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter")] = "a4",
    seed: Annotated[str | None, typer.Option(metavar="S", help="Which worksheet.", show_default="1")] = None,
    level: Annotated[str | None, typer.Option(metavar="1-3", help="A worksheet's level.", show_default="mixed")] = None,
) -> None:
    """Make a cheat sheet, game cards, house rules or a worksheet as a PDF."""
    from generator.sheets.order import Order, sheets_for
    from generator.sheets.typeset import pdf

    size = _PAPERS.find(paper)
    if site_url is not None and house is None:
        raise BuildError("--site-url is for a house's QR code: give --house too, or leave it out.")
    rules, link = (None, None) if house is None else _read_house(house, site_url)
    options = options_from(option)
    named = [name_or_recipe(word, options) for word in games or ()]
    sources = dict.fromkeys(filter(is_recipe_file, games or ()), "a recipe")
    check_replaceable(out, sources if house is None or _is_link(house) else {**sources, house: "the house rules"})
    which = None if seed is None else whole_number("--seed", seed)
    order = Order(named, options, rules, link, which, level_from(level, LEVELS))
    write_pdf(out, pdf(sheets_for(kind, order), size))


def _is_link(given: str) -> bool:
    return "v=" in given and "&" in given


def _read_house(given: str, site_url: str | None) -> tuple[House, str | None]:
    """The house, and the whole address of its page where that can be known."""
    if _is_link(given):
        house, text = read_link(given), given.strip()
    else:
        with Path(given).open("rb") as file:
            house, text = read_file(file.read(LARGEST_FILE + 1)), ""
    if site_url:
        return house, checked_url(site_url) + house_link(house)
    return house, text if text.startswith(("http://", "https://")) else None
