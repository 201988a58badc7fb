"""Which parts of the standard library go where. A module left off these lists still works: it costs the
browser a download of the whole library, which a test notices."""

from collections.abc import Mapping
from fnmatch import fnmatchcase

# What Pyodide imports as it starts.
PYODIDES = """
    __future__ _colorize _opcode_metadata _py_warnings _pyodide _weakrefset annotationlib ast bisect bz2 codeop
    collections compression contextlib copy copyreg dataclasses dis enum fnmatch functools glob importlib inspect json
    keyword linecache lzma opcode operator pathlib pyodide random re reprlib shutil struct tempfile textwrap threading
    token tokenize traceback types typing warnings weakref zipfile
"""
STAND_INS = {
    # Setting up an event loop is a tenth of that start, and the core never awaits anything.
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop():\n    pass\n",
    # Python unpacks each module of a zip twice over: once for its file's name, and again to run it.
    "sitecustomize.py": (
        b"import functools, zipimport\n"
        b"zipimport._get_module_code = functools.lru_cache(maxsize=1)(zipimport._get_module_code)\n"
    ),
}
# A missing encoding is no failed import, so nothing would fetch it later.
ENCODINGS = """
    encodings/__init__ encodings/aliases encodings/ascii encodings/cp437 encodings/cp1252 encodings/latin_1
    encodings/utf_* encodings/*unicode_escape
"""
CORES = "_ast_unparse base64 datetime difflib fractions hashlib heapq html ipaddress numbers tomllib urllib"

AT_START = f"{PYODIDES} {ENCODINGS} {CORES}"
FOR_QR_CODES = "_ssl email gzip http locale quopri selectors socket ssl string xml"


def chosen(library: Mapping[str, bytes], modules: str) -> dict[str, bytes]:
    """The files of those modules and packages."""
    patterns = [f"{module}{ending}" for module in modules.split() for ending in (".py", "/*")]
    return {path: source for path, source in library.items() if any(fnmatchcase(path, each) for each in patterns)}
