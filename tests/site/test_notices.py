"""What Pyodide bundles is credited."""

import re
import tomllib

from generator.pages import notices
from generator.site.section import Site
from generator.tools.fetch import fetch
from generator.tools.packages import PYODIDE

BUNDLED = tomllib.loads(notices.BUNDLED.read_text("utf-8"))


def test_each_piece_is_in_the_pinned_pyodide():
    program = b"".join(content for name, content in fetch(PYODIDE).items() if ".asm." in name)
    assert [name for name, entry in BUNDLED.items() if entry["mark"].encode() not in program] == []


def test_each_piece_is_listed_with_its_licence_and_its_owner():
    files = notices.build(Site({})).files
    for name, entry in BUNDLED.items():
        path = f"notices/{name.lower()}.txt"
        assert f"(~/{path})" in files["notices.md"]
        assert entry.get("copyright", "opyright") in files[path]
        assert not re.search("<year>|<owner>", files[path]), name
    assert "Redistributions in binary form" in files["notices/zstd.txt"]
    assert "Eric Wendelin" in files["notices/stackframe.txt"]
