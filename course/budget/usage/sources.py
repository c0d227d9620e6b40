"""Reads logs as streams of rows, so that none is ever held whole."""

import gzip
import io
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO

from course.budget.usage.json_log import JsonLog
from course.budget.usage.json_stream import BLOCK, GAP
from course.budget.usage.rows import UsageRow
from course.budget.usage.table_log import heading_score, table_rows
from course.budget.walk import Found, check_exists, walk
from course.errors import Message, UserError, os_cause
from course.text.files import MAX_FILE_BYTES, MEGABYTE, check_size, decode, read_bytes, read_stream
from course.text.tables import csv_table, is_workbook, read_workbook

MAX_LOG_BYTES = 2**31
# Each is remembered, in case a later one repeats it.
MAX_UPLOADED_ROWS = 20_000
# A log that has been rotated has a number or a date after its ending, or is compressed.
_LOG_NAME = re.compile(r"(?i)\.(jsonl?|ndjson|[ct]sv|log|txt|xlsx?|ods|gz)([.-][\d._-]+)?$")
_GZIP_START = b"\x1f\x8b"

# Takes the bytes read so far, and how many there are, or 0 if that is not known.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Log:
    name: str
    open: Callable[[], AbstractContextManager[BinaryIO]]
    # 0 for a pipe.
    size: int = 0
    # A file that is met in a folder may be anything, so it is no error if it is not a log.
    named: bool = True
    max_unpacked: int = MAX_LOG_BYTES
    max_rows: int | None = None


def stream_log(name: str, stream: BinaryIO) -> Log:
    return Log(name, lambda: nullcontext(stream))


def uploaded_log(name: str, file: BinaryIO) -> Log:
    """A small upload must not unpack to gigabytes on a server that a class shares."""

    def rewound() -> AbstractContextManager[BinaryIO]:
        file.seek(0)
        return nullcontext(file)

    size = file.seek(0, os.SEEK_END)
    return Log(name, rewound, size, max_unpacked=MAX_FILE_BYTES, max_rows=MAX_UPLOADED_ROWS)


def logs_under(paths: Iterable[Path]) -> list[Log]:
    """Files, pipes and all that is in folders, even what git ignores, as it often does logs."""
    return list(map(_file_log, walk(paths, ignore=False)))


def one_file(path: Path) -> Log:
    """For a lab, which must neither wait on a pipe nor look into a folder."""
    if not os.path.isfile(path):  # noqa: PTH113 - never raises
        read_bytes(path)  # Raises, with the cause.
    return replace(_file_log(Found(path, named=True)), name=path.name)


def _file_log(found: Found) -> Log:
    path, problem, named = found.path, found.problem, found.named
    if named:
        check_exists(path)
    is_file = os.path.isfile(path)  # noqa: PTH113 - never raises
    if not named and not problem and not (is_file and _LOG_NAME.search(path.name)):
        problem = Message("usage.not_a_log")

    def opened() -> BinaryIO:
        if problem:
            raise UserError.of(problem)
        if path.exists() and not (is_file or path.is_fifo()):
            raise UserError("files.not_regular", path=path)
        return path.open("rb")

    return Log(str(path), opened, path.stat().st_size if is_file and not problem else 0, named)


class LogReader:
    """Counts the bytes of all the logs together, for the limit and for the progress bar."""

    def __init__(self, logs: list[Log], encoding: str | None, progress: Progress | None) -> None:
        self._encoding, self._progress = encoding, progress
        self._done, self._size = 0, sum(log.size for log in logs)
        self._unpacked = 0
        self.notices: list[Message] = []
        _check_total(self._size)

    def rows(self, log: Log) -> Iterator[UsageRow]:
        try:
            with log.open() as stream:
                yield from islice(found := self._rows(log, stream), log.max_rows)
                if next(found, None):
                    raise UserError("usage.too_many_rows", limit=log.max_rows)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise UserError("files.broken_gzip", path=log.name) from error
        except OSError as error:
            raise UserError("files.unreadable", path=log.name, cause=os_cause(error)) from error

    def _rows(self, log: Log, stream: BinaryIO) -> Iterator[UsageRow]:
        data = io.BufferedReader(_CountedStream(stream, self._advance), MEGABYTE)
        if data.peek().startswith(_GZIP_START):
            unpacking = _CountedStream(gzip.GzipFile(fileobj=data), partial(self._unpack, log))
            data = io.BufferedReader(unpacking, MEGABYTE)
        name, first = log.name, data.peek()
        if is_workbook(first):
            book = read_workbook(read_stream(data, name=name), name, exact=True)
            table = book.table(heading_score)
            self.notices += table.notices if table else ()
            return table_rows(table)
        if len(first) == MEGABYTE:  # A character that is cut in half would mislead the decoder.
            first = first.rstrip(bytes(range(128, 256)))
        decoded = decode(first, name=name, encoding=self._encoding)
        self.notices += decoded.notices
        text = io.TextIOWrapper(data, decoded.encoding, "replace")
        start = (text.read(BLOCK) + text.readline(BLOCK)).removeprefix("\ufeff")
        # The first line may be cut, or be a title.
        if re.match(rf'{GAP.pattern}{{|.*\n\s*{{\s*"', start):
            return JsonLog(name).rows(start, text)
        lines = chain(io.StringIO(start), iter(lambda: text.readline(MEGABYTE), ""))
        return table_rows(csv_table(lines, heading_score))

    def _advance(self, size: int) -> None:
        before, self._done = self._done, self._done + size
        if self._progress and before // (4 * MEGABYTE) != self._done // (4 * MEGABYTE):
            self._progress(self._done, self._size)
        _check_total(self._done + self._unpacked)

    def _unpack(self, log: Log, size: int) -> None:
        self._unpacked += size
        _check_total(self._done + self._unpacked)
        check_size(self._unpacked, log.max_unpacked, log.name)


def _check_total(size: int) -> None:
    if size > MAX_LOG_BYTES:
        raise UserError("usage.too_big", limit=MAX_LOG_BYTES // 2**30)


class _CountedStream(io.RawIOBase):
    def __init__(self, stream: BinaryIO | gzip.GzipFile, advance: Callable[[int], None]) -> None:
        self._stream, self._advance = stream, advance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        self._advance(len(data))
        return len(data)
