"""The fonts and card art that every page uses."""

from generator.look.pack import art_files
from generator.site.section import Section, Site
from generator.tools.fetch import fetch
from generator.tools.packages import ALEGREYA, SOURCE_SANS


def build(site: Site) -> Section:
    files: dict[str, str | bytes] = {f"assets/art/{name}": text for name, text in art_files().items()}
    for font in (ALEGREYA, SOURCE_SANS):
        fetched = fetch(font)
        files |= {f"assets/fonts/{path.removeprefix('files/')}": fetched[path] for path in font.files}
    return Section(files)
