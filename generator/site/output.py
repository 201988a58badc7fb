"""Writing the site to a folder without losing anything that was there."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from generator.tools.errors import BuildError
from generator.tools.folders import write_tree

# Lists every file that the build wrote: the proof that a folder is ours to replace.
RECORD = ".pokerrules-site"
# What a file manager leaves in any folder that it shows.
LITTER = {".DS_Store", "Thumbs.db"}


def check_replaceable(out: Path) -> None:
    """Refuse a folder that holds anything that a build did not put there."""
    if not out.exists():
        return
    if not out.is_dir():
        raise BuildError(f"{out} is a file. Give --out a new or empty folder.")
    if out.resolve() == Path.cwd().resolve():
        raise BuildError(f"The site replaces its folder, so it can't be built in {out.resolve()} from inside it.")
    record = out / RECORD
    ours = {RECORD, *record.read_text("utf-8", "replace").splitlines()} if record.is_file() else set()
    for path in out.rglob("*"):
        name = path.relative_to(out).as_posix()
        is_folder = path.is_dir() and not path.is_symlink()
        is_file = path.is_file() and not path.is_symlink()  # a build makes no link or pipe, whatever its name
        if not (is_file and (name in ours or path.name in LITTER)) and not (is_folder and ours):
            raise BuildError(
                f"{out} holds {name}, which pokerrules did not make. Move it, or give --out a new or empty folder."
            )


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    """Write beside `out`, then swap the folders, so that a failure leaves the earlier site whole."""
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-building-", dir=out.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        write_tree({**files, RECORD: "\n".join(sorted(files)).encode()}, new)
        check_replaceable(out)
        try:
            if out.exists():
                shutil.copymode(out, new)
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)
