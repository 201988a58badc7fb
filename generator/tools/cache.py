"""Heavy work, done on every core and remembered on disk until the code behind it changes."""

import contextlib
import functools
import hashlib
import inspect
import json
import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, TypeVar

from generator.tools.errors import BuildError
from generator.tools.fetch import digest
from generator.tools.folders import CORE, cache_folder, read_tree, write_whole
from generator.tools.progress import counted

T = TypeVar("T")
Arguments = tuple[Any, ...]

KEEP_SECONDS = 30 * 24 * 3600
KEEP_BYTES = 500_000_000


def cached_map(
    function: Callable[..., T], calls: Iterable[Arguments], label: str, depends: Iterable[Path] = (CORE,)
) -> list[T]:
    """`[function(*arguments) for arguments in calls]`, computing only what the cache lacks.

    The function stands at the top level of a module, takes what JSON can hold and returns what pickle can.
    A result is kept until the function's own file changes, or a file or folder in `depends`.
    """
    calls = list(calls)
    sources = [_fingerprint(path) for path in (Path(inspect.getfile(function)), *depends)]
    entries = [_entry([sources, function.__qualname__, arguments]) for arguments in calls]
    found = {entry: _read(entry) for entry in entries}
    results = {entry: result for entry, result in found.items() if result is not None}
    missing = {entry: arguments for entry, arguments in zip(entries, calls, strict=True) if entry not in results}
    if missing:
        computed = counted(_compute(function, list(missing.values())), len(missing), label)
        for entry, result in zip(missing, computed, strict=True):
            results[entry] = result
            _write(entry, result)
    return [pickle.loads(results[entry]) for entry in entries]


def remembered(key: object, compute: Callable[[], T]) -> T:
    """`compute()`, kept under a key that JSON can hold and that covers all that the result depends on."""
    entry = _entry(key)
    result = _read(entry)
    if result is None:
        result = _pickled_result(compute, ())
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


@functools.lru_cache(maxsize=64)
def _fingerprint(path: Path) -> str:
    return digest(read_tree(path) if path.is_dir() else {path.name: path.read_bytes()})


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


def _compute(function: Callable[..., Any], calls: list[Arguments]) -> Iterator[bytes]:
    run = functools.partial(_pickled_result, function)
    jobs = min(len(calls), _jobs())
    if jobs == 1:
        yield from map(run, calls)
        return
    # Spawned everywhere, so that what works on Linux works on macOS and Windows.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_follow_parent)
    try:
        yield from pool.map(run, calls)
    except BrokenProcessPool as error:
        raise BuildError("A build process died. If memory is short, set POKERRULES_JOBS=1.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _jobs() -> int:
    setting = os.environ.get("POKERRULES_JOBS") or str(min(os.cpu_count() or 1, 8))
    if not setting.isdecimal() or int(setting) < 1:
        raise BuildError(f"POKERRULES_JOBS must be a number of processes, such as 2, not {setting!r}.")
    return int(setting)


def _pickled_result(function: Callable[..., Any], arguments: Arguments) -> bytes:
    return pickle.dumps(function(*arguments), protocol=5)


def _follow_parent() -> None:
    """Make a pool's process end silently at Ctrl-C, or when the build is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
