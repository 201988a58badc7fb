"""Files that wait on heavy work, and what a reader is shown meanwhile."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from generator.tools.cache import Job, NotReady, without_waiting
from pokerrules.views.markup import Html, tag

T = TypeVar("T", str, bytes)


@dataclass(frozen=True)
class Unfinished:
    make: Callable[[], str | bytes]
    draft: Callable[[], str | bytes] | None
    needs: list[Job]  # to begin with: their results may call for more


def when_ready(make: Callable[[], T], draft: Callable[[], T] | None = None) -> T | Unfinished:
    """What `make` gives, if the cache has all the heavy work that it asks for. Else it is called again as that is done.

    `serve` shows the draft until then. With no draft, whoever asks for the file waits for it.
    """
    try:
        with without_waiting({}):
            return make()
    except NotReady as missing:
        return Unfinished(make, draft, missing.jobs)


def coming(why: str) -> Html:
    """In a draft, the place of a part that is not made yet."""
    return tag("p.coming.no-print", why, " ", tag("span", "This page will fill itself in."), data_search_exclude="")


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
