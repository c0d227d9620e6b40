"""Lets whoever asked for the model's work stop it, or refuse to wait for it.

Both are set around a block and hold for the current thread, so the labs and expressions between
a front end and the model need not pass them on.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_check: ContextVar[Callable[[], object] | None] = ContextVar("model_check", default=None)
_instant: ContextVar[bool] = ContextVar("model_instant", default=False)


class NotYet(Exception):
    """Inside `instantly`, the model would have had to work. Ask again in the background."""


@contextmanager
def stoppable(check: Callable[[], object]) -> Iterator[None]:
    """The model calls `check` at each layer, and while it loads or waits. It raises to stop it."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


@contextmanager
def instantly() -> Iterator[None]:
    """For the drawing thread: only what is recorded or was already worked out is answered."""
    token = _instant.set(True)
    try:
        yield
    finally:
        _instant.reset(token)


def checkpoint() -> None:
    if check := _check.get():
        check()


def before_work() -> None:
    if _instant.get():
        raise NotYet
    checkpoint()
