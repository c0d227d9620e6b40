"""Counts the tokens of many files on every core, with only a few of them in memory."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from course.budget.walk import Found
from course.errors import Message, UserError
from course.text.files import read_text, surprises
from course.tokens.protocol import Tokenizer
from course.tokens.ranked import RankedTokenizer
from course.tokens.sources import DEFAULTS, MINI

PART_CHARACTERS = 100_000
_WAITING_CHARACTERS = 2_000_000
_WAITING_FILES = 256
# The pre-split of `mini` and the defaults cuts here, so the parts add up to the whole.
_SAFE_CUT = re.compile(r"(?<=[a-z])(?= [a-z])|(?<=[!-~]\n)(?=[A-Za-z0-9])")
# The `why` of a skipped file. These words are part of the JSON, and never translated.
_REASONS = {
    "files.binary": "binary",
    "files.document": "binary",
    "files.too_big": "too_big",
    "files.not_regular": "not_a_file",
    "files.wrong_encoding": "encoding",
    "budget.folder_link": "link",
    "tokens.cannot_split": "cannot_split",
}


@dataclass(frozen=True, slots=True)
class FileCount:
    path: str
    tokens: int
    characters: int
    notices: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Skipped:
    path: str
    message: Message

    @property
    def why(self) -> str:
        return _REASONS.get(self.message.key, "unreadable")


@dataclass
class Tally:
    tokenizer: str
    files: list[FileCount] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)

    @property
    def total(self) -> int:
        return sum(file.tokens for file in self.files)


@dataclass(frozen=True)
class _Waiting:
    path: str
    characters: int
    notices: tuple[Message, ...]
    parts: list[Future[int]]


def count_files(
    found: Sequence[Found],
    tokenizer: Tokenizer,
    *,
    encoding: str | None = None,
    name: Callable[[Path], str] = Path.as_posix,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Tally:
    """What cannot be counted is listed, and the rest goes on. `progress` may raise, to stop."""
    tally = Tally(tokenizer.name)
    waiting: deque[_Waiting] = deque()
    held = 0

    def collect() -> int:
        file = waiting.popleft()
        try:
            tokens = sum(part.result() for part in file.parts)
            tally.files.append(FileCount(file.path, tokens, file.characters, file.notices))
        except UserError as error:
            tally.skipped.append(Skipped(file.path, error.message))
        progress(len(tally.files) + len(tally.skipped) + len(tally.ignored), len(found))
        return file.characters

    # Threads are enough: the tokenizers do their work without Python's lock.
    pool = ThreadPoolExecutor(_cores())
    try:
        for entry in found:
            path = name(entry.path)
            if entry.ignored:
                tally.ignored.append(path)
                continue
            try:
                waiting.append(_start(entry, path, encoding, tokenizer, pool))
            except UserError as error:
                if error.message.key == "files.unknown_encoding":
                    raise
                tally.skipped.append(Skipped(path, error.message))
                continue
            held += waiting[-1].characters
            if held > _WAITING_CHARACTERS or len(waiting) > _WAITING_FILES:
                # One long sleep: each time that this thread wakes, it takes a core from a worker.
                batch = list(islice(waiting, max(len(waiting) // 2, 1)))
                wait(batch[-1].parts)
                for _ in batch:
                    held -= collect()
            while held > _WAITING_CHARACTERS:
                held -= collect()
        while waiting:
            collect()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return tally


def _start(
    entry: Found, path: str, encoding: str | None, tokenizer: Tokenizer, pool: ThreadPoolExecutor
) -> _Waiting:
    if entry.problem:
        raise UserError.of(entry.problem)
    decoded = read_text(entry.path, encoding=encoding)
    text = decoded.text
    parts = [pool.submit(_count, tokenizer, text, *span) for span in _parts(text, tokenizer)]
    return _Waiting(path, len(text), (*decoded.notices, *surprises(text)), parts)


def count_text(path: str, text: str, tokenizer: Tokenizer) -> FileCount:
    tokens = sum(_count(tokenizer, text, *span) for span in _parts(text, tokenizer))
    return FileCount(path, tokens, len(text))


def _count(tokenizer: Tokenizer, text: str, start: int, end: int) -> int:
    if isinstance(tokenizer, RankedTokenizer):
        return tokenizer.count(text[start:end])
    return len(tokenizer.encode(text[start:end]))


def _parts(text: str, tokenizer: Tokenizer) -> Iterator[tuple[int, int]]:
    """Lets the cores share one big file, and keeps its ids from all being in memory at once."""
    start = 0
    if tokenizer.name in (*DEFAULTS, MINI):
        while cut := _SAFE_CUT.search(text, start + PART_CHARACTERS):
            yield start, cut.start()
            start = cut.start()
    yield start, len(text)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
