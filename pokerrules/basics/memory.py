"""Bounded caches that are plain dictionaries, for where `lru_cache` is too slow or the key is not the arguments."""

from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def remember(known: dict[K, V], key: K, value: V, most: int) -> V:
    """A full cache starts again: a phone keeps the page open all night."""
    if len(known) >= most:
        known.clear()
    known[key] = value
    return value
