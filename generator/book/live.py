"""What `serve` runs: a draft of the book at once, each page as it is finished, and at last the book as it is built."""

import threading

from generator.book.assemble import Manuscript, addressed, bound, laid_out
from generator.book.finisher import Finisher
from generator.site import offline
from generator.site.drafts import as_bytes
from generator.site.editions import ASSETS
from generator.site.section import front_matter, page, stand_in
from generator.site.server import Server
from generator.tools.folders import TEMPLATES

WHEN_FINISHED = "finished"  # the query by which a draft waits, as in generator/templates/draft.html
NOT_KEPT_YET = "The book can be kept as soon as all of it is made, which takes a few minutes the first time."
PATIENCE = 2  # seconds that a reader would sooner wait for a finished page than be shown its draft


class LiveBook(Server):
    """A draft is never stored: the browser is told not to, and there is no service worker until the end."""

    def __init__(self, port: int) -> None:
        super().__init__({}, port)
        self.is_draft = False
        self._made: dict[str, bytes] = {}
        self._progress = threading.Condition()
        self._press = threading.Lock()  # MkDocs lays out one book at a time

    def begin(self, written: Manuscript) -> None:
        self._written = written
        # The browser's rules come first: until they are compiled, they are slow to start.
        self._finisher = Finisher(
            dict(sorted(written.unfinished.items(), key=lambda item: not item[0].startswith(ASSETS)))
        )
        if not written.unfinished:
            self.files = bound(written, {})
            return
        self.is_draft, self.headers = True, {"Cache-Control": "no-store"}
        drafts = {path: as_bytes(each.draft()) for path, each in written.unfinished.items() if each.draft}
        if offline.PAGE in written.files:
            drafts[offline.PAGE] = stand_in(written.files[offline.PAGE].decode(), NOT_KEPT_YET).encode()
        sources = written.files | drafts
        self._titles = {path: _title_page(text) for path, text in sources.items() if path.endswith(".md")}
        self._draft_pages = {_address(path): path for path in drafts if path.endswith(".md")}
        self._draft_assets = [path for path in drafts if path.startswith(ASSETS)]
        self._laid_out = laid_out(sources, written.entries)
        note = (TEMPLATES / "draft.html").read_bytes()
        for address in self._draft_pages:
            self._laid_out[address] = self._laid_out[address].replace(b"</head>", note + b"</head>", 1)
        self.files = addressed(self._laid_out)

    def finish(self) -> None:
        for path, content in self._finisher.finish():
            with self._progress:
                self._made[path] = content
                self._progress.notify_all()
        with self._press:
            # A page that is open still needs the files of its own edition.
            self.files = {**self.files, **bound(self._written, self._made)}
            with self._progress:
                self.is_draft, self.headers = False, {}
                self._progress.notify_all()

    def answer(self, path: str, query: str) -> bytes | None:
        if self.is_draft and path.endswith(".html"):
            if source := self._draft_pages.get(path):
                self._finisher.hurry(source)
                if query == WHEN_FINISHED:
                    self._wait_for(source)
            self._catch_up(path, -1 if query == WHEN_FINISHED else PATIENCE)
        elif self.is_draft and path in self._written.unfinished and not path.endswith(".md"):
            self._finisher.hurry(path)
            self._wait_for(path)
            return self._made[path]
        return self.files.get(path)

    def _wait_for(self, path: str) -> None:
        with self._progress:
            self._progress.wait_for(lambda: path in self._made or not self.is_draft)

    def _catch_up(self, address: str, patience: float) -> None:
        """Put that page, and the browser's compiled rules, in the place of their drafts if they have been made."""
        if not any(self._behind(address)) or not self._press.acquire(timeout=patience):
            return
        try:
            source, assets = self._behind(address)
            if source:
                alone = laid_out(self._titles | {source: self._made[source]}, self._written.entries)
                self._laid_out[address] = alone[address]
            if source or assets:
                self._laid_out |= {path: self._made[path] for path in assets}
                self.files = {**self.files, **addressed(self._laid_out)}
                self._draft_assets = [path for path in self._draft_assets if path not in assets]
            if source:
                del self._draft_pages[address]
        finally:
            self._press.release()

    def _behind(self, address: str) -> tuple[str | None, list[str]]:
        if not self.is_draft:
            return None, []
        source, assets = self._draft_pages.get(address), self._draft_assets
        return source if source in self._made else None, assets if all(path in self._made for path in assets) else []


def _address(source: str) -> str:
    return source.removesuffix(".md").removesuffix("/index") + "/index.html" if source != "index.md" else "index.html"


def _title_page(text: bytes) -> bytes:
    """All of a page that the frames of the others show."""
    return page("", **front_matter(text.decode())).encode()
