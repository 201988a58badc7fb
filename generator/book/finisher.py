"""Doing the heavy work that unfinished files wait on, on every core, and first for the files that somebody wants."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice

from generator.site.drafts import Unfinished, as_bytes
from generator.tools.cache import Job, NotReady, without_waiting
from generator.tools.pool import pool_of, processes
from generator.tools.progress import counted

LOOK_UP_SECONDS = 0.2


class Finisher:
    def __init__(self, unfinished: Mapping[str, Unfinished]) -> None:
        self._unfinished = unfinished
        self._needs = {path: each.needs for path, each in unfinished.items()}
        self._results: dict[Job, bytes] = {}
        self._wanted: tuple[str, ...] = ()

    def hurry(self, path: str) -> None:
        """Put a file ahead of all others. Any thread may ask."""
        self._wanted = (path, *(each for each in self._wanted if each != path))

    def finish(self) -> Iterator[tuple[str, bytes]]:
        """Each file, as it is finished."""
        return counted(self._work(), len(self._needs), "Finishing pages and sheets") if self._needs else iter(())

    def _work(self) -> Iterator[tuple[str, bytes]]:
        size = processes()
        with_spare = size + 1 if size > 1 else 1  # started only if a reader is kept waiting
        running: dict[Future[bytes], Job] = {}
        with pool_of(with_spare) as pool:
            while self._needs:
                # Nothing queues in the pool, and nothing else is begun while a reader waits.
                wanted = [path for path in self._wanted if path in self._needs]
                room = (with_spare if wanted else size) - len(running)
                for job in islice(self._jobs_for(wanted or self._needs, set(running.values())), max(room, 0)):
                    running[pool.submit(job.run)] = job
                for future in wait(running, LOOK_UP_SECONDS, return_when=FIRST_COMPLETED).done:
                    job = running.pop(future)
                    self._results[job] = future.result()
                    job.keep(self._results[job])
                yield from self._try_again()

    def _jobs_for(self, paths: Iterable[str], begun: set[Job]) -> Iterator[Job]:
        for path in paths:
            for job in self._needs[path]:
                if job not in begun and job not in self._results:
                    begun.add(job)
                    yield job

    def _try_again(self) -> Iterator[tuple[str, bytes]]:
        for path in [path for path, jobs in self._needs.items() if all(job in self._results for job in jobs)]:
            try:
                with without_waiting(self._results):
                    content = self._unfinished[path].make()
            except NotReady as missing:
                self._needs[path] = missing.jobs
            else:
                del self._needs[path]
                yield path, as_bytes(content)
