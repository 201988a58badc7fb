"""Doing, in a copy of the project, what a page of the manual says to do."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def copy_project(copy):
    for folder in ("pokerrules", "generator", "docs"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "mkdocs.yml", copy)


def follow(page, copy):
    """Write each titled block, or apply it if it is a diff. Gives the files changed, and the copy's command line."""
    copy_project(copy)
    blocks = re.findall(
        r'```(\w+) title="(.+?)"\n(.+?)```', (ROOT / "docs/manual" / page).read_text("utf-8"), re.DOTALL
    )
    for language, path, text in blocks:
        if language == "diff":
            old, new = ("\n".join(line[1:] for line in text.splitlines() if line[0] != sign) for sign in "+-")
            before = (copy / path).read_text("utf-8")
            assert before.count(old) == 1, path
            text = before.replace(old, new)
        (copy / path).write_text(text, "utf-8")

    def run(*words):
        command = [sys.executable, "-m", "generator", *words]
        done = subprocess.run(command, cwd=copy, capture_output=True, encoding="utf-8")
        assert not done.returncode, done.stderr
        return done.stdout

    return [path for _, path, _ in blocks], run
