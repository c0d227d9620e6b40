"""The pre-split: it cuts a text into chunks, and no merge ever crosses from one to the next."""

from collections.abc import Iterator
from functools import cache

from course.bpe.patterns import PATTERNS

SPLITS = (*PATTERNS, "words", "none")
UNITS = ("bytes", "chars")
_BLOCK = 100_000


def split_text(text: str, split: str) -> list[bytes]:
    """The chunks of `text`, as UTF-8. `words` splits on white space and drops it.

    >>> split_text("Hola, mundo", "o200k_base"), split_text("Hola, mundo", "words")
    ([b'Hola', b',', b' mundo'], [b'Hola,', b'mundo'])
    """
    if split == "none":
        return [text.encode()] if text else []
    import regex

    find = str.split if split == "words" else regex.compile(PATTERNS[split]).findall
    encode = cache(str.encode)  # Equal chunks then share their memory.
    return [chunk for block in _blocks(text) for chunk in map(encode, find(block))]


def _blocks(text: str) -> Iterator[str]:
    """A long text in parts, cut between a letter and white space, where every split cuts too."""
    import regex

    word_end = regex.compile(r"\p{L}[ \n]")
    start = 0
    while found := word_end.search(text, start + _BLOCK):
        yield text[start : found.start() + 1]
        start = found.start() + 1
    yield text[start:]


def first_pieces(chunk: bytes, unit: str) -> list[bytes]:
    """What a chunk is made of before any merge: its bytes, or its characters."""
    if unit == "chars":
        return list(map(_encoded, chunk.decode()))
    return list(map(BYTES.__getitem__, chunk))


BYTES = [bytes([value]) for value in range(256)]
_encoded = cache(str.encode)
