"""The pre-split: it cuts a text into chunks, and no merge ever crosses from one to the next."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

from course.bpe.patterns import PATTERNS

SPLITS = (*PATTERNS, "words", "none")
UNITS = ("bytes", "chars")
BYTES = [bytes([value]) for value in range(256)]

_ASCII = bytes(range(128)).decode()
_ASCII_RUN = re.compile(r"[\0-\x7f]+")
_CLASS = re.compile(r"\[[^]]*]|\\p{\w+}|\\[sS]")
_WORD_END = re.compile(r"[a-z][ \n]")
_BLOCK = 100_000


def split_text(text: str, split: str) -> list[bytes]:
    """The chunks of `text`, as UTF-8. `words` splits on white space and drops it.

    >>> split_text("Hola, mundo", "o200k_base"), split_text("Hola, mundo", "words")
    ([b'Hola', b',', b' mundo'], [b'Hola,', b'mundo'])
    """
    if split == "none":
        return [text.encode()] if text else []
    find = str.split if split == "words" else _compiled(PATTERNS[split], text).findall
    encode = cache(str.encode)  # Equal chunks then share their memory.
    return list(map(encode, chain.from_iterable(map(find, _blocks(text)))))


def _compiled(pattern: str, text: str) -> re.Pattern[str]:
    r"""`pattern`, with each class such as `\p{L}` spelled out as those characters of `text`.

    Only the `regex` package knows those classes, but Python's own `re` is twice as fast.
    """
    import regex

    characters = "".join(sorted({*_ASCII, *_ASCII_RUN.sub("", text)}))

    def spelled_out(found: re.Match[str]) -> str:
        members = "".join(regex.findall(found[0], characters))
        return f"[{re.escape(members)}]"

    return re.compile(_CLASS.sub(spelled_out, pattern))


def _blocks(text: str) -> Iterator[str]:
    """A long text in parts, cut between a letter and white space, where every split cuts too."""
    start = 0
    while found := _WORD_END.search(text, start + _BLOCK):
        yield text[start : found.start() + 1]
        start = found.start() + 1
    yield text[start:]
