"""Where the generator's inputs and caches are, in a checkout or installed."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import platformdirs

from generator.tools.errors import BuildError

GENERATOR = Path(__file__).parents[1]
CORE = GENERATOR.with_name("pokerrules")
GAMES = CORE / "games" / "data"
TEMPLATES = GENERATOR / "templates"
STATIC = GENERATOR / "static"

# A wheel carries docs/ and mkdocs.yml inside the package; a checkout has them beside it.
_HOME = GENERATOR if (GENERATOR / "mkdocs.yml").exists() else GENERATOR.parent
DOCS = _HOME / "docs"
MKDOCS_YML = _HOME / "mkdocs.yml"


def cache_folder() -> Path:
    return Path(os.environ.get("POKERRULES_CACHE") or platformdirs.user_cache_dir("pokerrules", appauthor=False))


def check_writable(folder: Path, advice: str) -> None:
    """Find out before a build's minutes of work, and not after them."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryDirectory(prefix=".writing-", dir=folder).cleanup()
    except OSError as error:
        raise BuildError(f"Could not write in {folder} ({error.strerror}). {advice}") from error


def read_tree(folder: Path) -> dict[str, bytes]:
    """The files under a folder by relative path, in the same order everywhere, without hidden files or bytecode."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: paths[name].read_bytes()
        for name in sorted(paths)
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }


def write_tree(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that a reader, or a failure, finds the old content or the new and never a part.

    A link still leads to it, and it keeps its permissions.
    """
    path = followed(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".writing-", dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def followed(path: Path) -> Path:
    """Where a path leads through any links, whether or not something is there yet. A loop of links is an OSError."""
    with suppress(FileNotFoundError, NotADirectoryError):
        path.stat()
    return path.resolve()
