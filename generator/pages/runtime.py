"""What the interactive pages run on: Pyodide, the core, and Preact."""

import json
import re

from generator.runtime.bundle import archives
from generator.site.section import Section, Site
from generator.tools.fetch import fetch
from generator.tools.packages import HTM, PREACT, PYODIDE

LOADED_AT_START = ("pyodide.asm.wasm", "library.zip", "core.zip")


def build(site: Site) -> Section:
    runtime = fetch(PYODIDE) | archives()
    # The stock lock file lists hundreds of packages, none of which the site has.
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    runtime["pyodide-lock.json"] = json.dumps(lock).encode()
    size = sum(len(runtime[name]) for name in LOADED_AT_START)
    runtime["size.js"] = f"export default {size};\n".encode()
    return Section({f"assets/runtime/{name}": content for name, content in runtime.items()} | _preact())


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
