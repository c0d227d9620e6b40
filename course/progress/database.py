"""The progress file, and how the course goes on when that file cannot be used."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from course.errors import Message, UserError, os_cause
from course.progress.schema import APPLICATION_ID, MIGRATIONS, migrate, version_of
from course.text.files import set_aside

T = TypeVar("T")

BUSY_SECONDS = 5
_CAUSES = {
    "SQLITE_FULL": "files.cause.full",
    "SQLITE_READONLY": "files.cause.read_only",
    "SQLITE_CANTOPEN": "files.cause.denied",
    "SQLITE_PERM": "files.cause.denied",
    "SQLITE_BUSY": "progress.busy",
}


class _Foreign(sqlite3.DatabaseError):
    """An empty file, or some other program's database."""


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
        self._memory: sqlite3.Connection | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(query, writing=False)

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """All of `change` or none of it, and on the disk by the time this returns."""

        def transaction(connection: sqlite3.Connection) -> T:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return change(connection)

        return self._run(transaction, writing=True)

    def close(self) -> None:
        for connection in (self._file, self._memory):
            if connection:
                connection.close()
        self._file = self._memory = None

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        for last_try in (False, True):
            try:
                return work(self._connection(writing))
            except (sqlite3.Error, OSError) as error:
                if not self.can_save:
                    raise
                if last_try or not _is_damage(error) or not self._keep_aside():
                    self._stop_saving(error)
                    break
        return work(self._in_memory())

    def _connection(self, writing: bool) -> sqlite3.Connection:
        if self.path and self.can_save and not self._file:
            if writing and not self.path.exists():
                _create(self.path)
            if self.path.exists():
                self._open(self.path)
        return self._file or self._in_memory()

    def _open(self, path: Path) -> None:
        self._file = _connect(path)
        if self._file.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise _Foreign
        if version_of(self._file) > len(MIGRATIONS):
            self.close()
            self.can_save, self.is_newer = False, True
            self.notices.append(Message("progress.newer", path=path))
        else:
            migrate(self._file)

    def _in_memory(self) -> sqlite3.Connection:
        if not self._memory:
            self._memory = _connect(":memory:")
            migrate(self._memory)
        return self._memory

    def _keep_aside(self) -> bool:
        assert self.path is not None
        self.close()
        try:
            self.notices.append(Message("progress.damaged", path=set_aside(self.path)))
        except UserError:
            return False
        return True

    def _stop_saving(self, error: Exception) -> None:
        """Goes on with a copy in memory of whatever can still be read."""
        self.can_save = False
        self.notices.append(Message("progress.cannot_save", path=self.path, cause=_cause(error)))
        if self._file and not _is_damage(error):
            with suppress(sqlite3.Error):
                copy = _connect(":memory:")
                copy.deserialize(self._file.serialize())
                migrate(copy)
                self._memory = copy
        if self._file:
            self._file.close()
            self._file = None


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return connection


def _create(path: Path) -> None:
    """The file appears whole or not at all, so an empty one can only mean damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(4).hex()}.part")
    try:
        with closing(_connect(partial)) as connection:
            migrate(connection)
        try:
            os.link(partial, path)  # Unlike a rename, it never replaces another copy's file.
        except OSError:
            if not path.exists():  # FAT, as on a USB stick, has no links.
                partial.rename(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def _code(error: Exception) -> str:
    """The primary result code's name: SQLITE_IOERR for SQLITE_IOERR_WRITE."""
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])


def _is_damage(error: Exception) -> bool:
    return isinstance(error, _Foreign) or _code(error) in ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def _cause(error: Exception) -> Message:
    if isinstance(error, OSError):
        return os_cause(error)
    return Message(_CAUSES.get(_code(error), "progress.disk_error"))
