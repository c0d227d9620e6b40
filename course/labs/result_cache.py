"""Keeps the last few results of slow work: a lab draws one, then its lesson asks for its facts.

Every learner of a process shares these caches, from any thread and in any language. So a result
holds no translated words, and nothing changes it once it is kept.
"""

import threading
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Generic, TypeVar

from course.slow_work import before_work

T = TypeVar("T")

# A learner works on this many states at a time: the one on screen, and the one that met the goal.
_PER_LEARNER = 2
_extra_room = 0
# Whom this thread works for, where there are many: none of them may fill the room of the others.
LEARNER: ContextVar[str | None] = ContextVar("learner", default=None)


def size_caches_for(learners: int) -> None:
    """Makes room in every cache for so many learners at once."""
    global _extra_room
    _extra_room = _PER_LEARNER * max(learners - 1, 0)


@dataclass(eq=False)
class _Result(Generic[T]):
    key: object
    owner: object
    value: T
    # The only one who has used it, or None.
    learner: str | None


class Recent(Generic[T]):
    """Unlike `lru_cache`, it counts a miss as slow work, and keeps learners apart."""

    def __init__(self, size: int) -> None:
        """`size` is the number of results to keep for a single learner."""
        self._size = size
        # The one that was used last is at the end.
        self._kept: list[_Result[T]] = []
        self._lock = threading.Lock()

    def find(self, key: object, owner: object = None) -> T | None:
        """`owner`, such as a tokenizer, is matched by identity."""
        with self._lock:
            if (found := self._take(key, owner)) is None:
                return None
            if found.learner != LEARNER.get():
                found.learner = None
            self._kept.append(found)
            return found.value

    def keep(self, key: object, value: T, owner: object = None) -> T:
        with self._lock:
            self._take(key, owner)
            self._kept.append(_Result(key, owner, value, learner := LEARNER.get()))
            theirs = [each for each in self._kept if learner and each.learner == learner]
            if len(theirs) > self._size:
                self._kept.remove(theirs[0])
            del self._kept[: max(len(self._kept) - self._size - _extra_room, 0)]
        return value

    def get(
        self, key: object, make: Callable[[], T], owner: object = None, *, is_quick: bool = False
    ) -> T:
        """`make` runs outside the lock, so that one learner's long text holds up no other."""
        if (found := self.find(key, owner)) is not None:
            return found
        if not is_quick:
            before_work()
        return self.keep(key, make(), owner)

    def _take(self, key: object, owner: object) -> _Result[T] | None:
        for result in reversed(self._kept):
            if result.owner is owner and result.key == key:
                self._kept.remove(result)
                return result
        return None
