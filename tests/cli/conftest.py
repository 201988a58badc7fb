import pytest

from generator.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    """A command in this process: its exit status, its output and its errors."""

    def run(*words):
        monkeypatch.setattr("sys.argv", ["pokerrules", *words])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run
