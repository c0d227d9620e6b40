"""Lets whoever asked for slow work follow it, stop it, or refuse to wait for it.

Each is set around a block and holds for the current thread, so the code between a front end and
the work (loading a vocabulary, training, the model) need not pass it on.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

from course.errors import UserError

T = TypeVar("T")
# Is told how much of how much is done, or two zeros. It may raise to stop the work.
Watch = Callable[[int, int], object]

_watch: ContextVar[Watch | None] = ContextVar("watch", default=None)
_instant: ContextVar[bool] = ContextVar("instant", default=False)


class NotYet(Exception):
    """Inside `instantly`, slow work would have begun. Ask again in the background."""

    def __init__(self, vocabulary: str) -> None:
        # The one to be loaded, if that is the work.
        self.vocabulary = vocabulary


@contextmanager
def holding(variable: ContextVar[T], value: T) -> Iterator[None]:
    """`variable` holds `value` until the block ends."""
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def stoppable(watch: Watch | None) -> AbstractContextManager[None]:
    return holding(_watch, watch)


def instantly() -> AbstractContextManager[None]:
    """For the drawing thread: only what is quick, recorded or already worked out is answered."""
    return holding(_instant, True)


def at_hand(ask: Callable[[], T]) -> T | None:
    """The answer, or None if it would take slow work or is refused."""
    try:
        with instantly():
            return ask()
    except (NotYet, UserError):
        return None


def before_work(vocabulary: str = "") -> None:
    """All that takes longer than a frame calls this first."""
    if _instant.get():
        raise NotYet(vocabulary)


def checkpoint(done: int = 0, total: int = 0) -> None:
    """Slow work calls this often, to tell its progress. It raises if the work is to stop."""
    if watch := _watch.get():
        watch(done, total)
