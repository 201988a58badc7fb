"""What the interactive pages run on: Pyodide, the core, and Preact."""

import json
import re
from pathlib import Path

import segno

from generator import archive
from generator.fetch import fetch
from generator.folders import CORE, GENERATOR, read_tree
from generator.packages import HTM, PREACT, PYODIDE
from generator.site.section import Section, Site


def build(site: Site) -> Section:
    runtime = {
        **fetch(PYODIDE),
        "core.zip": archive.pack({f"pokerrules/{path}": content for path, content in read_tree(CORE).items()}),
    }
    sizes = {name: len(content) for name, content in runtime.items() if not name.endswith(".mjs")}
    runtime["sizes.js"] = f"export default {json.dumps(sizes)};\n".encode()
    runtime["qr.zip"] = archive.pack(_qr_files())
    return Section({f"runtime/{name}": content for name, content in runtime.items()} | _preact())


def _qr_files() -> dict[str, bytes]:
    files = {f"segno/{path}": content for path, content in read_tree(Path(segno.__file__).parent).items()}
    return files | {"pokerrules/browser/qr.py": (GENERATOR / "qr.py").read_bytes()}


def _preact() -> dict[str, bytes]:
    preact = fetch(PREACT)
    modules = {
        "preact": preact["dist/preact.module.js"],
        "hooks": preact["hooks/dist/hooks.module.js"].replace(b'from"preact"', b'from"./preact.js"'),
        "htm": fetch(HTM)["dist/htm.module.js"],
    }
    return {
        f"assets/js/vendor/{name}.js": re.sub(rb"//# sourceMappingURL=.*", b"", code) for name, code in modules.items()
    }
