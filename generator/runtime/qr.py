"""QR codes. The browser gets this file, with segno, as the module of its `qr.svg` call."""

from html import escape

import segno

from pokerrules.basics.errors import PokerError

QUIET_ZONE = 4  # the white margin that the standard asks for, in squares


def svg(text: str, label: str = "QR code") -> str:
    """Black on white whatever the page's colours, and as wide as its container."""
    try:
        code = segno.make_qr(text.encode(errors="replace"), error="L", mode="byte")
    except segno.DataOverflowError:
        raise PokerError("limit", "That link is too long for a QR code. Send the link itself, or shorten it.") from None
    picture = code.svg_inline(border=QUIET_ZONE, dark="#000", light="#fff", omitsize=True, svgclass="qr")
    attributes = f'xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(label)}"'
    return str(picture).replace("<svg ", f'<svg {attributes} shape-rendering="crispEdges" ', 1)
