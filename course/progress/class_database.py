"""One SQLite file for a whole class, which any thread may use.

Unlike a learner's own file, it never goes on in memory: what cannot be saved raises, so that no
student is given feedback on an answer that was lost.
"""

import json
import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from course.errors import Message, UserError
from course.progress.database import UNREADABLE, connect, failure_cause, result_code
from course.progress.rescue import Damaged
from course.progress.schema import migrate, version_of

T = TypeVar("T")

APPLICATION_ID = 0x746F6B63  # "tokc"
# Released migrations never change: add another. The first four tables are a learner's own, with
# a column for whose each row is.
MIGRATIONS = [
    """
    CREATE TABLE rounds (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, topic TEXT NOT NULL, tag TEXT NOT NULL,
        seed INTEGER NOT NULL, questions TEXT NOT NULL, started TEXT NOT NULL, finished TEXT,
        time_limit INTEGER NOT NULL, time_used INTEGER NOT NULL, student INTEGER NOT NULL
    );
    CREATE INDEX rounds_by_student ON rounds (student, kind, topic);
    CREATE TABLE answers (
        id TEXT PRIMARY KEY, round TEXT NOT NULL, question TEXT NOT NULL,
        attempt INTEGER NOT NULL, seed INTEGER NOT NULL, language TEXT NOT NULL,
        drawn TEXT NOT NULL, response TEXT NOT NULL, correct INTEGER NOT NULL,
        misconceptions TEXT NOT NULL, at TEXT NOT NULL, student INTEGER NOT NULL
    );
    CREATE INDEX answers_by_round ON answers (round, question, attempt, at, correct);
    CREATE INDEX answers_by_student ON answers (student, round);
    CREATE TABLE marks (
        lesson TEXT NOT NULL, page TEXT NOT NULL, kind TEXT NOT NULL, at TEXT NOT NULL,
        student INTEGER NOT NULL, PRIMARY KEY (student, lesson, page, kind)
    );
    CREATE TABLE places (
        lesson TEXT NOT NULL, page TEXT NOT NULL, number INTEGER NOT NULL, pages INTEGER NOT NULL,
        at TEXT NOT NULL, student INTEGER NOT NULL, PRIMARY KEY (student, lesson)
    );
    CREATE TABLE students (
        number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        joined_as TEXT NOT NULL, code TEXT NOT NULL UNIQUE, joined TEXT NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE devices (digest TEXT PRIMARY KEY, student INTEGER NOT NULL);
    CREATE TABLE notes (
        student INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (student, name)
    )
    """,
    # `wordings` has what a student saw and picked. In `answers`, the response and whether it is
    # right are worked out again from it whenever the teacher mends the question.
    """
    ALTER TABLE students RENAME COLUMN removed TO state;
    CREATE TABLE wordings (
        answer TEXT PRIMARY KEY, ask TEXT NOT NULL, options TEXT NOT NULL, picked TEXT NOT NULL,
        is_graded INTEGER NOT NULL DEFAULT 1
    );
    UPDATE notes SET name = 'assignments', value = '[' || value || ']'
    WHERE student = 0 AND name = 'assignment'
    """,
]
# In `notes`, the "student" of what belongs to the whole class.
EVERYONE = 0
# The note that is true from opening to closing, so also in a file that a crash left behind.
_IN_USE = "in_use"


class NotSaved(UserError):
    """The disk refused a change. None of it was made."""


