"""A process for each core."""

import contextlib
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from generator.tools.errors import BuildError


def processes() -> int:
    setting = os.environ.get("POKERRULES_JOBS") or str(min(os.cpu_count() or 1, 8))
    if not setting.isdecimal() or int(setting) < 1:
        raise BuildError(f"POKERRULES_JOBS must be a number of processes, such as 2, not {setting!r}.")
    return int(setting)


@contextlib.contextmanager
def pool_of(size: int) -> Iterator[Executor]:
    collect_seldom()
    if size == 1:
        yield _ThisProcess()
        return
    # Spawned everywhere, so that what works on Linux works on macOS and Windows.
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), initializer=_follow_parent)
    try:
        yield pool
    except BrokenProcessPool as error:
        raise BuildError("A build process died. If memory is short, set POKERRULES_JOBS=1.") from error
    finally:
        pool.shutdown(cancel_futures=True)


class _ThisProcess(Executor):
    def submit(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(function(*arguments, **named))
        return done

    def map(self, fn: Callable[..., Any], *each: Any, timeout: Any = None, chunksize: int = 1) -> Iterator[Any]:
        return map(fn, *each)  # one by one, so that each result is kept before the next can fail


def collect_seldom() -> None:
    """By default a tenth of the work goes on looking for garbage among the tables of hands."""
    gc.set_threshold(50_000, 20, 100)


def _follow_parent() -> None:
    """Make a pool's process end silently at Ctrl-C, or when the build is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
