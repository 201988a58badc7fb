"""From sheets to a PDF. Their data reaches Typst as JSON strings, so none of it is ever read as markup."""

import functools
import io
import json
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import typst
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import Image

from generator.look.pack import card_svg
from generator.tools.errors import BuildError
from generator.tools.fetch import fetch
from generator.tools.folders import write_tree
from generator.tools.packages import PRINT_SANS, PRINT_SERIF
from pokerrules.basics.cards import card_named
from pokerrules.basics.words import listed, quoted
from pokerrules.views.cards import Shown

Sheet = dict[str, Any]  # "layout" names a function of layouts/main.typ, and every sheet has a "title"

PAPERS = {"a4": "a4", "letter": "us-letter"}
PREVIEW_WIDTH = 330
_PRESENTATION_MARKS = dict.fromkeys((0xFE0E, 0xFE0F))  # a phone puts one after "♠", to ask for its emoji
_MAIN = Path(__file__).parent / "layouts" / "main.typ"


def picture(cards: Sequence[Shown]) -> list[dict[str, Any]]:
    """A row of cards, as the layouts take it."""
    return [
        {
            "card": each.card.text,
            "spoken": each.spoken,
            "tag": f"={each.plays_as.symbol}" if each.plays_as else "wild" if each.wild else each.note or _down(each),
            "apart": each.apart,
        }
        for each in cards
    ]


def _down(shown: Shown) -> str:
    return "down" if shown.down and shown.card.text != "??" else ""


def pdf(sheets: Sequence[Sheet], paper: str) -> bytes:
    document = _compile(sheets, paper, format="pdf")
    assert isinstance(document, bytes)
    return document


def preview(sheets: Sequence[Sheet]) -> bytes:
    """The first page, as a small WebP picture."""
    pages = _compile(sheets[:1], "a4", format="png", ppi=80)
    page = Image.open(io.BytesIO(pages[0] if isinstance(pages, list) else pages)).convert("RGB")
    page.thumbnail((PREVIEW_WIDTH, 2 * PREVIEW_WIDTH), Image.Resampling.LANCZOS)
    page.save(picture_file := io.BytesIO(), "webp", quality=70)
    return picture_file.getvalue()


def _compile(sheets: Sequence[Sheet], paper: str, **how: Any) -> Any:
    sheets = json.loads(json.dumps(sheets, ensure_ascii=False).translate(_PRESENTATION_MARKS))
    fields = list(_texts("", sheets))
    for field, text in fields:
        if field != "svg":
            _require_letters(text)
    art = {text: card_svg(card_named(text)) for field, text in fields if field == "card"}
    inputs = {"data": json.dumps({"paper": PAPERS[paper], "sheets": sheets, "art": art})}
    with tempfile.TemporaryDirectory() as folder:
        write_tree(_font_files(), Path(folder))
        fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[folder])
        try:
            return typst.Compiler(_MAIN, font_paths=fonts, sys_inputs=inputs).compile(**how)
        except typst.TypstError as error:
            if not (name := error.message.partition("too long for a card: ")[2]):
                raise
            raise BuildError(f"The rules of {name} won't fit on a quarter of a page: use --kind games.") from None


def _texts(field: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts(name, inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _texts(field, inner)


def _require_letters(text: str) -> None:
    """Typst would leave out a character that the fonts lack, and say nothing."""
    if lacking := [char for char in dict.fromkeys(text) if ord(char) not in _letters() and char not in "\n\t"]:
        named = listed(
            f"{quoted(char)} ({unicodedata.name(char, f'U+{ord(char):04X}').lower()})" for char in lacking[:3]
        )
        raise BuildError(
            f"The sheets' fonts have no {named}, used in {quoted(text)}: "
            "keep to Latin, Greek and Cyrillic letters, or print from the site, which uses your own fonts."
        )


@functools.cache
def _font_files() -> dict[str, bytes]:
    return {name: fetch(package)[name] for package in (PRINT_SERIF, PRINT_SANS) for name in package.files}


@functools.cache
def _letters() -> frozenset[int]:
    """What every weight of the text's font can set; headings fall back on it."""
    fonts = (TTFont(io.BytesIO(_font_files()[name]), lazy=True) for name in PRINT_SANS.files)
    return frozenset.intersection(*(frozenset(font.getBestCmap()) for font in fonts))
