"""Hashed addresses, so that a page gets the scripts, styles and data that it was built with, or none at all.

A host and a browser each keep files for a while, and under fixed names they would mix two editions.
"""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from generator.tools.fetch import digest

ASSETS = "assets/"
HASH_LENGTH = 12  # as generator/theme/catch-up.js expects
# How the frame writes the hashed folder itself.
FOLDER_MARK = b"assets/@edition/"
# Data that a page names for its script. It changes with the prose, so it is hashed apart, and the other pages stay.
NAMED_DATA = re.compile(rb'(?<=data-src="~/)[^"]+\.json')


def hashed(site: Mapping[str, bytes]) -> dict[str, bytes]:
    """Move assets/, and the data that `fetchJson` asks for, to assets/<hash>/, and point the pages there.

    The folder moves whole, so the addresses by which its files reach each other still hold.
    """
    pages = {path: content for path, content in site.items() if path.endswith(".html")}
    named = {path.decode() for content in pages.values() for path in NAMED_DATA.findall(content)} & site.keys()
    moving = {path: site[path] for path in site.keys() - named if path.startswith(ASSETS) or path.endswith(".json")}
    folder = f"{ASSETS}{digest(moving)[:HASH_LENGTH]}/"
    moved = {path: folder + path.removeprefix(ASSETS) for path in moving}
    moved |= {path: _with_hash(path, site[path]) for path in named}

    assets = "|".join(re.escape(path.removeprefix(ASSETS)) for path in moving if path.startswith(ASSETS))
    address_of_asset = re.compile(rf'{ASSETS}(?=(?:{assets})\\?")'.encode())

    def repointed(page: bytes) -> bytes:
        page = address_of_asset.sub(folder.encode(), page).replace(FOLDER_MARK, folder.encode())
        return NAMED_DATA.sub(lambda found: moved.get(found[0].decode(), found[0].decode()).encode(), page)

    return {moved.get(path, path): repointed(content) if path in pages else content for path, content in site.items()}


def _with_hash(path: str, content: bytes) -> str:
    plain = PurePosixPath(path)
    return str(plain.with_stem(f"{plain.stem}.{digest({path: content})[:HASH_LENGTH]}"))
