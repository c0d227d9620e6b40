"""Cuts a long text where no token can cross, so that its tokens need not all be in memory."""

import os
import re
from collections.abc import Iterable, Iterator

from course.tokens.protocol import Tokenizer
from course.tokens.ranked import RankedTokenizer
from course.tokens.sources import MINI, SOURCES

PART_CHARACTERS = 100_000
# Each of our tokenizers starts a new token before a space between words, and before the
# punctuation that ends a run of Chinese or Japanese.
_WORDS = r"(?<=[^\W_])(?= [^\W_])"
# These hold only where the text is not altered first.
_EXACT = rf"{_WORDS}|(?<=[!-~]\n)(?=[^\W_])|(?<=[a-z0-9\u3041-\u3096\u4e00-\u9fa5])(?=[,;。，、])"
_ALTER_TEXT = ("xlm-roberta", "mbert")


def text_parts(text: str, tokenizer: Tokenizer) -> Iterator[tuple[int, int]]:
    """Spans whose tokens, put together, are those of `text`. A user's own tokenizer gets one."""
    start = 0
    if len(text) > PART_CHARACTERS and tokenizer.name in (*SOURCES, MINI):
        safe = re.compile(_WORDS if tokenizer.name in _ALTER_TEXT else _EXACT)
        while cut := safe.search(text, start + PART_CHARACTERS):
            yield start, cut.start()
            start = cut.start()
    yield start, len(text)


def encoded_parts(text: str, tokenizer: Tokenizer) -> Iterable[list[int]]:
    """The ids of each part in turn. A long text's are encoded from now on, on every core."""
    if len(text) <= PART_CHARACTERS:
        return [tokenizer.encode(text)]
    from concurrent.futures import ThreadPoolExecutor

    # Threads are enough: the tokenizers do their work without Python's lock.
    pool, spans = ThreadPoolExecutor(usable_cores()), text_parts(text, tokenizer)
    encoded = pool.map(lambda span: tokenizer.encode(text[slice(*span)]), spans)
    pool.shutdown(wait=False)  # Its threads end once the parts are done.
    return encoded


def count_tokens(text: str, tokenizer: Tokenizer) -> int:
    """On one core: a served lab calls this, and each more takes megabytes for every vocabulary."""
    return sum(count_part(text[start:end], tokenizer) for start, end in text_parts(text, tokenizer))


def count_part(part: str, tokenizer: Tokenizer) -> int:
    if isinstance(tokenizer, RankedTokenizer):
        return tokenizer.count(part)
    return len(tokenizer.encode(part))


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
