"""Sample texts, written for this course."""

from functools import cache
from pathlib import Path

# Those to train on.
CORPORA = ("en", "es", "code")


@cache
def corpus(name: str) -> str:
    """The same text on every system, whatever line ends a checkout gave the file."""
    return (Path(__file__).parent / "samples" / f"{name}.txt").read_text(encoding="utf-8")
