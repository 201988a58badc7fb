"""Building the whole site."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.measure import Figure, duration
from generator.book.assemble import assemble
from generator.tools.folders import CORE, DOCS, GENERATOR, MKDOCS_YML, cache_folder

COLD_TARGET = 180
REBUILD_TARGET = 10


def run() -> Iterator[Figure]:
    """In a copy of the sources, with the downloads at hand and nothing else cached."""
    assemble(only=["notices"])  # credits, and so fetches, every package
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for folder in (CORE, GENERATOR, DOCS):
            shutil.copytree(folder, copy / folder.name)
        shutil.copy(MKDOCS_YML, copy)
        shutil.copytree(cache_folder() / "assets", copy / "cache" / "assets")
        cold = _build(copy)
        yield Figure("A cold build", duration(cold), f"under {COLD_TARGET} s on two cores", cold < COLD_TARGET)
        with (copy / "docs" / "games" / "lowball.md").open("a") as prose:
            prose.write("\nOne more sentence.\n")
        again = _build(copy)
        yield Figure(
            "A rebuild after a change of prose", duration(again), f"under {REBUILD_TARGET} s", again < REBUILD_TARGET
        )


def _build(copy: Path) -> float:
    command = [sys.executable, "-m", "generator", "build", "--out", "site", "--only", ""]
    start = time.perf_counter()
    subprocess.run(command, cwd=copy, env=os.environ | {"POKERRULES_CACHE": "cache"}, check=True, capture_output=True)
    return time.perf_counter() - start
