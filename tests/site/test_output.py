"""`build --out` loses nothing."""

import errno
from pathlib import Path

import pytest

from generator.site.output import write_site
from generator.tools.errors import BuildError
from generator.tools.folders import read_tree

FIRST = {"index.html": b"first", "games/old/index.html": b"old"}
SECOND = {"index.html": b"second", "games/new/index.html": b"new"}


def test_a_build_replaces_an_earlier_one_or_fills_an_empty_folder(tmp_path):
    out = tmp_path / "site"
    out.mkdir()
    write_site(FIRST, out)
    (out / ".DS_Store").touch()
    write_site(SECOND, out)
    assert read_tree(out) == SECOND
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("built_before", [False, True])
@pytest.mark.parametrize("theirs", ["notes.txt", ".git/HEAD", "games/mine.html"])
def test_a_folder_with_anyone_elses_file_is_refused(tmp_path, built_before, theirs):
    out = tmp_path / "site"
    if built_before:
        write_site(FIRST, out)
    (out / theirs).parent.mkdir(parents=True, exist_ok=True)
    (out / theirs).write_text("mine")
    with pytest.raises(BuildError, match="did not make"):
        write_site(SECOND, out)
    assert (out / theirs).read_text() == "mine"


def test_a_file_or_the_current_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BuildError, match="from inside it"):
        write_site(FIRST, Path())
    Path("notes").write_text("mine")
    with pytest.raises(BuildError, match="is a file"):
        write_site(FIRST, Path("notes"))


@pytest.mark.parametrize(("step", "failing_call"), [("write_bytes", 2), ("rename", 1), ("rename", 2)])
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_the_earlier_site_whole(tmp_path, monkeypatch, step, failing_call, failure):
    out = tmp_path / "site"
    write_site(FIRST, out)
    real, calls = getattr(Path, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == failing_call:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(type(failure)):
        write_site(SECOND, out)
    assert read_tree(out) == FIRST
    assert list(tmp_path.iterdir()) == [out]
