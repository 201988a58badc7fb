"""What the interactive pages run on: Pyodide, the core, and Preact."""

import json
import re

from generator.runtime.bundle import archives
from generator.site.drafts import when_ready
from generator.site.section import Content, Section, Site
from generator.tools.fetch import fetch
from generator.tools.packages import HTM, PREACT, PYODIDE


def build(site: Site) -> Section:
    pyodide, packed = fetch(PYODIDE), archives()
    # The stock lock file lists hundreds of packages, none of which the site has.
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}

    def size(library: bytes, core: bytes) -> str:
        """Of what is loaded at the start, for the progress bar."""
        return f"export default {len(pyodide['pyodide.asm.wasm']) + len(library) + len(core)};\n"

    library, core = packed["library.zip"], packed["core.zip"]
    runtime: dict[str, Content] = {
        **pyodide,
        **{name: when_ready(each.compiled, each.as_source) for name, each in packed.items()},
        "pyodide-lock.json": json.dumps(lock),
        "size.js": when_ready(
            lambda: size(library.compiled(), core.compiled()), lambda: size(library.as_source(), core.as_source())
        ),
    }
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
