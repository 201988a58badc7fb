"""The finished pack: a style sheet for the site, and whole pictures for print."""

import functools

from generator.look.faces import BLACK, FOUR_COLOURS, GOLD, HEIGHT, IVORY, PIPS, RED, TWO_COLOURS, WIDTH, face, pip, svg
from generator.look.portraits import portrait
from generator.tools.cache import cached_map
from generator.tools.fetch import fetch
from generator.tools.packages import PORTRAITS
from pokerrules.basics.cards import (
    COURTS,
    HEARTS,
    JOKER,
    RANKS,
    SPADES,
    STANDARD_PACK,
    SUIT_LETTERS,
    UNSEEN,
    Card,
    bare_card,
)

_COURTS = [card for card in STANDARD_PACK if card.rank in COURTS]


def art_files() -> dict[str, str]:
    """Portraits are files of their own, so that a page loads only the courts that it shows."""
    files = {f"{card.text}.svg": svg(drawing) for card, drawing in _portraits().items()}
    return files | {"pack.css": _style_sheet(), "emblem.svg": emblem()}


def card_svg(card: Card) -> str:
    """A whole card, edge and all, that needs no style sheet or font. `UNSEEN` gives the back."""
    size = f"width='{WIDTH - 1.5}' height='{HEIGHT - 1.5}'"
    blank = f"<rect x='.75' y='.75' {size} rx='8' fill='#fff' stroke='#555' stroke-width='1.5'/>"
    return svg(blank + face(card) + _portraits().get(card, ""))


def emblem() -> str:
    """Two cards on the felt: the book's logo and icon."""
    card = f"<rect x='17' y='11' width='30' height='42' rx='4' fill='{IVORY}' stroke='#10382b' stroke-width='1.5'/>"
    return (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'>"
        f"<rect x='1' y='1' width='62' height='62' rx='13' fill='#17553f' stroke='{GOLD}' stroke-width='2'/>"
        f"<g transform='rotate(-15 32 62)'>{card}{pip(PIPS[HEARTS], RED, 19.5, 15, 11)}</g>"
        f"<g transform='rotate(13 32 62)'>{card}{pip(PIPS[SPADES], BLACK, 21, 21, 22)}</g></svg>"
    )


@functools.lru_cache(maxsize=1)
def _portraits() -> dict[Card, str]:
    files = fetch(PORTRAITS)
    calls = [(card.text, files[f"cards/{card.rank}{SUIT_LETTERS[card.suit]}.svg"].decode()) for card in _COURTS]
    return dict(zip(_COURTS, cached_map(portrait, calls, "Portraits", depends=()), strict=True))


def _style_sheet() -> str:
    cards = (*STANDARD_PACK, JOKER, UNSEEN, *map(bare_card, RANKS))
    rules = [f'.card[data-card="{card}"]{_art(card, TWO_COLOURS)}' for card in cards]
    rules += [
        f'[data-suits="four"] .card[data-card="{card}"]:not(.red-and-black *){_art(card, FOUR_COLOURS)}'
        for card in STANDARD_PACK
        if FOUR_COLOURS[card.suit] != TWO_COLOURS[card.suit]
    ]
    return "\n".join(rules)


def _art(card: Card, inks: dict[int, str]) -> str:
    drawn = svg(face(card, inks)).replace("#", "%23")
    sitter = f",url({card}.svg)" if card in _COURTS and not card.is_bare else ""
    return f'{{background-image:url("data:image/svg+xml,{drawn}"){sitter}}}'
