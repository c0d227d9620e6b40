"""The progress file, and how the course goes on when that file cannot be used."""

import os
import sqlite3
import struct
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from course.errors import Message, UserError, os_cause
from course.progress.lock import lock_name
from course.progress.rescue import Damaged, rescue
from course.progress.schema import APPLICATION_ID, MIGRATIONS, migrate, version_of
from course.text.files import set_aside

T = TypeVar("T")

BUSY_SECONDS = 5
_TRIES = 4
# Python raises the last two when a damaged file garbles a name, or claims a huge value.
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError)
UNREADABLE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_TOOBIG")
_CAUSES = {
    "SQLITE_FULL": "files.cause.full",
    "SQLITE_READONLY": "files.cause.read_only",
    "SQLITE_CANTOPEN": "files.cause.denied",
    "SQLITE_PERM": "files.cause.denied",
    "SQLITE_BUSY": "progress.busy",
}


class _Newer(sqlite3.DatabaseError):
    """The file is from a later release."""


class Database:
    """Works in memory until there is something to save, and again if saving fails.

    What the learner should be told collects in `notices`.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.notices: list[Message] = []
        self.can_save = path is not None
        self.is_newer = False
        self._file: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._memory: sqlite3.Connection | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(query, writing=False)

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """All of `change` or none of it, and on the disk by the time this returns."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                _refuse_if_newer(connection)  # A newer copy may have upgraded it meanwhile.
                return change(connection)

        return self._run(transaction, writing=True)

    def close(self) -> None:
        self._close_file()
        self._replace_memory(None)

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        for tries_left in reversed(range(_TRIES)):
            try:
                with self._lock(alone=False):
                    return work(self._connection(writing))
            except _FAILURES as error:
                with self._lock(alone=True):
                    self._recover(error, give_up=not tries_left)
        return work(self._in_memory())

    def _lock(self, *, alone: bool) -> AbstractContextManager[None]:
        return lock_name(self.path if self.can_save else None, alone=alone, seconds=BUSY_SECONDS)

    def _recover(self, error: Exception, *, give_up: bool) -> None:
        if not self.can_save:
            raise error
        assert self.path is not None
        replaced = self._was_replaced()
        if replaced:
            self._close_file()  # Another copy has set it aside: go on with the new one.
        if isinstance(error, _Newer) or _looks_newer(self.path):
            self.can_save, self.is_newer = False, True
            self.notices.append(Message("progress.newer", path=self.path))
            self._close_file()
        elif give_up:
            self._stop_saving(error)
        elif replaced:
            return
        elif _is_damage(error, self._file):
            self._keep_aside(error)
        else:
            self._stop_saving(error)

    def _connection(self, writing: bool) -> sqlite3.Connection:
        if self._was_replaced():
            self._close_file()
        if self.path and self.can_save and not self._file:
            if writing and not self.path.exists():
                _create(self.path, self._in_memory())
            if self.path.exists():
                self._open(self.path)
        return self._file or self._in_memory()

    def _open(self, path: Path) -> None:
        self._opened = path.stat()
        self._file = connect(path)
        if self._file.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise Damaged  # An empty file, or some other program's database.
        _refuse_if_newer(self._file)
        migrate(self._file)

    def _was_replaced(self) -> bool:
        if not (self.path and self._opened):
            return False
        try:
            return not os.path.samestat(self._opened, self.path.stat())
        except OSError as error:
            return isinstance(error, FileNotFoundError)

    def _in_memory(self) -> sqlite3.Connection:
        self._memory = self._memory or _empty()
        return self._memory

    def _replace_memory(self, memory: sqlite3.Connection | None) -> None:
        if self._memory:
            self._memory.close()
        self._memory = memory

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = self._opened = None

    def _keep_aside(self, error: Exception) -> None:
        """A new file takes its place, with all that could still be read."""
        assert self.path is not None
        saved = 0
        if self._file:
            copy, saved = _rescued(self._file)
            self._replace_memory(copy)
            self._file.close()  # Windows renames no open file.
            self._file = None
        try:
            self.notices.append(Message("progress.damaged", path=set_aside(self.path)))
            if saved:
                self.notices.append(Message("progress.rescued", n=saved))
                _create(self.path, self._in_memory())
        except UserError:
            self._stop_saving(error)
        except _FAILURES as failure:
            self._stop_saving(failure)
        self._close_file()

    def _stop_saving(self, error: Exception) -> None:
        """Goes on with a copy in memory of whatever can still be read."""
        self.can_save = False
        self.notices.append(
            Message("progress.cannot_save", path=self.path, cause=failure_cause(error))
        )
        if self._file:
            self._replace_memory(_rescued(self._file)[0])
        self._close_file()


def connect(path: Path | str, **options: Any) -> sqlite3.Connection:
    connection: sqlite3.Connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, **options
    )
    connection.row_factory = sqlite3.Row
    return connection


def _refuse_if_newer(connection: sqlite3.Connection) -> None:
    if version_of(connection) > len(MIGRATIONS):
        raise _Newer


def _looks_newer(path: Path) -> bool:
    """By its header alone: what this SQLite takes for damage may be a later one's format."""
    with suppress(OSError, struct.error):
        if path.is_file():
            with path.open("rb") as file:
                version, application = struct.unpack(">60xi4xi", file.read(72))
            return bool(application == APPLICATION_ID and version > len(MIGRATIONS))
    return False


def _empty() -> sqlite3.Connection:
    connection = connect(":memory:")
    migrate(connection)
    return connection


def _rescued(damaged: sqlite3.Connection) -> tuple[sqlite3.Connection, int]:
    """A copy in memory of its sound rows, and their number."""
    copy = _empty()
    return copy, rescue(damaged, copy)


def _create(path: Path, content: sqlite3.Connection) -> None:
    """The file appears whole or not at all, so an empty one can only mean damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(4).hex()}.part")
    try:
        with closing(connect(partial)) as connection:
            content.backup(connection)
        try:
            os.link(partial, path)  # Unlike a rename, it never replaces another copy's file.
        except OSError:
            if not path.exists():  # FAT, as on a USB stick, has no links.
                partial.rename(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def result_code(error: Exception) -> str:
    """The primary result code's name: SQLITE_IOERR for SQLITE_IOERR_WRITE."""
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])


def _is_damage(error: Exception, connection: sqlite3.Connection | None) -> bool:
    if isinstance(error, Damaged | UnicodeDecodeError | MemoryError):
        return True
    code = result_code(error)
    if code in ("SQLITE_ERROR", "SQLITE_CONSTRAINT"):
        # A missing table or column. With the tables as we made them, the fault would be ours.
        return connection is not None and not _has_our_tables(connection)
    # An operational error with no code is Python's own: text that is not UTF-8.
    undecodable = isinstance(error, sqlite3.OperationalError) and not code
    return undecodable or code in UNREADABLE


def _has_our_tables(connection: sqlite3.Connection) -> bool:
    def layout(of: sqlite3.Connection) -> tuple[int, set[str]]:
        return version_of(of), {row[0] for row in of.execute("SELECT sql FROM sqlite_master")}

    with suppress(*_FAILURES), closing(_empty()) as ours:
        return layout(connection) == layout(ours)
    return False


def failure_cause(error: Exception) -> Message:
    if isinstance(error, OSError):
        return os_cause(error)
    return Message(_CAUSES.get(result_code(error), "progress.disk_error"))
