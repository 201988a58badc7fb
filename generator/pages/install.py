"""What a phone needs to put the book on its home screen: a manifest and icons."""

import json

import typst

from generator.look.pack import emblem
from generator.site.section import Section, Site

FELT, PAPER = "#10382b", "#f8f1e1"
ICON_SIZES = (180, 192, 512)  # the first is Apple's

# A phone cuts an icon to its own shape, so the emblem stands clear of the edges.
ICON = f"""
#set page(width: 72pt, height: 72pt, margin: 12pt, fill: rgb("{FELT}"))
#image(bytes(sys.inputs.emblem), width: 100%)
"""


def build(site: Site) -> Section:
    icons = {size: f"icons/{size}.png" for size in ICON_SIZES}
    manifest = {
        "name": site.name,
        "short_name": site.name,
        "start_url": "./",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": PAPER,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size, path in icons.items()
        ],
        "shortcuts": [{"name": "Settle a hand", "url": "table/"}, {"name": "Find a game", "url": "games/"}],
    }
    files = {path: _icon(size) for size, path in icons.items()}
    return Section({**files, "manifest.webmanifest": json.dumps(manifest, indent=2)})


def _icon(pixels: int) -> bytes:
    inputs = {"emblem": emblem()}
    png = typst.compile(ICON.encode(), format="png", ppi=pixels, sys_inputs=inputs, ignore_system_fonts=True)
    assert isinstance(png, bytes)  # one page gives one picture
    return png
