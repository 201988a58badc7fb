"""Building the whole site, beside the released code's cold build."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from bench.measure import Figure, duration
from bench.released import COMMIT, released, with_downloads
from generator.tools.folders import CORE, DOCS, GENERATOR, MKDOCS_YML, cache_folder

READABLE_TARGET = 1 / 5
COLD_TARGET = 1.25
OPENED = "games/follow-the-queen/"


def run() -> Iterator[Figure]:
    """In copies of the sources, with the downloads at hand and nothing else cached."""
    with released() as old:
        with_downloads(old)
        before = _build(old)
    yield Figure(f"A cold build at {COMMIT}", duration(before))

    def beside(what: str, seconds: float, target: float | None = None) -> Figure:
        measured = f"{duration(seconds)}, {seconds / before:.2f} of that"
        if target is None:
            return Figure(what, measured)
        return Figure(what, measured, f"at most {target:.2f}", seconds / before <= target)

    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for folder in (CORE, GENERATOR, DOCS):
            shutil.copytree(folder, copy / folder.name)
        shutil.copy(MKDOCS_YML, copy)
        shutil.copytree(cache_folder() / "assets", copy / "cache" / "assets")
        readable, opened = _serve(copy)
        yield beside("A cold `serve`, until the book can be read", readable, READABLE_TARGET)
        yield beside("A game's page, opened at once, until it is whole", opened)
        shutil.rmtree(copy / "cache" / "results")
        yield beside("A cold build", _build(copy), COLD_TARGET)
        for what, path, more in (
            ("prose", "docs/games/lowball.md", "\nOne more sentence.\n"),
            ("data", "pokerrules/games/data/criss-cross.toml", "\n# One more remark.\n"),
        ):
            with (copy / path).open("a") as file:
                file.write(more)
            yield beside(f"A rebuild after a change to one game's {what}", _build(copy))


def _start(copy: Path, *arguments: str) -> subprocess.Popen[str]:
    environment = os.environ | {"PYTHONPATH": str(copy), "POKERRULES_CACHE": "cache", "POKERRULES_ONLY": ""}
    command = [sys.executable, "-m", "generator", *arguments]
    return subprocess.Popen(
        command, cwd=copy, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def _build(copy: Path) -> float:
    start = time.perf_counter()
    with _start(copy, "build", "--out", "site") as building:
        _, complaint = building.communicate()
    if building.returncode:
        sys.exit(complaint)
    return time.perf_counter() - start


def _serve(copy: Path) -> tuple[float, float]:
    """Seconds until a game's page is served, and from then until its deals and puzzles are."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    start = time.perf_counter()
    with _start(copy, "serve", "--port", "0") as serving:
        assert serving.stdout and serving.stderr
        try:
            addresses = [word for word in serving.stdout.readline().split() if word.startswith("http")]
            if not addresses:
                sys.exit(serving.stderr.read())
            direct.open(addresses[0] + OPENED).read()
            readable = time.perf_counter()
            direct.open(f"{addresses[0]}{OPENED}?finished").read()
            return readable - start, time.perf_counter() - readable
        finally:
            serving.terminate()
            serving.communicate()  # until its workers have gone too
