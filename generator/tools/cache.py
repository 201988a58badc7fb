"""Heavy work, done on every core and remembered on disk until something that it stands on changes."""

import contextlib
import functools
import hashlib
import json
import os
import pickle
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from generator.tools.folders import GAMES, cache_folder, write_whole
from generator.tools.pool import pool_of, processes
from generator.tools.progress import counted
from generator.tools.sources import code_behind, fingerprint

T = TypeVar("T")
Arguments = tuple[Any, ...]
Depends = Sequence[Path] | Callable[..., Sequence[Path]]

KEEP_SECONDS = 30 * 24 * 3600
KEEP_BYTES = 500_000_000


@dataclass(frozen=True)
class Job:
    """One call of a function. Two jobs with the same entry in the cache are the same job."""

    entry: Path
    function: Callable[..., Any] = field(compare=False)
    arguments: Arguments = field(compare=False)
    sources: tuple[Path, ...] = field(compare=False)

    def run(self) -> bytes:
        return _pickled(self.function(*self.arguments))

    def keep(self, result: bytes) -> None:
        """Unless a source was edited meanwhile: then there is no telling which version the result is of."""
        with contextlib.suppress(FileNotFoundError):
            if fingerprint(self.sources) == list(map(_as_first_seen, self.sources)):
                _write(self.entry, result)


class NotReady(BaseException):  # no error, so that nothing takes it for one
    def __init__(self, jobs: list[Job]) -> None:
        self.jobs = jobs


_at_hand: ContextVar[Mapping[Job, bytes] | None] = ContextVar("results at hand", default=None)


@contextlib.contextmanager
def without_waiting(at_hand: Mapping[Job, bytes]) -> Iterator[None]:
    """In here `cached_map` computes nothing. It raises `NotReady` for what is neither cached nor at hand."""
    before = _at_hand.set(at_hand)
    try:
        yield
    finally:
        _at_hand.reset(before)


def cached_map(
    function: Callable[..., T], calls: Iterable[Arguments], label: str, depends: Depends = (GAMES,)
) -> list[T]:
    """`[function(*arguments) for arguments in calls]`, computing only what the cache lacks.

    The function stands at the top level of a module, takes what JSON can hold and returns what pickle can.
    A result is kept until the code behind the function changes, or a file or folder in `depends`, which may be a
    function of the same arguments.
    """
    jobs = [_job(function, arguments, depends) for arguments in calls]
    at_hand = _at_hand.get()
    results = {job: result for job in jobs if (result := (at_hand or {}).get(job) or _read(job.entry))}
    if missing := [job for job in dict.fromkeys(jobs) if job not in results]:
        if at_hand is not None:
            raise NotReady(missing)
        with pool_of(min(len(missing), processes())) as pool:
            for job, result in zip(missing, counted(pool.map(Job.run, missing), len(missing), label), strict=True):
                results[job] = result
                job.keep(result)
    return [pickle.loads(results[job]) for job in jobs]


def cached(function: Callable[..., T], *arguments: Any, label: str, depends: Depends = (GAMES,)) -> T:
    """`cached_map` for one call."""
    return cached_map(function, [arguments], label, depends)[0]


def remembered(key: object, compute: Callable[[], T]) -> T:
    """`compute()`, kept under a key that JSON can hold and that covers all that the result depends on."""
    entry = _entry(key)
    result = _read(entry)
    if result is None:
        result = _pickled(compute())
        _write(entry, result)
    value: T = pickle.loads(result)
    return value


def prune() -> None:
    """Drop the entries unused for a month, and the least recently used beyond the size limit."""
    stats = {}
    for entry in _folder().glob("[0-9a-f]*"):
        with contextlib.suppress(OSError):  # another build may be pruning too
            stats[entry] = entry.stat()
    size = 0
    for entry, stat in sorted(stats.items(), key=lambda item: -item[1].st_mtime):
        size += stat.st_size
        if size > KEEP_BYTES or stat.st_mtime < time.time() - KEEP_SECONDS:
            with contextlib.suppress(OSError):
                entry.unlink()


def _folder() -> Path:
    return cache_folder() / "results"


def _entry(key: object) -> Path:
    return _folder() / hashlib.sha256(json.dumps(key).encode()).hexdigest()


def _job(function: Callable[..., Any], arguments: Arguments, depends: Depends) -> Job:
    sources = (*code_behind(function), *(depends(*arguments) if callable(depends) else depends))
    entry = _entry([list(map(_as_first_seen, sources)), function.__qualname__, arguments])
    return Job(entry, function, arguments, sources)


@functools.lru_cache(maxsize=4096)
def _as_first_seen(path: Path) -> str:
    return fingerprint([path])[0]


def _read(entry: Path) -> bytes | None:
    """An entry's pickled result, unless it is missing or fails its checksum."""
    try:
        content = entry.read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(entry)  # `prune` goes by last use
    checksum, result = content[:32], content[32:]
    return result if hashlib.sha256(result).digest() == checksum else None


def _write(entry: Path, result: bytes) -> None:
    write_whole(entry, hashlib.sha256(result).digest() + result)


def _pickled(result: object) -> bytes:
    return pickle.dumps(result, protocol=5)
