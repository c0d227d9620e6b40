"""One cell of the Compare lab: a text's pieces, from a recording or from the real tokenizer."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from course.labs.passage import passage_recording
from course.tokens.protocol import Tokenizer, pieces_of
from course.tokens.selection import Bench

# Moving from row to row must not split a long text again.
_live_pieces: Callable[..., list[bytes]] = lru_cache(maxsize=32)(pieces_of)


def can_split(bench: Bench, name: str, text: str) -> bool:
    return _recorded(bench, name, text) is not None or bench.shelf.has(name)


def must_load(bench: Bench, name: str, text: str) -> bool:
    shelf = bench.shelf
    return not _recorded(bench, name, text) and shelf.has(name) and not shelf.is_loaded(name)


def split(bench: Bench, name: str, text: str) -> Sequence[bytes] | None:
    """None if the tokenizer is neither recorded for this text nor on the machine."""
    if recorded := _recorded(bench, name, text):
        return pieces_of(recorded, text)
    return _live_pieces(bench.shelf.load(name), text) if bench.shelf.has(name) else None


def _recorded(bench: Bench, name: str, text: str) -> Tokenizer | None:
    return passage_recording().find(name, text) or bench.recording.find(name, text)
