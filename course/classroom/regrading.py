"""Keeps what a served student saw and picked, so that mending a question marks it again.

Options are stored by position, and a mended key moves them. Bundled questions never move theirs.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection, Row

from course.classroom.handin import Given
from course.classroom.marking import Marked, Marker
from course.classroom.mending import is_mended
from course.content.course import Course
from course.errors import UserError
from course.progress.class_database import ClassDatabase
from course.progress.records import Answer, Round
from course.progress.rows import from_row
from course.progress.store import ClassStore

# Each answer's columns, and after them those of its wording, which are null if it has none.
WITH_WORDING = "answers LEFT JOIN wordings ON wordings.answer = answers.id"
_SEEN = ("question", "language", "drawn", "ask", "options", "picked")
_KEEP = "INSERT OR IGNORE INTO wordings (answer, ask, options, picked) VALUES (?, ?, ?, ?)"


class RegradableStore(ClassStore):
    def __init__(self, database: ClassDatabase, student: int, marker: Marker) -> None:
        super().__init__(database, student)
        self._marker = marker

    def add_answer(self, answer: Answer, its_round: Round) -> Answer:
        if not self._marker.course.is_released(answer.question):
            wording = _wording(answer, self._marker)
            # The answer's own flush follows, and takes this to the disk too.
            self.database.write(lambda db: db.execute(_KEEP, wording), flush=False)
        return super().add_answer(answer, its_round)


def _wording(answer: Answer, marker: Marker) -> tuple[str, ...]:
    given = marker.given(answer)
    return answer.id, given.ask, json.dumps(given.options), json.dumps(given.response)


def _answer_in(row: Row) -> Answer:
    return from_row(Answer, {name: row[name] for name in Answer.__dataclass_fields__})


def given_in(row: Row, marker: Marker) -> Given:
    """`row` is of `WITH_WORDING`."""
    answer = _answer_in(row)
    given = Given(
        question=answer.question,
        seed=answer.seed,
        language=answer.language,
        values=answer.drawn,
        ask=row["ask"] or "",
        options=json.loads(row["options"] or "{}"),
        response=answer.response,
        at=answer.at,
    )
    if row["ask"] is None:
        return marker.given(answer) if marker.course.question(answer.question) else given
    picked = json.loads(row["picked"])
    return replace(given, response=None if picked is None else tuple(picked))


def _answers_to(database: ClassDatabase, is_wanted: Callable[[str], object]) -> list[Row]:
    keys = [key for (key,) in database.rows("SELECT DISTINCT question FROM answers")]
    query = f"SELECT * FROM {WITH_WORDING} WHERE question IN (SELECT value FROM json_each(?))"
    return database.rows(query, json.dumps(list(filter(is_wanted, keys))))


def accept_rewording(database: ClassDatabase, old: Course, new: Course) -> None:
    """Digests cannot tell typos in both a question and its key from another question. Words can."""

    def is_reworded(key: str) -> bool:
        was, now = old.question(key), new.question(key)
        return bool(was and now and was.ask.source != now.ask.source and is_mended(was, now))

    marker, asks = Marker(new), []
    for row in _answers_to(database, is_reworded):
        with suppress(UserError):
            if row["is_graded"]:
                asks.append((marker.given(_answer_in(row)).ask, row["id"]))
    database.write(lambda db: db.executemany("UPDATE wordings SET ask = ? WHERE answer = ?", asks))


def regrade(database: ClassDatabase, course: Course) -> None:
    """Marks every answer to a teacher's own question by the key that `course` has now.

    An answer from a file of format 1 has no wording yet, and is taken to have seen today's.
    """
    marker, known = Marker(course), dict[object, Marked]()
    rows = _answers_to(database, lambda key: course.question(key) and not course.is_released(key))
    wordings, marks, graded = [], [], []
    for row in rows:
        with suppress(UserError):  # A question that is broken just now keeps its marks.
            if row["ask"] is None:
                wordings.append(_wording(_answer_in(row), marker))
                continue
            # Most of a class saw and picked the same, and only a template's seed matters.
            seen = tuple(row[name] for name in _SEEN), row["drawn"] != "{}" and row["seed"]
            marked = known[seen] = known.get(seen) or marker.mark(
                given_in(row, marker), row["seed"]
            )
            now = json.dumps(marked.response), marked.right, json.dumps(marked.misconceptions)
            if now != (row["response"], row["correct"], row["misconceptions"]):
                marks.append((*now, row["id"]))
            if marked.is_graded != row["is_graded"]:
                graded.append((marked.is_graded, row["id"]))

    def save(db: Connection) -> None:
        db.executemany(_KEEP, wordings)
        changed = "response = ?, correct = ?, misconceptions = ?"
        db.executemany(f"UPDATE answers SET {changed} WHERE id = ?", marks)
        db.executemany("UPDATE wordings SET is_graded = ? WHERE answer = ?", graded)

    if wordings or marks or graded:
        database.write(save)
