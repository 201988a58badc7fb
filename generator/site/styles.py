"""The site's one style sheet."""

import re
from collections.abc import Iterable

# An older Safari drops each of these declarations whole, so the build adds one that it can read.
FALLBACKS = (
    (re.compile(rb'(?<![\w-])(content:[^;{}]*?)\s*/\s*"[^"]*"'), rb"\1; \g<0>"),  # with words for a screen reader
    (re.compile(rb"(?<![\w-])text-decoration:\s*[\w-]+ [^;{}]+"), rb"-webkit-\g<0>; \g<0>"),  # with a style or colour
)


def style_sheet(parts: Iterable[bytes]) -> bytes:
    joined = b"\n".join(parts)
    for pattern, with_fallback in FALLBACKS:
        joined = pattern.sub(with_fallback, joined)
    return joined
