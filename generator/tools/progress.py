"""What a build is doing, on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def counted(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Pass the items on, with a running count on a terminal and a single line in a log."""
    if not sys.stderr.isatty():
        say(f"{label} ({total})")
        yield from items
        return
    try:
        print(f"{label} 0/{total}", end="", file=sys.stderr, flush=True)
        for done, item in enumerate(items, 1):
            print(f"\r{label} {done}/{total}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        say("")
