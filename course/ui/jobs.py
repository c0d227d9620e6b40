"""Slow work, kept off the interface's thread.

These are daemon threads, not Textual workers: Textual waits for its thread workers before it
quits, and a stalled download must not hold up quitting.
"""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from typing import Any, TypeVar

from textual.message_pump import MessagePump

from course.errors import UserError

T = TypeVar("T")

_PROGRESS_SECONDS = 0.1

running: set["Job"] = set()


class Stopped(Exception):
    """Ends work whose result is no longer wanted."""


class Job:
    """Long work calls a `watcher` or polls `cancelled`, and sends news with `report`."""

    def __init__(self, owner: MessagePump) -> None:
        self._owner = owner
        self._cancelled = False

    @property
    def cancelled(self) -> bool:
        """Also true once the widget that started it is gone."""
        return self._cancelled or not self._owner.is_running

    def cancel(self) -> None:
        self._cancelled = True

    def watcher(self, progressed: Callable[[int, int], object]) -> Callable[[int, int], None]:
        """For the work to call often: it reports the progress, and stops a cancelled job."""
        due, shown = 0.0, 0

        def watch(done: int, total: int) -> None:
            nonlocal due, shown
            if self.cancelled:
                raise Stopped
            percent = 100 * done // total if total else 0
            if percent > shown or time.monotonic() > due:
                due, shown = time.monotonic() + _PROGRESS_SECONDS, percent
                self.report(progressed, done, total)

        return watch

    def report(self, callback: Callable[..., object], *values: Any) -> None:
        """Calls `callback` on the interface's thread, unless the job is cancelled by then."""

        def deliver() -> object:
            return None if self.cancelled else callback(*values)

        try:
            self._owner.call_later(deliver)
        except RuntimeError:  # The event loop has closed.
            self.cancel()


def start_job(
    owner: MessagePump,
    work: Callable[[Job], T],
    done: Callable[[T], object],
    failed: Callable[[UserError], object],
) -> Job:
    job = Job(owner)

    def run() -> None:
        try:
            job.report(done, work(job))
        except Stopped:
            pass
        except UserError as error:
            job.report(failed, error)
        except Exception as error:
            job.report(_raise, error)
        finally:
            running.discard(job)

    running.add(job)
    # The copy of the context carries the learner's language into the thread.
    threading.Thread(target=copy_context().run, args=[run], daemon=True).start()
    return job


def _raise(error: Exception) -> None:
    raise error
