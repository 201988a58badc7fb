"""A static host on loopback, for `serve`, the tests and the benchmark."""

import contextlib
import mimetypes
import sys
import threading
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from generator.tools.errors import BuildError

# Browsers insist on these, and the system's own table may have them wrong or lack them.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Server(ThreadingHTTPServer):
    """Serves `files` under `prefix`. Port 0 takes any free port."""

    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use

    def __init__(self, files: Mapping[str, bytes], port: int = 0, prefix: str = "/") -> None:
        self.files = files
        self.prefix = prefix
        self.headers: Mapping[str, str] = {}
        try:
            super().__init__(("127.0.0.1", port), Handler)
        except OSError as error:
            raise BuildError(f"Port {port} can't be used ({error.strerror}). Choose another with --port.") from error

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    @contextlib.contextmanager
    def in_the_background(self) -> Iterator[None]:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()

    def answer(self, path: str, query: str) -> bytes | None:
        try:
            return self.files[path]
        except KeyError:
            return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may leave in mid-download
            super().handle_error(request, client_address)


@contextlib.contextmanager
def serving(files: Mapping[str, bytes], prefix: str = "/") -> Iterator[Server]:
    """A server on a free port, in the background."""
    with Server(files, prefix=prefix) as server, server.in_the_background():
        yield server


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        files, asked = self.server.files, urlsplit(self.path)
        standing = self.server.headers  # as they were before the answer was chosen
        address = asked.path
        path = unquote(address).removeprefix(self.server.prefix)
        if address.endswith("/"):
            path += "index.html"
        if (content := self.server.answer(path, asked.query)) is not None:
            self.send(HTTPStatus.OK, path, content, **standing)
        elif f"{path}/index.html" in files:
            self.send(HTTPStatus.FOUND, "index.html", b"", Location=asked._replace(path=f"{address}/").geturl())
        else:
            self.send(HTTPStatus.NOT_FOUND, "404.html", files.get("404.html", b"Not found"))

    do_HEAD = do_GET

    def send(self, status: HTTPStatus, path: str, content: bytes, **headers: str) -> None:
        kind = TYPES.get(PurePosixPath(path).suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": str(len(content)), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for every request would bury the address."""
