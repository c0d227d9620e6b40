"""How much one visitor may ask of the server. Each limit is above what a class needs."""

import ctypes
import gc
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from anyio import CapacityLimiter, from_thread

from course.errors import UserError

MAX_TEXT = 20_000
# Of a text that a move takes in place of a file.
MAX_PASTED = 150_000
MAX_MERGES = 1_000
# Of the documents that one lab keeps in memory.
MAX_KEPT_FILES, MAX_KEPT_CHARACTERS = 200, 2_000_000
# A character takes up to 12 bytes in a form, and a lab may have a few texts.
MAX_FORM_BYTES = 1_000_000
# A day's log of a coding agent is tens of megabytes.
MAX_UPLOAD_BYTES = 50_000_000
MAX_ANONYMOUS_BYTES = 10_000
# Over the first size a student sends few forms at once, and over the second, so does the whole
# class. Up to that size they stay in memory; over it, a lab takes only a log.
SMALL_FORM_BYTES, UPLOADS_AT_ONCE = 20_000, 4
LARGE_UPLOAD_BYTES, LARGE_UPLOADS_AT_ONCE = 5_000_000, 3
FORM_SECONDS = 120
MAX_FIELDS = 1_000
# Pages drawn at once. More only fight for the interpreter, which slows them all in a rush.
THREADS = 4
SLOW_SECONDS = 10
_QUICK_SECONDS = 0.05
_SLOW_AT_ONCE = 2
# Of those who may wait for slow work, and for the model. A student's requests run one at a time,
# so nobody holds two.
PLACES = 200
_MOST_VISITORS = 10_000
_M_ARENA_MAX = -8


class Refused(UserError):
    """A request that is answered with `status` and this message."""

    def __init__(self, status: int, key: str, /, **values: object) -> None:
        super().__init__(key, **values)
        self.status = status


class Allowance:
    """A token bucket for each visitor. Only the event loop uses it."""

    def __init__(self, burst: float, a_second: float) -> None:
        self.burst, self._a_second = burst, a_second
        self._left: dict[object, tuple[float, float]] = {}

    def take(self, who: object) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(who, (self.burst, now))
        left = min(left + (now - then) * self._a_second, self.burst)
        self._left[who] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MOST_VISITORS:
            del self._left[next(iter(self._left))]
        return left >= 1


@contextmanager
def thread_replaced(threads: CapacityLimiter) -> Iterator[None]:
    """For a page that is about to take long: the others get another thread meanwhile."""

    def add(more: int) -> None:
        threads.total_tokens += more

    from_thread.run_sync(add, 1)
    try:
        yield
    finally:
        from_thread.run_sync(add, -1)


class SlowLane:
    """Lets few slow jobs run at once, so that the processor stays free for pages."""

    def __init__(self, threads: CapacityLimiter) -> None:
        self._threads = threads
        self._running = threading.Semaphore(_SLOW_AT_ONCE)
        self._places = threading.Semaphore(PLACES)

    @contextmanager
    def turn(self) -> Iterator[Callable[..., None]]:
        """Gives a function for the job to call as it goes, which raises once its time is up."""
        if not self._places.acquire(blocking=False):
            raise Refused(503, "web.busy")
        worked = time.thread_time()
        try:
            with thread_replaced(self._threads), self._running:
                end = time.monotonic() + SLOW_SECONDS

                def watch(*_: object) -> None:
                    if time.monotonic() > end:
                        raise Refused(422, "web.too_slow")

                yield watch
        finally:
            self._places.release()
            # It stops every page for a moment, and a quick job has left little to give back.
            if time.thread_time() - worked > _QUICK_SECONDS:
                _give_back_memory()


def share_freed_memory() -> None:
    """glibc would give each thread a heap of its own, whose gaps no other can fill."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_M_ARENA_MAX, 1)


def _give_back_memory() -> None:
    """An error's traceback holds all that the job read, in a cycle that is seldom collected.

    And glibc keeps what each thread has freed: 30 MB after loading six vocabularies.
    """
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