class ClassDatabase:
    """Raises UserError. A `snapshot` is a copy in memory, which leaves the file as it is."""

    def __init__(self, path: Path, *, create: bool = False, snapshot: bool = False) -> None:
        self.path: Path | None = path
        self.notices: list[Message] = []
        self.is_newer = False
        # Why the last write failed, until one succeeds.
        self.failure: Message | None = None
        self._writing, self._reading = threading.Lock(), threading.Lock()
        self._files: dict[Path, os.stat_result] = {}
        journal = path.with_name(f"{path.name}-wal")
        try:
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(mode=0o600)  # It holds the students' codes.
            lacks_journal = _uses_journal(path) and not (
                journal.exists() and journal.stat().st_size
            )
            try:
                self._writer = _snapshot(path) if snapshot else _opened(path, create=create)
            except sqlite3.Error as error:
                if not (isinstance(error, Damaged) or result_code(error) in UNREADABLE):
                    raise
                key = "serve.no_journal" if lacks_journal else "serve.not_a_class"
                raise UserError(key, path=path, journal=journal.name) from None
            # A second connection, so that no page waits for another student's write.
            self._reader = self._writer if snapshot else _connect(path)
            if lacks_journal and self.notes().get(_IN_USE):
                self.notices.append(Message("serve.lost_journal", path=path, journal=journal.name))
            if not snapshot:
                with suppress(NotSaved, sqlite3.Error):  # On a full disk it can still be read.
                    self.note({_IN_USE: True})
                    self._writer.execute("PRAGMA wal_checkpoint")
                self._files = {file: file.stat() for file in (path, journal)}
        except (sqlite3.Error, OSError) as error:
            raise UserError("serve.cannot_open", path=path, cause=failure_cause(error)) from error

    @property
    def can_save(self) -> bool:
        return self.failure is None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with self._reading:
                return query(self._reader)
        except sqlite3.Error as error:
            raise UserError("serve.unreadable", cause=failure_cause(error)) from error

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self.read(lambda db: db.execute(query, values).fetchall())

    def write(self, change: Callable[[sqlite3.Connection], T], *, flush: bool = True) -> T:
        """All of `change` or none of it, and on the disk by the time this returns.

        Without `flush` it is quicker and still outlives the process, but maybe not a power cut.
        """
        with self._writing:
            try:
                before = self._writer.total_changes
                self._writer.execute(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
                with self._writer:
                    self._writer.execute("BEGIN IMMEDIATE")
                    result = change(self._writer)
                    self._require_files()
            except sqlite3.Error as error:
                self.failure = failure_cause(error)
                with suppress(sqlite3.Error):  # It lets the journal's room be used again.
                    self._writer.execute("PRAGMA wal_checkpoint")
                raise NotSaved("serve.not_saved", cause=self.failure) from error
            if self._writer.total_changes > before:  # Changing nothing works on a full disk too.
                self.failure = None
        return result

    def _require_files(self) -> None:
        """A file that was deleted while open still takes writes, which nobody can ever read."""
        with suppress(OSError):
            if all(os.path.samestat(was, file.stat()) for file, was in self._files.items()):
                return
        self.failure = Message("serve.file_gone", path=self.path)
        raise NotSaved("serve.not_saved", cause=self.failure)

    def backup(self) -> bytes:
        """The whole file as it is now, with nothing left in a journal."""
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            self.read(lambda db: db.backup(copy))
            copy.execute("DELETE FROM notes WHERE name IN (?, 'secret')", [_IN_USE])
            return copy.serialize()

    def notes(self, student: int = EVERYONE) -> dict[str, Any]:
        """Small JSON values by name, oldest first: settings, guesses and the like."""
        query = "SELECT name, value FROM notes WHERE student = ? ORDER BY rowid"
        return {name: json.loads(value) for name, value in self.rows(query, student)}

    def note(self, values: dict[str, Any], student: int = EVERYONE) -> None:
        rows = [(student, name, json.dumps(value)) for name, value in values.items()]
        self.write(lambda db: db.executemany("REPLACE INTO notes VALUES (?, ?, ?)", rows))

    def close(self) -> None:
        with suppress(NotSaved):
            self.note({_IN_USE: False})
        with self._reading, self._writing:
            self._reader.close()
            self._writer.close()


def _uses_journal(path: Path) -> bool:
    """Whether SQLite's header says that the latest changes go to a `-wal` file first."""
    with path.open("rb") as file:
        header = file.read(20)
    return header.startswith(b"SQLite format 3") and header[18:] == b"\2\2"


def _connect(path: Path | None, mode: str = "rw") -> sqlite3.Connection:
    # Not `as_uri`, which makes a host of the server in a Windows share, and SQLite refuses hosts.
    name = f"file:{quote(bytes(path.absolute()), safe='')}?mode={mode}" if path else ":memory:"
    return connect(name, uri=True, check_same_thread=False)


def _require_class(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Damaged  # Or some other program's.
    if version_of(connection) > len(MIGRATIONS):
        raise UserError("classroom.newer", path=path)


def _opened(path: Path, *, create: bool) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(_connect(path)))
        if not create:
            _require_class(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        migrate(connection, MIGRATIONS, APPLICATION_ID)
        on_failure.pop_all()
    return connection


def _snapshot(path: Path) -> sqlite3.Connection:
    # Closing a connection that may write tidies away the journal, but must not spend a crash's.
    has_journal = path.with_name(f"{path.name}-wal").exists()
    with closing(_connect(path, "ro" if has_journal else "rw")) as file:
        _require_class(file, path)
        file.backup(copy := _connect(None))
    migrate(copy, MIGRATIONS, APPLICATION_ID)
    return copy
