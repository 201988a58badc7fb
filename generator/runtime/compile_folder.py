"""Replace each .py file under a folder with its bytecode. A script, which Pyodide runs under Node."""

import py_compile
import sys
from pathlib import Path

if __name__ == "__main__":
    folder, optimize = Path(sys.argv[1]), int(sys.argv[2])
    for source in sorted(folder.rglob("*.py")):
        py_compile.compile(
            str(source),
            f"{source}c",
            dfile=source.relative_to(folder).as_posix(),
            doraise=True,
            optimize=optimize,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,  # a timestamp would differ each build
        )
        source.unlink()
