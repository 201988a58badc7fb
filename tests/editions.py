"""Finding a file of the built site under its hash, and publishing the site again."""

import re

from generator.site.offline import offline_files

HASHED_FOLDER = re.compile(r"assets/[0-9a-f]{12}/")


def asset(files, name):
    """The path of a file of assets/, such as "js/site.js"."""
    [path] = [path for path in files if HASHED_FOLDER.sub("", path) == name]
    return path


def next_edition(files, word):
    """The site with its hashed folder renamed, and `word` in every title and in `window.edition`."""
    script = asset(files, "js/site.js")
    old, new = script.removesuffix("js/site.js"), f"assets/{word.encode().hex():0<12}/"
    changed = {}
    for path, content in files.items():
        if path.endswith(".html"):
            content = content.replace(old.encode(), new.encode()).replace(b"</h1>", f" ({word})</h1>".encode())
        elif path == script:
            content += f"\nwindow.edition = {word!r};".encode()
        if path != "keeper.js":
            changed[path.replace(old, new)] = content
    return changed | offline_files(changed)
