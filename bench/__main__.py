"""Run the sections that were asked for, or all of them, and print a Markdown table for each."""

import argparse
import importlib
import os
import platform
import subprocess
import sys

from bench import SECTIONS


def report(name: str) -> None:
    section = importlib.import_module(f"bench.{name}")
    print(f"\n### {(section.__doc__ or name).splitlines()[0].rstrip('.')}\n")
    print("| What | Measured | Target |\n| --- | --- | --- |", flush=True)
    for figure in section.run():
        verdict = {True: ": met", False: ": **missed**", None: ""}[figure.met]
        print(f"| {figure.what} | {figure.measured} | {figure.target}{verdict} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python run.py bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    names = parser.parse_args().sections or SECTIONS
    if unknown := [name for name in names if name not in SECTIONS]:
        parser.error(f"no section is called {unknown[0]!r}; choose from {', '.join(SECTIONS)}")
    if len(names) == 1:
        report(names[0])
        return 0
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    sys.stdout.flush()
    # A process each, so that no section warms another's caches or counts towards its memory.
    return max(subprocess.call([sys.executable, "-m", "bench", name]) for name in names)


if __name__ == "__main__":
    sys.exit(main())
