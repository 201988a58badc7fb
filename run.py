"""Set up a private environment in .venv, and use it. Needs only Python 3.11 or later.

  python run.py serve   serve the site on this computer
  python run.py test    run the tests, those in the browser included; --whole-book tries every game
  python run.py bench   measure speed

Further arguments go to the command, as in `python run.py serve --port 8080`.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What each command installs, and what it runs.
COMMANDS = {
    "serve": (".", ["generator", "serve"]),
    "test": (".[test]", ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]),
    "bench": (".[test,bench]", ["bench"]),
}


def run(*command: object) -> int:
    return subprocess.call([str(part) for part in command], cwd=ROOT)


def install(requirement: str) -> None:
    """Install the pinned dependencies, unless these very pins are installed already."""
    if not PYTHON.exists() or not PYTHON.with_name("pip" + PYTHON.suffix).exists():
        print("Making a virtual environment in .venv", flush=True)
        if run(sys.executable, "-m", "venv", VENV):
            sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + f"{requirement} {ROOT}".encode()).hexdigest()
    stamp = VENV / f"installed {requirement}.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Installing the dependencies", flush=True)
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
        if run(PYTHON, *pip, "--editable", requirement):
            sys.exit("Could not install the dependencies. Check the network, or delete .venv, and try again.")
        stamp.write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or later.")
    name, *arguments = sys.argv[1:] or ["--help"]
    if name not in COMMANDS:
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    requirement, command = COMMANDS[name]
    install(requirement)
    if name != "serve" and run(PYTHON, "-m", "tests.chromium"):
        return 1
    return run(PYTHON, "-m", *command, *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
