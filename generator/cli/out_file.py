"""The file that --out names: writing it loses nothing but an earlier sheet."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from generator.tools.errors import BuildError
from generator.tools.folders import write_whole
from pokerrules.basics.words import printable


def check_replaceable(out: Path, sources: Mapping[str, str]) -> None:
    """`sources` are the files that the sheet is made from, each with what it holds."""
    name = printable(str(out))
    if out.is_dir():
        raise BuildError(f"{name} is a folder: give --out the name of a file, such as sheet.pdf.")
    if not out.is_file() or _is_standard_output(out):
        return
    for source, holds in sources.items():
        if out.samefile(source):
            raise BuildError(f"{name} holds {holds}: give --out another name, such as sheet.pdf.")
    if not os.access(out, os.W_OK):
        raise BuildError(f"{name} is read-only: give --out another name.")
    with out.open("rb") as file:
        if out.suffix.lower() != ".pdf" and file.read(4) not in (b"", b"%PDF"):
            raise BuildError(f"{name} is not a PDF, and would be lost: give --out another name, such as sheet.pdf.")


def write_pdf(out: Path, document: bytes) -> None:
    if _is_standard_output(out):  # where a word of ours would spoil it
        sys.stdout.buffer.write(document)
        return
    name = printable(str(out))
    try:
        if out.exists() and not out.is_file():
            out.write_bytes(document)  # a pipe or a device
        else:
            write_whole(out, document)
    except OSError as error:
        raise BuildError(f"Could not write {name} ({error.strerror}). Any earlier file there is untouched.") from error
    print(f"Wrote {name}")


def _is_standard_output(path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False
