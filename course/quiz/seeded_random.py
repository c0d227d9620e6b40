"""Choices that depend on a seed alone. `random` may change between Pythons; SHA-256 won't."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 10**15


def roll(*seed: object) -> int:
    """A number below 2**48, which survives JSON and SQLite."""
    digest = hashlib.sha256("\0".join(map(str, seed)).encode()).digest()
    return int.from_bytes(digest[:6], "big")


def shuffled(items: Iterable[T], *seed: object) -> list[T]:
    ranked = sorted(enumerate(items), key=lambda entry: roll(*seed, entry[0]))
    return [item for _, item in ranked]
