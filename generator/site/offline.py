"""The service worker that keeps one edition of the site on a phone."""

import hashlib
import json
from collections.abc import Mapping

from generator.tools.folders import TEMPLATES

PAGE = "offline.md"  # where a reader asks for it
# Sheets are for a printer, and would make the download several times as large.
NOT_KEPT = (".pdf", "sitemap.xml")


def offline_files(site: Mapping[str, bytes]) -> dict[str, bytes]:
    """The worker lists the hash of every file, so any change to the site is a change to the worker."""
    edition = {
        path: {"hash": hashlib.sha256(content).hexdigest(), "size": len(content)}
        for path, content in sorted(site.items())
        if not path.endswith(NOT_KEPT)
    }
    return {"keeper.js": f"const EDITION = {json.dumps(edition)};\n".encode() + (TEMPLATES / "keeper.js").read_bytes()}
