"""The archives that the worker loads."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import segno

from generator.runtime.library import AT_START, FOR_QR_CODES, STAND_INS, chosen
from generator.tools import archive
from generator.tools.cache import cached_map
from generator.tools.errors import BuildError
from generator.tools.fetch import fetch
from generator.tools.folders import CORE, read_tree, write_tree
from generator.tools.packages import PYODIDE
from generator.tools.progress import say

HERE = Path(__file__).parent
SEGNO = Path(segno.__file__).parent
QR = HERE / "qr.py"
PYODIDES_BYTECODE = b"+\x0e\r\n"  # `importlib.util.MAGIC_NUMBER` in the pinned Pyodide
OLDEST_NODE = 18
KEEP_DOCSTRINGS, DROP_DOCSTRINGS = 0, 2


def archives() -> dict[str, bytes]:
    compiler = _find_compiler()
    if compiler is None:
        say("Without Node or Python 3.14 the browser's Python can't be precompiled, so it will start more slowly.")
    made = {}
    for name, make, sources in (("library", _library, ()), ("core", _core, (CORE, QR)), ("qr", _qr, (SEGNO,))):
        calls = [(compiler, PYODIDE.sha256)]
        [made[f"{name}.zip"]] = cached_map(make, calls, f"Packing the browser's {name}", (HERE, *sources))
    return made


def _library(compiler: str | None, _pin: str) -> bytes:
    return _packed(chosen(_standard_library(), AT_START) | STAND_INS, compiler, DROP_DOCSTRINGS)


def _core(compiler: str | None, _pin: str) -> bytes:
    return _packed(_package(CORE) | {"pokerrules/browser/qr.py": QR.read_bytes()}, compiler, KEEP_DOCSTRINGS)


def _qr(compiler: str | None, _pin: str) -> bytes:
    return _packed(chosen(_standard_library(), FOR_QR_CODES) | _package(SEGNO), compiler, DROP_DOCSTRINGS)


def _standard_library() -> dict[str, bytes]:
    return archive.unpack(fetch(PYODIDE)["python_stdlib.zip"])


def _package(folder: Path) -> dict[str, bytes]:
    return {f"{folder.name}/{path}": content for path, content in read_tree(folder).items()}


def _find_compiler() -> str | None:
    """Bytecode is for one version of Python: this one if it is the browser's, else Pyodide itself under Node."""
    if importlib.util.MAGIC_NUMBER == PYODIDES_BYTECODE:
        return "python"
    if node := shutil.which("node"):
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
        major = version.removeprefix("v").partition(".")[0]
        if major.isdecimal() and int(major) >= OLDEST_NODE:
            return "node"
    return None


def _packed(files: dict[str, bytes], compiler: str | None, optimize: int) -> bytes:
    if compiler is None:
        return archive.pack(files)
    with tempfile.TemporaryDirectory() as scratch:
        folder, pyodide = Path(scratch, "folder"), Path(scratch, "pyodide")
        write_tree(files, folder)
        if compiler == "node":
            write_tree(fetch(PYODIDE), pyodide)
            command = [shutil.which("node"), HERE / "compile_folder.mjs", pyodide]
        else:
            command = [sys.executable, "-P", HERE / "compile_folder.py"]
        arguments = [str(part) for part in (*command, folder, optimize)]
        done = subprocess.run(arguments, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "0"})
        if done.returncode:
            raise BuildError(f"Could not compile for the browser:\n{done.stderr.decode(errors='replace')[-1500:]}")
        return archive.pack(read_tree(folder))
