"""The shapes that a deal's diagram is drawn with."""

from dataclasses import dataclass
from typing import NamedTuple

from pokerrules.views.markup import Child, Html, join, tag

CARD_WIDTH, CARD_HEIGHT = 27, 38
PITCH, FAN = CARD_WIDTH + 2, 9  # from one card to the next: side by side, and overlapping
TEXT_SIZE = 13
A_BET = "A bet."
_HEART = "M0 7C-9 0-8-6-3.6-6C-1.6-6 0-4.6 0-3C0-4.6 1.6-6 3.6-6C8-6 9 0 0 7Z"


class Figure(NamedTuple):
    """A small picture, which stands in a line with others."""

    shapes: Child
    width: float
    caption: str
    spoken: str
    height: float = CARD_HEIGHT
    least_gap: float = 3


class Panel(NamedTuple):
    """A picture with a few sentences."""

    shapes: Child
    width: float
    height: float
    title: str
    words: str

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.words}"


class Heading(NamedTuple):
    """Over a new line of figures."""

    words: str

    @property
    def spoken(self) -> str:
        return self.words and f"{self.words}:"


@dataclass(frozen=True)
class Pen:
    """Draws in one palette. Every shape is placed by its top left corner."""

    ink: str
    back: str
    pattern: str
    face: str
    pip: str
    chip_colour: str
    edge: str

    def card(self, x: float, y: float, face: str, label: str = "") -> Html:
        """`face` is d, u or ? as in a deal, or - for an empty place."""
        if face == "-":
            return self.outline(x, y, CARD_WIDTH, CARD_HEIGHT)
        middle = CARD_WIDTH / 2, CARD_HEIGHT / 2
        mark: Child
        if face == "d":
            lattice = "M3.5 3.5h20v31h-20zM13.5 8l6.5 11-6.5 11L7 19zM13.5 14l3 5-3 5-3-5z"
            mark = tag("path", d=lattice, fill="none", stroke=self.pattern)
        elif face == "?":
            mark = [tag("path", d="M1 37V3Q1 1 3 1H26Z", fill=self.back), self._pip(18.5, 28, 0.75)]
        elif label:
            mark = self.text(middle[0], middle[1] + 6, label, self.edge, 18, bold=True)
        else:
            mark = self._pip(*middle)
        fill, stroke = (self.back, self.pattern) if face == "d" else (self.face, self.edge)
        body = tag("rect", width=CARD_WIDTH, height=CARD_HEIGHT, rx=3, fill=fill, stroke=stroke)
        return moved(x, y, body, mark)

    def cards(self, x: float, y: float, faces: str, pitch: float = PITCH) -> Html:
        return join(self.card(x + at * pitch, y, face) for at, face in enumerate(faces))

    def spot(self, x: float, y: float, number: int, mark: str) -> Html:
        """A table card. One that does something is tinted, and says what if one word will do."""
        if not mark:
            return self.card(x, y, "u", str(number))
        body = tag("rect", width=CARD_WIDTH, height=CARD_HEIGHT, rx=3, fill=self.chip_colour, stroke=self.edge)
        if " " in mark:
            return moved(x, y, body, self.text(13.5, 25, str(number), self.edge, 18, bold=True))

        word = tag("text", mark, x=2, y=33, fill=self.edge, textLength=23, lengthAdjust="spacingAndGlyphs")
        return moved(x, y, body, self.text(13.5, 18, str(number), self.edge, 18, bold=True), word)

    def token(self, x: float, y: float, width: float, filled: bool) -> Html:
        """A card too small for any detail."""
        look = {"fill": self.ink if filled else "none", "stroke_opacity": None if filled else 0.45}
        box = {"x": x, "y": y, "width": max(width, 1), "height": max(width, 1) * 1.35}
        return tag("rect", rx=1.2, stroke=self.ink, **{key: round(each, 1) for key, each in box.items()}, **look)

    def cross(self, x: float, y: float) -> Html:
        """Over a card that is thrown away."""
        path = f"M{x + 5} {y + 9}l17 20m0 -20l-17 20"
        strokes = ((self.face, 6), (self.edge, 2.6))
        return join(
            tag("path", d=path, stroke=ink, stroke_width=width, stroke_linecap="round") for ink, width in strokes
        )

    def turning(self, middle: float, bottom: float) -> Html:
        """An arrow that bends over the foot of some cards."""
        path = f"M{middle - 9} {bottom - 9}q9 9 18 0m-5.5 0h5.5v5.5"
        return tag("path", d=path, fill="none", stroke=self.edge, stroke_width=1.6, stroke_linecap="round")

    def forehead(self, x: float, y: float) -> Html:
        head = tag("circle", cx=13.5, cy=25, r=12.5, fill="none", stroke=self.ink, stroke_width=1.6)
        features = self.line("M8.5 25v1m10 -1v1M8.5 31q5 3.5 10 0")
        card = tag("g", self.card(0, 0, "u"), transform="translate(6.2 0) scale(.54)")
        return moved(x, y, head, features, card)

    def chip(self, x: float, y: float) -> Html:
        rim = tag(
            "circle", cx=9, cy=9, r=7.3, fill="none", stroke=self.edge, stroke_width=2.4, stroke_dasharray="2.5 5.14"
        )
        disc = tag("circle", cx=9, cy=9, r=8.7, fill=self.chip_colour, stroke=self.edge, stroke_width=0.7)
        return moved(x, y, disc, rim, tag("circle", cx=9, cy=9, r=4, fill="none", stroke=self.edge, stroke_width=0.7))

    def arrow(self, x: float, y: float, length: float) -> Html:
        """Level, from its tail; a negative length points left."""
        barb = -5 if length > 0 else 5
        return self.line(f"M{x} {y}h{length}m{barb} -4l{-barb} 4l{barb} 4")

    def line(self, path: str) -> Html:
        return tag("path", d=path, fill="none", stroke=self.ink, stroke_width=1.6, stroke_linecap="round")

    def outline(self, x: float, y: float, width: float, height: float) -> Html:
        return tag(
            "rect", x=x, y=y, width=width, height=height, rx=4, fill="none", stroke=self.ink, stroke_dasharray="3 3"
        )

    def text(
        self, x: float, y: float, words: str, fill: str = "", size: int = 0, bold: bool = False, centred: bool = True
    ) -> Html:
        look = {"font_size": size or None, "font_weight": 600 if bold else None}
        return tag("text", words, x=x, y=y, fill=fill or self.ink, text_anchor="middle" if centred else None, **look)

    def _pip(self, x: float, y: float, scale: float = 1) -> Html:
        return tag("path", d=_HEART, fill=self.pip, transform=f"translate({x} {y}) scale({scale})")


def moved(x: float, y: float, *shapes: Child) -> Html:
    return tag("g", shapes, transform=f"translate({x:g} {y:g})")


ON_FELT = Pen("currentColor", "#8a1c26", "#f0cfc0", "#fffdf6", "#c4162a", "#e9bb4f", "#2a1e03")
ON_PAPER = Pen("#000", "#555", "#fff", "#fff", "#000", "#ddd", "#000")
