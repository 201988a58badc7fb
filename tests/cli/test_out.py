"""What --out names is written, and nothing else is lost."""

import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from generator.site.output import write_site
from generator.tools.errors import BuildError
from generator.tools.folders import GENERATOR

pytestmark = pytest.mark.skipif(os.name == "nt", reason="links, pipes and modes as POSIX has them")
HOUSE = '{"name": "Friday"}'


@pytest.fixture(autouse=True)
def house(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("h.json").write_text(HOUSE)


@pytest.mark.parametrize("out", ["h.json", "./h.json", "soft.pdf", "hard.pdf"])
def test_a_sheet_never_replaces_its_house_file(run, out):
    Path("soft.pdf").symlink_to("h.json")
    Path("hard.pdf").hardlink_to("h.json")
    code, _, error = run("sheet", "--house", "h.json", "--out", out)
    assert (code, Path(out).read_text()) == (2, HOUSE)
    assert "holds the house rules" in error


def test_a_sheet_replaces_no_other_kind_of_file(run):
    code, _, error = run("sheet", "--out", "h.json")
    assert (code, Path("h.json").read_text()) == (2, HOUSE)
    assert "is not a PDF" in error


def test_a_sheet_is_written_through_a_link_and_stays_private(run):
    Path("link.pdf").symlink_to("kept/real.pdf")
    assert run("sheet", "--out", "link.pdf")[0] == 0
    first = Path("kept/real.pdf").read_bytes()
    Path("kept/real.pdf").chmod(0o600)
    assert run("sheet", "--out", "link.pdf", "--paper", "letter")[0] == 0
    assert Path("link.pdf").is_symlink()
    assert Path("kept/real.pdf").read_bytes() != first
    assert stat.S_IMODE(Path("kept/real.pdf").stat().st_mode) == 0o600


def test_a_sheet_goes_down_a_named_pipe(run):
    os.mkfifo("printer")
    ends = os.open("printer", os.O_RDWR)  # so that the reader neither waits for a writer nor ends before one comes
    with Path("printer").open("rb") as pipe, ThreadPoolExecutor() as pool:
        received = pool.submit(pipe.read)
        try:
            assert run("sheet", "--out", "printer")[0] == 0
        finally:
            os.close(ends)
        assert received.result().startswith(b"%PDF")
    assert Path("printer").is_fifo()


def test_a_sheet_on_standard_output_is_only_the_sheet():
    link = Path("output").absolute()
    link.symlink_to("/dev/fd/1")
    command = [sys.executable, "-m", "generator", "sheet", "--out", link]
    written = subprocess.check_output(command, cwd=GENERATOR.parent)
    assert (written[:4], written.rstrip()[-5:]) == (b"%PDF", b"%%EOF")


@pytest.mark.parametrize("command", ["sheet", "build"])
def test_a_loop_of_links_is_refused(run, command):
    Path("loop").symlink_to("loop")
    code, _, error = run(command, "--out", "loop")
    assert (code, error.count("\n"), Path("loop").is_symlink()) == (2, 1, True)


def test_a_site_is_written_through_a_link_and_stays_private():
    Path("real").mkdir(0o700)
    Path("site").symlink_to("real")
    write_site({"index.html": b"new"}, Path("site"))
    assert Path("site").is_symlink()
    assert Path("real/index.html").read_bytes() == b"new"
    assert stat.S_IMODE(Path("real").stat().st_mode) == 0o700


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: path.symlink_to("../h.json")], ids=["pipe", "link"])
def test_a_site_replaces_no_link_or_pipe_that_has_a_pages_name(make):
    write_site({"index.html": b"first"}, Path("site"))
    Path("site/index.html").unlink()
    make(Path("site/index.html"))
    with pytest.raises(BuildError, match="did not make"):
        write_site({"index.html": b"second"}, Path("site"))
