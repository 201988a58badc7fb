"""The pack, drawn on a card of 100 by 140. The index keeps to the left edge, so overlapped cards still read."""

from pokerrules.basics.cards import ACE, CLUBS, COURTS, DIAMONDS, HEARTS, JOKER, SPADES, UNSEEN, Card, rank_index

WIDTH, HEIGHT = 100, 140
WINDOW = (40, 8, 54, 124)  # where a court's portrait goes: left, top, width, height
IVORY, RED, BLACK, GOLD = "#fffdf6", "#c4162a", "#1b1a1f", "#d9a62e"
NO_SUIT_INK = "#27407c"  # neither red nor black
TWO_COLOURS = {CLUBS: BLACK, DIAMONDS: RED, HEARTS: RED, SPADES: BLACK}
# Diamonds stay warm and clubs stay dark, so red and black can still be told at a glance.
FOUR_COLOURS = TWO_COLOURS | {CLUBS: "#0a6140", DIAMONDS: "#d96400"}

# Pen strokes in a box of 24 by 34.
_INDEXES = {
    "A": "M1 34 12 0 23 34M5 24H19M-1 34H5M19 34H25",
    "2": "M2 8C2-3 22-3 22 9 22 18 2 23 2 34H23V31",
    "3": "M3 3V0H21L10 13C27 12 26 34 11 34 6 34 3 32 1 28",
    "4": "M17 34V0L0 24H24M13 34H21",
    "5": "M21 0H5L3 15C12 9 23 13 23 23 23 36 5 37 1 29",
    "6": "M19 1C8-2 2 7 2 22 2 38 23 38 23 23 23 10 4 10 2 22",
    "7": "M1 4V0H23C15 10 10 21 10 34",
    "8": "M12 15C0 15 0 0 12 0S24 15 12 15C-2 15-2 34 12 34S26 15 12 15",
    "9": "M5 33C16 36 22 27 22 12 22-4 1-4 1 11 1 24 20 24 22 12",
    "10": "M-2 3 2 0V34M22 0C12 0 12 10 12 17S12 34 22 34 32 24 32 17 32 0 22 0",
    "J": "M11 0H23M18 0V24C18 37 2 37 2 26",
    "Q": "M11 0C0 0 0 10 0 17S0 34 11 34 22 24 22 17 22 0 11 0M12 25 23 38",
    "K": "M3 0V34M20 0 4 20M10 14 21 34M0 0H6M0 34H6M17 0H23M18 34H24",
}
# Shapes in a box of 100 by 100.
PIPS = {
    CLUBS: "M50 0A23 23 0 0 0 32 38 24 24 0 1 0 45 72C44 86 40 94 31 100H69"
    "C60 94 56 86 55 72A24 24 0 1 0 68 38 23 23 0 0 0 50 0",
    DIAMONDS: "M50-2Q68 27 92 50 68 73 50 102 32 73 8 50 32 27 50-2",
    HEARTS: "M50 99C38 76 2 56 2 29 2-2 42-6 50 24 58-6 98-2 98 29 98 56 62 76 50 99",
    SPADES: "M50-2C38 20 3 38 3 61 3 84 34 89 46 70 45 85 40 94 31 100H69"
    "C60 94 55 85 54 70 66 89 97 84 97 61 97 38 62 20 50-2",
}
_STAR = "M50 0 62 35 99 36 70 58 80 94 50 73 20 94 30 58 1 36 38 35Z"
_JESTER = (
    "<path fill='#27407c' d='M50 92C50 74 44 66 36 72 38 52 60 56 66 84Z'/>"
    "<path fill='#27407c' d='M82 92C82 74 86 68 91 74 93 52 72 56 66 84Z'/>"
    f"<path fill='{RED}' d='M55 92C54 68 58 46 76 40 70 54 79 70 77 92Z'/>"
    f"<path fill='{RED}' d='M52 112 42 130 57 125 66 136 75 125 90 130 80 112Z'/>"
    f"<path fill='{IVORY}' stroke='{BLACK}' stroke-width='1.5' d='M51 92V104C51 126 81 126 81 104V92Z'/>"
    f"<path fill='none' stroke='{BLACK}' stroke-width='2' stroke-linecap='round'"
    " d='M57 101q3-3 6 0m6 0q3-3 6 0M58 108q8 9 16 0'/>"
    f"<g fill='{GOLD}'><rect x='48' y='87' width='36' height='7' rx='3'/>"
    "<circle cx='36' cy='75' r='4.5'/><circle cx='78' cy='39' r='4.5'/><circle cx='91' cy='77' r='4.5'/></g>"
)
_BACK = (
    "<pattern id='p' width='12' height='16' x='2' y='6' patternUnits='userSpaceOnUse'>"
    "<path fill='#8a1c26' d='M0 0H12V16H0Z'/><path fill='none' stroke='#c9706a' d='M6 0 12 8 6 16 0 8Z'/></pattern>"
    "<rect x='6' y='6' width='88' height='128' rx='5' fill='url(#p)' stroke='#8a1c26' stroke-width='2'/>"
    f"<path fill='#8a1c26' stroke='{IVORY}' stroke-width='2' d='M50 38 74 70 50 102 26 70Z'/>"
)


def pip(shape: str, ink: str, left: float, top: float, size: float) -> str:
    return f"<path fill='{ink}' transform='translate({left} {top}) scale({size / 100})' d='{shape}'/>"


def face(card: Card, inks: dict[int, str] = TWO_COLOURS) -> str:
    """All that is printed on a card, but for a court's portrait."""
    if card is UNSEEN:
        return _BACK + pip(PIPS[SPADES], GOLD, 39, 58, 22)
    if card is JOKER:
        return _JESTER + pip(_STAR, "#27407c", 4, 8, 38)
    if card.is_bare:
        return _index(card, NO_SUIT_INK, "translate(10 11)") + _index(card, "#cfcabd", "translate(45 76) scale(1.4)")
    ink, shape = inks[card.suit], PIPS[card.suit]
    index = _index(card, ink, "translate(10 11)") + pip(shape, ink, 6, 55, 29)
    if card.rank in COURTS:
        return index
    if card.rank == ACE:
        ring = f"<circle cx='63' cy='104' r='30' fill='none' stroke='{GOLD}' stroke-width='2'/>"
        return index + ring + pip(shape, ink, 42, 83, 42)
    return index + pip(shape, ink, 38, 77, 55)


def _index(card: Card, ink: str, placed: str) -> str:
    return (
        f"<path fill='none' stroke='{ink}' stroke-width='6.6' stroke-linecap='round' stroke-linejoin='round'"
        f" transform='{placed}' d='{_INDEXES[rank_index(card.rank)]}'/>"
    )


def svg(drawing: str) -> str:
    return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {HEIGHT}'>{drawing}</svg>"
