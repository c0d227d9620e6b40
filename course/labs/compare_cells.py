"""One cell of the Compare lab: a text's pieces, from a recording or from the real tokenizer."""

from collections.abc import Sequence

from course.labs.passage import passage_recording
from course.labs.result_cache import Recent
from course.tokens.protocol import Tokenizer, pieces_of
from course.tokens.selection import Bench

# Moving from row to row must not split a long text again.
_live_pieces: Recent[list[bytes]] = Recent(32)


def can_split(bench: Bench, name: str, text: str) -> bool:
    return _recorded(bench, name, text) is not None or bench.shelf.has(name)


def is_split(bench: Bench, name: str, text: str) -> bool:
    """Whether `split` has its answer at hand."""
    if _recorded(bench, name, text) or not bench.shelf.has(name):
        return True
    shelf = bench.shelf
    return shelf.is_loaded(name) and _live_pieces.find(text, shelf.load(name)) is not None


def must_load(bench: Bench, name: str, text: str) -> bool:
    shelf = bench.shelf
    return not _recorded(bench, name, text) and shelf.has(name) and not shelf.is_loaded(name)


def split(bench: Bench, name: str, text: str) -> Sequence[bytes] | None:
    """None if the tokenizer is neither recorded for this text nor on the machine."""
    if recorded := _recorded(bench, name, text):
        return pieces_of(recorded, text)
    if not bench.shelf.has(name):
        return None
    tokenizer = bench.shelf.load(name)
    return _live_pieces.get(text, lambda: pieces_of(tokenizer, text), tokenizer)


def _recorded(bench: Bench, name: str, text: str) -> Tokenizer | None:
    return passage_recording().find(name, text) or bench.recording.find(name, text)
