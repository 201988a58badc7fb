"""The archives that the worker loads."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import segno

from generator.runtime.library import AT_START, FOR_QR_CODES, STAND_INS, chosen
from generator.tools import archive
from generator.tools.cache import cached
from generator.tools.errors import BuildError
from generator.tools.fetch import fetch
from generator.tools.folders import CORE, read_tree, write_tree
from generator.tools.packages import PYODIDE
from generator.tools.progress import say

HERE = Path(__file__).parent
SEGNO = Path(segno.__file__).parent
QR = HERE / "qr.py"
COMPILERS = (HERE / "compile_folder.mjs", HERE / "compile_folder.py")
PYODIDES_BYTECODE = b"+\x0e\r\n"  # `importlib.util.MAGIC_NUMBER` in the pinned Pyodide
OLDEST_NODE = 18
KEEP_DOCSTRINGS, DROP_DOCSTRINGS = 0, 2


class Archive(NamedTuple):
    compiled: Callable[[], bytes]  # slow to make
    as_source: Callable[[], bytes]  # slow to start


def archives() -> dict[str, Archive]:
    compiler = _find_compiler()
    if compiler is None:
        say("With neither Node nor pyodide-build on Python 3.14, the browser gets source and will start more slowly.")

    def compiled(make: Callable[[str | None, str], bytes], *sources: Path) -> bytes:
        label = "Compiling for the browser"
        return cached(make, compiler, PYODIDE.sha256, label=label, depends=(*COMPILERS, *sources))

    code = [CORE / path for path in read_tree(CORE) if path.endswith(".py")]
    return {
        "library.zip": Archive(lambda: compiled(_library), lambda: _library(None, "")),
        "core.zip": Archive(lambda: _with_data(compiled(_core, QR, *code)), lambda: _with_data(_core(None, ""))),
        "qr.zip": Archive(lambda: compiled(_qr, SEGNO), lambda: _qr(None, "")),
    }


def _library(compiler: str | None, _pin: str) -> bytes:
    return _packed(chosen(_standard_library(), AT_START) | STAND_INS, compiler, DROP_DOCSTRINGS)


def _core(compiler: str | None, _pin: str) -> bytes:
    code = {path: content for path, content in _package(CORE).items() if path.endswith(".py")}
    return _packed(code | {"pokerrules/browser/qr.py": QR.read_bytes()}, compiler, KEEP_DOCSTRINGS)


def _with_data(core: bytes) -> bytes:
    """The games go in last, so that editing one compiles nothing."""
    data = {path: content for path, content in _package(CORE).items() if not path.endswith(".py")}
    return archive.pack(archive.unpack(core) | data)


def _qr(compiler: str | None, _pin: str) -> bytes:
    return _packed(chosen(_standard_library(), FOR_QR_CODES) | _package(SEGNO), compiler, DROP_DOCSTRINGS)


def _standard_library() -> dict[str, bytes]:
    return archive.unpack(fetch(PYODIDE)["python_stdlib.zip"])


def _package(folder: Path) -> dict[str, bytes]:
    return {f"{folder.name}/{path}": content for path, content in read_tree(folder).items()}


def _find_compiler() -> str | None:
    """Bytecode is for one version of Python: pyodide-build makes this one's, and under Node Pyodide makes its own."""
    if importlib.util.MAGIC_NUMBER == PYODIDES_BYTECODE and importlib.util.find_spec("pyodide_build"):
        return "pyodide-build"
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
        compiled = _by_node if compiler == "node" else _by_pyodide_build
        return archive.pack(compiled(files, optimize, Path(scratch)))


def _by_pyodide_build(files: dict[str, bytes], optimize: int, scratch: Path) -> dict[str, bytes]:
    packed = scratch / "files.zip"
    packed.write_bytes(archive.pack(files))
    # It has no flag for either. Any fixed date makes Python stamp bytecode with its source's hash, and not the time.
    settings = {"PYTHONOPTIMIZE": str(optimize), "SOURCE_DATE_EPOCH": "1000000000"}
    _run(sys.executable, "-P", "-m", "pyodide_cli", "py-compile", "--silent", packed, **settings)
    return archive.unpack(packed.read_bytes())


def _by_node(files: dict[str, bytes], optimize: int, scratch: Path) -> dict[str, bytes]:
    folder, pyodide = scratch / "folder", scratch / "pyodide"
    write_tree(files, folder)
    write_tree(fetch(PYODIDE), pyodide)
    _run(shutil.which("node"), HERE / "compile_folder.mjs", pyodide, folder, optimize)
    return read_tree(folder)


def _run(*command: object, **settings: str) -> None:
    environment = os.environ | {"PYTHONHASHSEED": "0", **settings}
    done = subprocess.run([str(part) for part in command], capture_output=True, env=environment)
    if done.returncode:
        raise BuildError(f"Could not compile for the browser:\n{done.stderr.decode(errors='replace')[-1500:]}")
