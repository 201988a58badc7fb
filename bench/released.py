"""The released code, unpacked from git, so that one run can time it beside today's."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.book.assemble import assemble
from generator.tools.folders import cache_folder

COMMIT = "e4717dd"
CHECKOUT = Path(__file__).parents[1]
_FETCH = """
from generator import packages
from generator.fetch import Package, fetch
[fetch(each) for each in vars(packages).values() if isinstance(each, Package)]
"""


@contextmanager
def released() -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", COMMIT], cwd=CHECKOUT, capture_output=True, check=False)
    if archive.returncode:
        sys.exit(f"This section compares with commit {COMMIT}, so it needs a clone with the project's history.")
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in files:
            if content := files.extractfile(member):
                path = Path(folder, member.name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())
        yield Path(folder)


def with_downloads(old: Path) -> Path:
    """A cache in the released code's folder, with its downloads and today's, and no results."""
    assemble(only=["notices"])  # credits, and so fetches, every package
    shutil.copytree(cache_folder() / "assets", old / "cache" / "assets")
    python_in(old, "-c", _FETCH, POKERRULES_CACHE="cache")
    return old / "cache"


def python_in(folder: Path, *arguments: str, given: str = "", **environment: str) -> str:
    """What Python prints, with that folder's packages in place of the installed ones."""
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)} | environment,
        input=given,
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
