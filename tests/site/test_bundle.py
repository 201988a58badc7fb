"""What the browser gets of the core and the standard library."""

import ast
import json
import sys
import tomllib
import zipimport
from importlib.util import module_from_spec

import pytest

import pokerrules
from generator.runtime import bundle
from generator.runtime.library import AT_START, STAND_INS
from generator.tools import archive
from generator.tools.fetch import fetch
from generator.tools.folders import CORE
from generator.tools.packages import PYODIDE
from pokerrules.browser import call

# Compiled into Pyodide itself, so in no archive.
BUILT_IN = {"abc", "array", "binascii", "codecs", "io", "itertools", "math", "os", "sys", "time", "unicodedata", "zlib"}


def core_imports():
    names = set()
    for path in CORE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    return {name.split(".")[0] for name in names} - {"pokerrules"}


def test_the_core_imports_only_the_standard_library():
    assert "tomllib" in core_imports()
    assert core_imports() - sys.stdlib_module_names == set()


def test_the_browser_starts_with_every_module_that_the_core_imports():
    assert core_imports() - BUILT_IN - set(AT_START.split()) == set(), "add it to generator/runtime/library.py"


def test_a_module_is_unpacked_once(tmp_path, monkeypatch):
    assert b"def _get_module_code(" in bundle._standard_library()["zipimport.py"]
    unpacked, unpack = [], zipimport._get_module_code
    monkeypatch.setattr(zipimport, "_get_module_code", lambda *asked: unpacked.append(asked[1]) or unpack(*asked))
    exec(STAND_INS["sitecustomize.py"], {})
    (tmp_path / "deck.zip").write_bytes(archive.pack({"cut.py": b"at = 26", "burn.py": b"at = 1"}))
    importer = zipimport.zipimporter(str(tmp_path / "deck.zip"))
    for name, at in (("cut", 26), ("burn", 1)):
        module = module_from_spec(importer.find_spec(name))
        importer.exec_module(module)
        assert module.at == at
    assert unpacked == ["cut", "burn"]


def test_pyodide_build_compiles_on_the_browsers_own_python_and_only_there():
    assert (bundle._find_compiler() == "pyodide-build") == (sys.version_info[:2] == (3, 14))
    needs = tomllib.loads((CORE.parent / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [marker] = [need.partition("; ")[2] for need in needs if need.startswith("pyodide-build")]
    browsers = json.loads(fetch(PYODIDE)["pyodide-lock.json"])["info"]["python"]
    assert marker == f"python_version == '{browsers.rpartition('.')[0]}'"


@pytest.mark.exhaustive
@pytest.mark.skipif(not bundle._find_compiler(), reason="neither Node nor pyodide-build is here")
def test_bytecode_is_the_browsers_and_is_stamped_with_no_time():
    files = {"deck/cut.py": b'"""Thin to win."""', "deck/order.toml": b"aces = 'high'"}
    packed = archive.unpack(bundle._packed(files, bundle._find_compiler(), bundle.DROP_DOCSTRINGS))
    bytecode = packed.pop("deck/cut.pyc")
    assert packed == {"deck/order.toml": b"aces = 'high'"}
    assert bytecode.startswith(bundle.PYODIDES_BYTECODE)
    assert bytecode[4] & 1, "the flag for a hash in place of a time"
    assert b"Thin to win" not in bytecode
    assert b"deck/cut.py" in bytecode


def test_without_a_compiler_the_source_is_shipped(monkeypatch, capsys):
    monkeypatch.setattr(bundle, "_find_compiler", lambda: None)
    core = archive.unpack(bundle.archives()["core.zip"].compiled())
    assert core["pokerrules/basics/cards.py"] == (CORE / "basics" / "cards.py").read_bytes()
    assert "more slowly" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["call", "table._private", "table.PokerError", "table.nothing", "../cards.card_of"])
def test_only_a_modules_own_public_functions_are_calls(name):
    with pytest.raises(LookupError):
        call(name, "{}")


def test_a_refusal_says_who_and_what_is_at_fault(monkeypatch):
    monkeypatch.setattr("pokerrules.browser._function_named", lambda name: pokerrules.judge)
    players = [{"name": "Ann", "cards": "As Ks Qs Js 9d"}, {"name": "Bob", "cards": "As 2c 3c 4c 9h"}]
    error = json.loads(call("any.name", json.dumps({"request": {"players": players}})))["error"]
    assert (error["code"], error["players"], error["cards"]) == ("duplicate-card", ["Ann", "Bob"], ["As"])
    assert json.loads(call("any.name", "[" * 1_000_000))["error"]["code"] == "limit"
