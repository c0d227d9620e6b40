"""Keeps the last few results of slow work: a lab draws one, then its lesson asks for its facts."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Unlike `lru_cache`, it can say whether it has a result without working it out."""

    def __init__(self, size: int) -> None:
        self._kept: deque[tuple[object, object, T]] = deque(maxlen=size)

    def find(self, key: object, owner: object = None) -> T | None:
        """`owner`, such as a tokenizer, is matched by identity. The newest match wins."""
        kept = reversed(tuple(self._kept))  # A job may add one meanwhile.
        return next((value for its, by, value in kept if by is owner and its == key), None)

    def keep(self, key: object, value: T, owner: object = None) -> T:
        self._kept.append((key, owner, value))
        return value

    def get(self, key: object, make: Callable[[], T], owner: object = None) -> T:
        found = self.find(key, owner)
        return self.keep(key, make(), owner) if found is None else found
