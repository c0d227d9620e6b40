"""Shares each pass over the weights among all the threads that are waiting for one.

Writing a token is bound by fetching the weights, so a pass for forty texts takes far less than
forty passes. There is no thread of our own: whoever finds the model free runs a pass for everybody.
"""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from course.model.transformer import Array, Cache, Weights, read, scores, shared_start
from course.slow_work import checkpoint

# Tokens read in one pass. More would be no quicker, and would take more memory.
BLOCK = 512
# Once the caches take this much, a new text waits for another to end.
CACHE_BYTES = 500_000_000
# A writer comes back for its next token within this time. After it, its text has ended.
IDLE_SECONDS = 1.0


@dataclass(eq=False)
class Job:
    """Asks for the vectors of `ids[first:]`, and the scores after the last of them."""

    ids: list[int]
    first: int
    # Is shown the cache, once all of `ids` is in it.
    inspect: Callable[[Cache], object] = lambda cache: None
    cache: Cache | None = None
    vectors: list[Array] = field(default_factory=list)
    scores: Array | None = None


class Passes:
    def __init__(self, weights: Weights, *, is_shared: bool = True) -> None:
        self._is_shared = is_shared
        self.weights = weights
        self._changed = threading.Condition()
        self._is_busy = False
        self._waiting: list[Job] = []
        # How many jobs there were after the last pass, and until when the next waits for as many.
        self._expected, self._gathering_until = 0, 0.0
        # The caches that no job holds, and since when.
        self._free: dict[Cache, float] = {}

    def finish(self, job: Job) -> None:
        """If the thread that runs a pass is stopped, another runs that pass again."""
        with self._changed:
            self._waiting.append(job)
        try:
            while job.scores is None:
                with self._turn(job) as batch:
                    if batch:
                        started = time.monotonic()
                        self._run(batch)
                        self._expect_back((time.monotonic() - started) / 2)
        finally:
            with self._changed:
                self._leave(job)

    @contextmanager
    def alone(self, start: Sequence[int]) -> Iterator["Passes"]:
        """Passes that nobody shares or runs beside, for timing. At most `start` is cached."""
        with self._changed:
            while self._is_busy:
                self._wait()
            self._is_busy = True
        own = Passes(self.weights, is_shared=False)
        try:
            with self._changed:
                if start and (cache := self._new_cache(Job(list(start), len(start)))):
                    own._free[cache] = 0
            yield own
        finally:
            with self._changed:
                shared = {cache: used for cache, used in self._free.items() if used}
                self._free = shared | dict.fromkeys(own._free, 0)
            self._release()

    @contextmanager
    def _turn(self, job: Job) -> Iterator[list[Job]]:
        """The jobs of the next pass, or none once another thread's pass has finished `job`."""
        batch: list[Job] = []
        with self._changed:
            while job.scores is None and not batch:
                unfinished = sum(each.scores is None for each in self._waiting)
                patience = self._gathering_until - time.monotonic()
                if not self._is_busy and unfinished < self._expected and patience > 0:
                    self._wait(patience)
                elif self._is_busy or not (batch := self._batch()):
                    self._wait()
            self._is_busy = self._is_busy or bool(batch)
        try:
            yield batch
        finally:
            if batch:
                self._release()

    def _expect_back(self, seconds: float) -> None:
        """Or the first writer to come back would run a pass without the others."""
        self._expected, self._gathering_until = len(self._waiting), time.monotonic() + seconds

    def _wait(self, seconds: float = 0.1) -> None:
        self._changed.wait(min(seconds, 0.1))
        checkpoint()

    def _release(self) -> None:
        with self._changed:
            self._is_busy = False
            self._changed.notify_all()

    def _leave(self, job: Job) -> None:
        self._waiting.remove(job)
        # The cache of a stopped job may still be in somebody's pass.
        if job.cache and (job.scores is not None or not self._is_busy):
            self._free[job.cache] = time.monotonic()

    def _batch(self) -> list[Job]:
        """First come, first served, but a reply that is being written is in every pass."""
        unfinished = [job for job in self._waiting if job.scores is None]
        for job in unfinished:
            job.cache = job.cache or self._continued(job)
        batch, tokens = [], 0
        for job in unfinished:
            if not job.cache and tokens < BLOCK:
                job.cache = self._new_cache(job)
            if job.cache and (tokens < BLOCK or len(job.ids) - len(job.cache.ids) == 1):
                batch.append(job)
                tokens += len(job.ids) - len(job.cache.ids)
        return batch

    def _continued(self, job: Job) -> Cache | None:
        """The cache of the text that `job` adds one token to."""
        before = job.ids[:-1]
        for cache in self._free:
            if cache.ids == before and job.first == len(before):
                del self._free[cache]
                return cache
        return None

    def _new_cache(self, job: Job) -> Cache | None:
        """It starts with all that any other shares with the text. None if there is no room."""
        shape, held = self.weights.shape, [each for each in self._waiting if each.cache]
        caches = [*self._free, *(each.cache for each in held if each.cache)]
        likest = max(
            caches, key=lambda cache: shared_start(cache.ids, job.ids), default=Cache(shape)
        )
        shared = min(shared_start(likest.ids, job.ids), job.first)
        since = time.monotonic() - IDLE_SECONDS if self._is_shared else math.inf
        ended = {cache for cache, used in self._free.items() if used <= since}
        kept = [len(each.ids) for each in held] + [len(c.ids) for c in self._free.keys() - ended]
        if kept and (sum(kept) + len(job.ids)) * shape.cache_bytes_a_token > CACHE_BYTES:
            return None
        self._free = {cache: used for cache, used in self._free.items() if cache not in ended}
        cache = likest if likest in ended else likest.copy(shared)
        del cache.ids[shared:]
        return cache

    def _run(self, batch: list[Job]) -> None:
        texts = [(job.cache, job.ids[len(job.cache.ids) :][:BLOCK]) for job in batch if job.cache]
        found = read(self.weights, texts, checkpoint)
        finished = []
        for job, (cache, ids), vectors in zip(batch, texts, found, strict=True):
            start = len(cache.ids) - len(ids)
            job.vectors.append(vectors[max(job.first - start, 0) :].copy())
            if len(cache.ids) == len(job.ids):
                job.inspect(cache)
                finished.append(job)
        if finished:
            last = np.stack([job.vectors[-1][-1] for job in finished])
            for job, row in zip(finished, scores(self.weights, last), strict=True):
                job.scores = row
