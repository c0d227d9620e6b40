"""The students of a served class: who they are, their personal codes and their devices."""

import hashlib
import re
import secrets
import threading
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum
from itertools import count
from typing import Any

from course.classroom.students import MAX_NAME, Student, student_name
from course.errors import UserError
from course.progress.class_database import ClassDatabase
from course.progress.rows import time_text
from course.text.accents import folded

MAX_STUDENTS = 2000
MAX_DEVICES = 10
JOIN_CODE_LENGTH, PERSONAL_CODE_LENGTH = 6, 8
# No vowels, so that a code spells no word, and nothing that looks like something else.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ346789"


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def typed_code(typed: str) -> str:
    """A code as it is stored, whatever its case, spaces and hyphens."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:100])).upper()


class State(IntEnum):
    """The numbers are stored."""

    IN = 0
    REMOVED = 1
    # For the teacher to let them in, while there is a test.
    WAITING = 2


@dataclass(frozen=True)
class Member:
    number: int
    id: str
    name: str
    # An assignment's questions follow from this name, so a rename must leave it alone.
    joined_as: str
    code: str
    joined: datetime
    state: State = State.IN

    @property
    def student(self) -> Student:
        """The identity from which their assigned questions are drawn."""
        return Student(self.id, self.joined_as)

    @property
    def shown_code(self) -> str:
        return f"{self.code[:4]}-{self.code[4:]}"


class Members:
    """Held in memory, and read again after each change to the file. Any thread may use it."""

    def __init__(self, database: ClassDatabase) -> None:
        self._database = database
        self._changing = threading.RLock()
        self.reload()

    def reload(self) -> None:
        rows, parse = self._database.rows, datetime.fromisoformat
        with self._changing:
            self._members = {
                number: Member(number, its_id, name, joined_as, code, parse(at), State(state))
                for number, its_id, name, joined_as, code, at, state in rows(
                    "SELECT * FROM students"
                )
            }
            self._devices = {row["digest"]: row["student"] for row in rows("SELECT * FROM devices")}

    def _write(self, *changes: tuple[Any, ...]) -> None:
        """Each is a statement and its values."""
        with self._changing:
            self._database.write(lambda db: [db.execute(sql, values) for sql, *values in changes])
            self.reload()

    def all(self, state: State = State.IN) -> list[Member]:
        """In the order in which they joined."""
        return [member for member in self._members.values() if member.state == state]

    @property
    def waiting(self) -> list[Member]:
        return self.all(State.WAITING)

    def get(self, number: int, state: State = State.IN) -> Member | None:
        member = self._members.get(number)
        return member if member and member.state == state else None

    def with_code(self, typed: str) -> Member | None:
        code, known = typed_code(typed).encode(), self.all() + self.waiting
        return next((m for m in known if secrets.compare_digest(m.code.encode(), code)), None)

    def on_device(self, token: str) -> Member | None:
        """In any state."""
        return self._members.get(self._devices.get(_digest(token), 0))

    def join(self, typed_name: str, state: State = State.IN) -> Member:
        """Always someone new: a name that is taken gets a number after it."""
        with self._changing:
            if len(self._members) - len(self.all(State.REMOVED)) >= MAX_STUDENTS:
                raise UserError("serve.class_full", limit=MAX_STUDENTS)
            name, now = self.unused(student_name(typed_name)), time_text(datetime.now(UTC))
            row = (secrets.token_hex(8), name, name, new_code(PERSONAL_CODE_LENGTH), now, state)
            self._write(("INSERT INTO students VALUES (NULL, ?, ?, ?, ?, ?, ?)", *row))
            return self._members[max(self._members)]

    def add_device(self, member: Member) -> str:
        """Gives the token for its cookie. Only a digest of it is kept."""
        token = secrets.token_urlsafe(24)
        oldest = "SELECT rowid FROM devices WHERE student = ? ORDER BY 1 DESC LIMIT -1 OFFSET ?"
        self._write(
            ("INSERT INTO devices VALUES (?, ?)", _digest(token), member.number),
            (f"DELETE FROM devices WHERE rowid IN ({oldest})", member.number, MAX_DEVICES),
        )
        return token

    def remove_device(self, token: str) -> None:
        self._write(("DELETE FROM devices WHERE digest = ?", _digest(token)))

    def rename(self, member: Member, typed_name: str) -> None:
        self._update(member, student_name(typed_name), member.state)

    def remove(self, member: Member) -> None:
        """Their work stays in the file, and counts nowhere."""
        self._update(member, member.name, State.REMOVED)

    def let_in(self, member: Member) -> None:
        """One who was waiting, or removed. Someone else may have taken their name meanwhile."""
        self._update(member, member.name, State.IN)

    def _update(self, member: Member, name: str, state: State) -> None:
        change = "UPDATE students SET name = ?, state = ? WHERE number = ?"
        with self._changing:
            self._write((change, self.unused(name, but=member.number), state, member.number))

    def reset_code(self, member: Member) -> None:
        """Signs them out everywhere: the old code may have been given away."""
        code = new_code(PERSONAL_CODE_LENGTH)
        self._write(
            ("UPDATE students SET code = ? WHERE number = ?", code, member.number),
            ("DELETE FROM devices WHERE student = ?", member.number),
        )

    def unused(self, name: str, but: int = 0) -> str:
        present = self.all() + self.waiting
        taken = {folded(member.name) for member in present if member.number != but}
        names = (f"{name[: MAX_NAME - 7]} ({n})" if n > 1 else name for n in count(1))
        return next(each for each in names if folded(each) not in taken)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
