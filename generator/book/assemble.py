"""The whole site, as files by path."""

import importlib
import pkgutil
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from generator import pages
from generator.book.finisher import Finisher
from generator.site.drafts import Unfinished, as_bytes, when_ready
from generator.site.editions import hashed
from generator.site.material import themed
from generator.site.nav import navigation
from generator.site.offline import offline_files
from generator.site.section import Content, NavEntry, Section, Site, stand_in
from generator.site.styles import style_sheet
from generator.tools import cache
from generator.tools.errors import BuildError
from generator.tools.folders import STATIC, cache_folder, check_writable, read_tree
from generator.tools.progress import say

# `~/` stands for the site's root. The backslash is there when the HTML is inside JSON. See also site.js.
ROOT_MARK = re.compile(rb'\b((?:href|src|action)=\\?")~/')
PICTURES = (".png", ".jpg", ".svg", ".webp")


class Manuscript(NamedTuple):
    """All that the sections and the written pages give, before it is laid out."""

    files: dict[str, bytes]
    unfinished: dict[str, Unfinished]
    entries: list[NavEntry]


def assemble(site_url: str | None = None, only: Sequence[str] = ()) -> dict[str, bytes]:
    """Build the site, or with `only` just the pages whose paths start with one of those prefixes."""
    written = manuscript(only)
    return bound(written, dict(Finisher(written.unfinished).finish()), site_url)


def manuscript(only: Sequence[str] = ()) -> Manuscript:
    check_writable(cache_folder(), "Name another folder for the cache in POKERRULES_CACHE.")
    modules = [
        importlib.import_module(f"{pages.__name__}.{found.name}") for found in pkgutil.iter_modules(pages.__path__)
    ]
    site = Site({name: call for module in modules for name, call in getattr(module, "CALLS", {}).items()}, only)
    say("Making the pages")
    sections = [module.build(site) for module in modules if hasattr(module, "build")]
    files = merged([written_pages(site), *sections, _static_files()])
    return Manuscript(
        {path: as_bytes(content) for path, content in files.items() if not isinstance(content, Unfinished)},
        {path: content for path, content in files.items() if isinstance(content, Unfinished)},
        [entry for section in sections for entry in section.nav],
    )


def bound(written: Manuscript, finished: Mapping[str, bytes], site_url: str | None = None) -> dict[str, bytes]:
    """The site as it is published, once what was unfinished is finished."""
    files = {**written.files, **finished}
    say(f"Laying out {sum(path.endswith('.md') for path in files)} pages")
    built = addressed(laid_out(files, written.entries, site_url))
    cache.prune()
    return built | offline_files(built)


def laid_out(files: Mapping[str, bytes], entries: Sequence[NavEntry], site_url: str | None = None) -> dict[str, bytes]:
    files = dict(sorted(files.items()))  # whatever the order that they were finished in
    markdown = {path: content.decode() for path, content in files.items() if path.endswith(".md")}
    return themed(files, navigation(markdown, entries), site_url)


def addressed(site: Mapping[str, bytes]) -> dict[str, bytes]:
    return {path: rooted(path, content) for path, content in hashed(site).items()}


def written_pages(site: Site) -> Section:
    """The pages and pictures of docs/ that no section claimed. The manual quotes template calls, so it runs none."""
    files: dict[str, Content] = {}
    for path, content in read_tree(site.docs).items():
        if path in site.claimed or path.startswith("snippets/"):
            continue
        if path.endswith(PICTURES):
            files[path] = content
        elif path.endswith(".md") and site.wants(path):
            text = site.claim(path)
            draft = partial(stand_in, text, "Every figure on this page is counted, and that takes a little while.")
            files[path] = text if path.startswith("manual/") else when_ready(partial(site.prose, path), draft)
    return Section(files)


def merged(sections: Sequence[Section]) -> dict[str, Content]:
    files: dict[str, Content] = {}
    for section in sections:
        for path, content in section.files.items():
            if path in files:
                raise BuildError(f"Two parts of the site both make {path}.")
            files[path] = content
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
