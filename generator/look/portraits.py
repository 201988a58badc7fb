"""Court portraits, cut from the traditional pattern: one eye, a moustache and facing left are all rules."""

from xml.etree import ElementTree

from generator.look.faces import BLACK, GOLD, RED, WINDOW
from generator.look.outlines import cropped

_PATH = "{http://www.w3.org/2000/svg}path"
_INKS = {"#131f67": "#27407c", "#e2cf00": "#e6b63c", "#d40000": RED, "#000": BLACK}
_TOP, _WIDTH = 29, 68  # of the cut, in the source's units
_ZOOM = 4
# Where the cut starts, so that each face is in the middle of it.
_LEFT = {"Kc": 79, "Kd": 81, "Kh": 80, "Ks": 84, "Qc": 88, "Qd": 82, "Qh": 83, "Qs": 101}
_LEFT |= {"Jc": 88, "Jd": 80, "Jh": 79, "Js": 87}


def portrait(court: str, source: str) -> str:
    """The head and shoulders from a court's source file, placed in the card's window."""
    left, top, width, height = WINDOW
    root = ElementTree.fromstring(source)
    corner, size = complex(_LEFT[court], _TOP), complex(_WIDTH, _WIDTH * height / width)
    layers = "".join(
        f"<path fill='{_INKS[layer.get('fill', root.get('fill', '#000')).lower()]}'"
        f" d='{cropped(layer.attrib['d'], corner, size, _ZOOM)}'/>"
        for layer in root.iter(_PATH)
        if "id" not in layer.attrib
    )
    frame = (
        f"<rect x='{left}' y='{top}' width='{width}' height='{height}' fill='none' stroke='{GOLD}' stroke-width='1.4'/>"
    )
    return f"<g transform='translate({left} {top}) scale({width / _WIDTH / _ZOOM:.5f})'>{layers}</g>{frame}"
