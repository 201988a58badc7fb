"""How the command line starts and ends, as a user sees it."""

import os
import signal
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from generator.site.server import serving
from generator.tools.folders import GENERATOR

COMMAND = [sys.executable, "-m", "generator"]


def run(*arguments, **options):
    return subprocess.run([*COMMAND, *arguments], cwd=GENERATOR.parent, capture_output=True, text=True, **options)


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], cwd=GENERATOR.parent, text=True, **pipes)


def assert_refused(done, words):
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_help_has_examples_and_there_is_a_version():
    assert "--site-url https://example.org/poker/" in run("build", "--help", env=os.environ | {"COLUMNS": "200"}).stdout
    assert run("--version").stdout.startswith("pokerrules ")


def test_bad_input_gets_one_line(tmp_path):
    (tmp_path / "notes.txt").touch()
    assert_refused(run("judge", "omaha", "zz"), "zz")
    assert_refused(run("build", "--out", tmp_path), "notes.txt")
    assert_refused(run("build", "--out", tmp_path / "site", "--site-url", "example.org"), "a whole address")
    assert_refused(run("build", "--out", tmp_path / "notes.txt" / "site"), "Could not write")
    with serving({}) as server:
        assert_refused(run("serve", "--port", str(server.server_port)), "--port")


def test_an_unusable_cache_is_explained(tmp_path):
    (tmp_path / "file").touch()
    done = run("build", "--out", tmp_path / "site", env=os.environ | {"POKERRULES_CACHE": str(tmp_path / "file")})
    assert_refused(done, "POKERRULES_CACHE")


def test_a_closed_pipe_ends_quietly():
    with start("games") as process:
        process.stdout.close()
        assert process.stderr.read() == ""


@pytest.mark.exhaustive
@pytest.mark.skipif(os.name == "nt", reason="only POSIX starts a command with a stream closed")
@pytest.mark.parametrize(("closed", "status", "said"), [(0, 2, "holds no request"), (1, 0, ""), (2, 0, "")])
def test_a_closed_standard_stream_is_taken_as_an_empty_one(closed, status, said):
    done = run("judge", "--json", input='{"players": [{"cards": "AsKsQsJsTs"}]}', preexec_fn=lambda: os.close(closed))
    assert (done.returncode, "royal flush" in done.stdout) == (status, closed == 2)
    assert said in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("loading", ["typer", "pokerrules", "rich.table"])
def test_an_early_ctrl_c_ends_quietly(loading):
    script = f"""
import runpy, signal, sys
sys.addaudithook(lambda event, of: event == "import" and of[0] == "{loading}" and signal.raise_signal(signal.SIGINT))
runpy.run_module("generator", run_name="__main__")
"""
    done = subprocess.run([sys.executable, "-c", script, "games"], cwd=GENERATOR.parent, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@pytest.mark.usefixtures("site_dir")  # which warms the cache
def test_serve_prints_its_address_serves_and_ends_quietly():
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with start("serve", "--port", "0", "--only", "offline") as process:
        try:
            [address] = [word for word in process.stdout.readline().split() if word.startswith("http://127.0.0.1:")]
            assert b"Keep this on your phone" in direct.open(f"{address}offline").read()
            with pytest.raises(urllib.error.HTTPError, match="404") as missing:
                direct.open(f"{address}nowhere/")
            assert b"no such page" in missing.value.read()
        finally:
            process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        try:
            assert "Traceback" not in process.communicate(timeout=30)[1]
        finally:
            process.kill()


def test_judge_loads_no_site_machinery():
    script = "import sys; from generator.cli import make_app; make_app(['judge']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=GENERATOR.parent, text=True).split()
    assert "generator.cli.judge" in loaded
    assert not {"mkdocs", "jinja2", "typst", "generator.site"} & set(loaded)
