"""Keeps the last few results of slow work: a lab draws one, then its lesson asks for its facts.

Every learner of a process shares these caches, from any thread and in any language. So a result
holds no translated words, and nothing changes it once it is kept.
"""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

# A learner works on this many states at a time: the one on screen, and the one that met the goal.
_PER_LEARNER = 2
_extra_room = 0


def size_caches_for(learners: int) -> None:
    """Makes room in every cache for so many learners at once."""
    global _extra_room
    _extra_room = _PER_LEARNER * max(learners - 1, 0)


class Recent(Generic[T]):
    """Unlike `lru_cache`, it can say whether it has a result without working it out."""

    def __init__(self, size: int) -> None:
        """`size` is the number of results to keep for a single learner."""
        self._size = size
        # The one that was used last is at the end.
        self._kept: list[tuple[object, object, T]] = []
        self._lock = threading.Lock()

    def find(self, key: object, owner: object = None) -> T | None:
        """`owner`, such as a tokenizer, is matched by identity."""
        with self._lock:
            if (value := self._take(key, owner)) is not None:
                self._kept.append((key, owner, value))
            return value

    def keep(self, key: object, value: T, owner: object = None) -> T:
        with self._lock:
            self._take(key, owner)
            self._kept.append((key, owner, value))
            del self._kept[: max(len(self._kept) - self._size - _extra_room, 0)]
        return value

    def get(self, key: object, make: Callable[[], T], owner: object = None) -> T:
        """`make` runs outside the lock, so that one learner's long text holds up no other."""
        found = self.find(key, owner)
        return self.keep(key, make(), owner) if found is None else found

    def _take(self, key: object, owner: object) -> T | None:
        for index in reversed(range(len(self._kept))):
            its_key, its_owner, _ = self._kept[index]
            if its_owner is owner and its_key == key:
                return self._kept.pop(index)[2]
        return None
