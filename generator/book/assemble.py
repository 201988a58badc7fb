"""The whole site, as files by path."""

import importlib
import pkgutil
import re
from collections.abc import Sequence

from generator import pages
from generator.site.editions import hashed
from generator.site.material import themed
from generator.site.nav import navigation
from generator.site.offline import offline_files
from generator.site.section import Section, Site
from generator.site.styles import style_sheet
from generator.tools import cache
from generator.tools.errors import BuildError
from generator.tools.folders import STATIC, cache_folder, check_writable, read_tree
from generator.tools.progress import say

# `~/` stands for the site's root. The backslash is there when the HTML is inside JSON. See also site.js.
ROOT_MARK = re.compile(rb'\b((?:href|src|action)=\\?")~/')
PICTURES = (".png", ".jpg", ".svg", ".webp")


def assemble(site_url: str | None = None, only: Sequence[str] = ()) -> dict[str, bytes]:
    """Build the site, or with `only` just the pages whose paths start with one of those prefixes."""
    check_writable(cache_folder(), "Name another folder for the cache in POKERRULES_CACHE.")
    modules = [
        importlib.import_module(f"{pages.__name__}.{found.name}") for found in pkgutil.iter_modules(pages.__path__)
    ]
    site = Site({name: call for module in modules for name, call in getattr(module, "CALLS", {}).items()}, only)
    say("Making the pages")
    sections = [module.build(site) for module in modules if hasattr(module, "build")]
    sections += [written_pages(site), _static_files()]
    files = merged(sections)
    markdown = {path: content.decode() for path, content in files.items() if path.endswith(".md")}
    nav = navigation(markdown, (entry for section in sections for entry in section.nav))
    say(f"Laying out {len(markdown)} pages")
    built = {path: rooted(path, content) for path, content in hashed(themed(files, nav, site_url)).items()}
    cache.prune()
    return built | offline_files(built)


def written_pages(site: Site) -> Section:
    """The pages and pictures of docs/ that no section claimed. The manual quotes template calls, so it runs none."""
    files: dict[str, str | bytes] = {}
    for path, content in read_tree(site.docs).items():
        if path in site.claimed or path.startswith("snippets/"):
            continue
        if path.endswith(PICTURES):
            files[path] = content
        elif path.endswith(".md") and site.wants(path):
            files[path] = site.claim(path) if path.startswith("manual/") else site.prose(path)
    return Section(files)


def merged(sections: Sequence[Section]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for section in sections:
        for path, content in section.files.items():
            if path in files:
                raise BuildError(f"Two parts of the site both make {path}.")
            files[path] = content.encode() if isinstance(content, str) else content
    return files


def rooted(path: str, content: bytes) -> bytes:
    """Make a page's `~/` addresses relative, so that the site works under any sub-path."""
    if not path.endswith(".html"):
        return content
    return ROOT_MARK.sub(rb"\1" + (b"../" * path.count("/") or b"./"), content)


def _static_files() -> Section:
    """generator/static/ is served as assets/, with its style sheets joined in order of name."""
    files = read_tree(STATIC)
    styles = [files.pop(path) for path in list(files) if path.startswith("css/") and path.endswith(".css")]
    files["css/site.css"] = style_sheet(styles)
    return Section({f"assets/{path}": content for path, content in files.items()})
