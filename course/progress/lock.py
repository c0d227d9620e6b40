"""Keeps one copy of the program from replacing a progress file while another is using it.

SQLite's own locks follow the open file, but it finds a journal by name. A copy that still has the
old file open would take the new file's journal for the remains of a crash, and delete it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path


@contextmanager
def lock_name(path: Path | None, *, alone: bool, seconds: float) -> Iterator[None]:
    """Many copies may hold it at once, unless one holds it `alone`.

    The lock is an empty database beside the file: SQLite locks it on every system, and a killed
    process lets go of it. Where it cannot be had, as in a read-only folder, work goes on without.
    """
    with ExitStack() as held:
        if path:
            with suppress(sqlite3.Error):
                name = path.with_name(f".{path.name}.lock")
                lock = sqlite3.connect(name, timeout=seconds, isolation_level=None)
                held.enter_context(closing(lock))
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
                lock.execute("PRAGMA schema_version")  # A plain BEGIN locks at its first read.
        yield
