"""The one module that knows MkDocs and its Material theme: Markdown and a nav in, themed pages out."""

import re
import tempfile
from collections.abc import Callable, Mapping, Sequence
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from generator.site.folds import folded
from generator.site.section import NavEntry
from generator.tools.cache import remembered
from generator.tools.errors import BuildError
from generator.tools.fetch import digest
from generator.tools.folders import GENERATOR, MKDOCS_YML, read_tree

# The frame in generator/theme/ loads none of these or has them inline, and the zipped sitemap is dated.
UNUSED = re.compile(r"\.map$|^assets/(javascripts/|images/|stylesheets/palette)|^sitemap\.xml\.gz$|^catch-up\.js$")

# What turning Markdown into HTML depends on, and what it leaves on a page.
CONVERTERS = ("markdown", "mkdocs", "mkdocs-material", "pygments", "pymdown-extensions")
CONVERTED = ("content", "toc", "_title_from_render", "present_anchor_ids")
LINK_TARGET = re.compile(r"\](?:\([^)]*|:.*)")


class _Pages(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    """Hands MkDocs our files in place of a docs folder."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for path, content in self.files.items():
            if themes_own := files.get_file_from_path(path):
                files.remove(themes_own)
            files.append(File.generated(config, path, content=content))
        return files

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return folded(html)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        scripts = (f'<script type="module" src="~/assets/js/{name}"></script>' for name in page.meta.get("scripts", ()))
        return output.replace("</body>", "".join(scripts) + "</body>")


class _Memory(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    """Most of MkDocs' time goes on converting and indexing pages, so an unchanged page is spared both."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        versions = [metadata.version(name) for name in CONVERTERS]
        self.setting = [versions, digest({"code": Path(__file__).read_bytes(), "config": MKDOCS_YML.read_bytes()})]
        self.names = {path: PurePosixPath(path).name for path in sorted(files)}

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> Page:
        def convert() -> dict[str, Any]:
            Page.render(page, config, files)
            return {name: getattr(page, name) for name in CONVERTED}

        vars(page)["render"] = lambda *_: vars(page).update(self._recall("convert", page, convert))
        return page

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        index = vars(config.plugins["material/search"])["search_index"]

        def entries(page: Page) -> Any:
            alone = type(index)(**index.config)
            alone.add_entry_from_context(page)
            return alone.entries

        index.add_entry_from_context = lambda page: index.entries.extend(
            self._recall("index", page, lambda: entries(page))
        )

    def _recall(self, job: str, page: Page, compute: Callable[[], Any]) -> Any:
        path = page.file.src_uri
        # A link to a file is converted only if that file exists.
        targets = " ".join(LINK_TARGET.findall(self.files[path].decode()))
        linked = [each for each, name in self.names.items() if name in targets]
        return remembered([job, self.setting, str(page.title), linked, digest({path: self.files[path]})], compute)


def themed(files: Mapping[str, bytes], nav: Sequence[NavEntry], site_url: str | None) -> dict[str, bytes]:
    """The files of the site, with each Markdown page made into HTML and the theme's own files added."""
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as out:
        try:
            config = load_config(str(MKDOCS_YML), docs_dir=empty, site_dir=out, site_url=site_url, nav=_nav(nav))
            config.theme.dirs.insert(0, str(GENERATOR / "theme"))
            config.plugins["pokerrules"] = _Pages(files)
            config.plugins["pokerrules/memory"] = _Memory(files)
            config.plugins.on_startup(command="build", dirty=False)
            build(config)
        except MkDocsException as error:
            raise BuildError(f"MkDocs stopped: {error.message}") from error
        built = read_tree(Path(out))
    if site_url is None:
        del built["sitemap.xml"]  # which holds whole addresses, or nothing
    return {path: content for path, content in built.items() if not UNUSED.search(path)}


def _nav(entries: Sequence[NavEntry]) -> list[Any]:
    return [
        entry if isinstance(entry, str) else {entry[0]: entry[1] if isinstance(entry[1], str) else _nav(entry[1])}
        for entry in entries
    ]
