"""A learner's progress. Answers are only ever added: scores and mastery are derived from them."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any

from course.errors import Message
from course.progress.database import Database
from course.progress.records import PART_OF_QUIZ, Answer, Mark, Place, Round, RoundKind, Score
from course.progress.rescue import sound, sound_score
from course.progress.rows import TABLES, R, Record, to_row

if TYPE_CHECKING:
    from course.progress.class_database import ClassDatabase

_KEEP_OLD = "ON CONFLICT DO NOTHING"
_MERGES = {
    Answer: ("answers", _KEEP_OLD),
    Mark: ("marks", _KEEP_OLD),
    Place: (
        "places",
        """ON CONFLICT ({student} lesson) DO UPDATE SET page = excluded.page,
        number = excluded.number, pages = excluded.pages, at = excluded.at
        WHERE excluded.at > at""",
    ),
    Round: (
        "rounds",
        """ON CONFLICT (id) DO UPDATE SET finished = coalesce(finished, excluded.finished),
        time_used = max(time_used, excluded.time_used)
        WHERE excluded.time_used > time_used
        OR (finished IS NULL AND excluded.finished NOT NULL)""",
    ),
}
# SQLite takes the other columns from the row that has the min().
_SCORES = f"""
    SELECT kind, topic, finished, questions, (
        SELECT total(correct) FROM (
            SELECT correct, min(at) FROM answers
            WHERE round = rounds.id AND attempt = 0 GROUP BY question
        )
    ) AS correct
    FROM rounds WHERE {{own}} AND finished NOT NULL AND kind LIKE ?
    AND tag NOT LIKE '%{PART_OF_QUIZ}'
    ORDER BY finished
"""


class Store:
    """With no `path`, nothing is kept."""

    # Set where the file is a whole class's, to whose rows these are.
    _student: int | None = None
    _rounds_order, _answers_order = "started", "at, rowid"

    def __init__(self, path: Path | None) -> None:
        self.database: Database | ClassDatabase = Database(path)

    @property
    def _own(self) -> str:
        """The SQL condition for this learner's rows."""
        return "1" if self._student is None else f"student = {self._student:d}"

    def take_notices(self) -> list[Message]:
        notices, self.database.notices = self.database.notices, []
        return notices

    def save(self, *records: Record) -> int:
        """Merges `records` in, and returns how many of them changed something."""
        return self.database.write(lambda connection: self._merge(connection, records))

    def add_answer(self, answer: Answer, its_round: Round) -> Answer:
        """Numbers the attempt under the lock, since another copy may be on the same round."""

        def add(connection: Connection) -> Answer:
            count = "SELECT count(*) FROM answers WHERE round = ? AND question = ?"
            earlier = connection.execute(count, (answer.round, answer.question)).fetchone()[0]
            numbered = replace(answer, attempt=earlier)
            self._merge(connection, [its_round, numbered])
            return numbered

        return self.database.write(add)

    def move_to(self, place: Place, *marks: Mark) -> None:
        """Unlike `save`, it holds even if the clock has been put back."""

        def move(connection: Connection) -> None:
            delete = f"DELETE FROM places WHERE {self._own} AND lesson = ?"
            connection.execute(delete, (place.lesson,))
            self._merge(connection, [place, *marks])

        self._write_place(move)

    def _write_place(self, move: Callable[[Connection], None]) -> None:
        self.database.write(move)

    def rounds(self, kind: RoundKind | None = None, topic: str | None = None) -> list[Round]:
        where = "kind = coalesce(?, kind) AND topic = coalesce(?, topic)"
        rest = f"AND {where} ORDER BY {self._rounds_order}"
        return self._select(Round, "rounds", rest, kind, topic)

    def round(self, round_id: str) -> Round | None:
        return next(iter(self._select(Round, "rounds", "AND id = ?", round_id)), None)

    def latest_rounds(self) -> list[Round]:
        """The last of each kind and topic, the most recent first."""
        latest = f"SELECT id, max(started) FROM rounds WHERE {self._own} GROUP BY kind, topic"
        where = f"AND id IN (SELECT id FROM ({latest})) ORDER BY started DESC"
        return self._select(Round, "rounds", where)

    def answers(self, round_id: str | None = None) -> list[Answer]:
        where, values = ("AND round = ?", [round_id]) if round_id else ("", [])
        return self._select(Answer, "answers", f"{where} ORDER BY {self._answers_order}", *values)

    def first_attempts(self, round_id: str | None = None) -> list[Answer]:
        """The answers that count, oldest first."""
        first: dict[tuple[str, str], Answer] = {}
        for answer in self.answers(round_id):
            if answer.attempt == 0:
                first.setdefault((answer.round, answer.question), answer)
        return list(first.values())

    def recent_attempts(self, quiz_id: str, most: int, but: Collection[str]) -> list[Answer]:
        """The last few that count for each question of a quiz, outside the rounds `but`."""
        where = f"""AND rowid IN (SELECT rowid FROM (
            SELECT rowid, row_number() OVER (PARTITION BY question ORDER BY at DESC) AS place
            FROM answers WHERE {self._own} AND attempt = 0 AND question GLOB ?
            AND round NOT IN (SELECT value FROM json_each(?))
        ) WHERE place <= ?) ORDER BY {self._answers_order}"""
        return self._select(Answer, "answers", where, f"{quiz_id}/*", json.dumps([*but]), most)

    def answered_in_quizzes(self) -> set[str]:
        rounds = f"SELECT id FROM rounds WHERE {self._own} AND kind = 'quiz'"
        query = f"SELECT DISTINCT question FROM answers WHERE round IN ({rounds})"
        return self.database.read(lambda db: {str(key) for (key,) in db.execute(query)})

    def marks(self) -> list[Mark]:
        """All but `pages_read`, which far outnumber the rest."""
        return self._select(Mark, "marks", "AND kind != 'read' ORDER BY at")

    def pages_read(self, lesson: str | None = None) -> list[Mark]:
        where = "AND kind = 'read' AND lesson = coalesce(?, lesson)"
        return self._select(Mark, "marks", f"{where} ORDER BY at", lesson)

    def places(self) -> list[Place]:
        """The most recent last."""
        return self._select(Place, "places", "ORDER BY at, rowid")

    def scores(self, kind: RoundKind | None = None) -> list[Score]:
        """Of finished rounds, oldest first."""

        def select(connection: Connection) -> list[Score]:
            rows = connection.execute(_SCORES.format(own=self._own), [kind or "%"]).fetchall()
            return list(map(sound_score, rows))

        return self.database.read(select)

    def everything(self) -> list[Record]:
        return [*self.rounds(), *self.answers(), *self.marks(), *self.pages_read(), *self.places()]

    def clear(self) -> None:
        deletes = [f"DELETE FROM {table} WHERE {self._own}" for table in TABLES]
        self.database.write(lambda db: [db.execute(delete) for delete in deletes])

    def close(self) -> None:
        """If saving failed earlier it tries once more, since there may be room on the disk now."""
        database = self.database
        if database.path and not database.can_save and not database.is_newer:
            again = Store(database.path)
            again.save(*self.everything())
            again.database.close()
        database.close()

    def _select(self, shape: type[R], table: str, rest: str, *values: Any) -> list[R]:
        def select(connection: Connection) -> list[R]:
            query = f"SELECT * FROM {table} WHERE {self._own} {rest}"
            rows = connection.execute(query, values).fetchall()
            return [sound(shape, row) for row in rows]

        return self.database.read(select)

    def _merge(self, connection: Connection, records: Iterable[Record]) -> int:
        before = connection.total_changes
        whose = {} if self._student is None else {"student": self._student}
        for record in records:
            (table, on_conflict), row = _MERGES[type(record)], to_row(record) | whose
            columns, slots = ", ".join(row), ", ".join("?" * len(row))
            on_conflict = on_conflict.format(student="student," if whose else "")
            insert = f"INSERT INTO {table} ({columns}) VALUES ({slots}) {on_conflict}"
            connection.execute(insert, list(row.values()))
        return connection.total_changes - before


class ClassStore(Store):
    """One student's rows of a class's file, which stays open for the others."""

    # The order in which they were written, which setting the clock back cannot change.
    _rounds_order = _answers_order = "rowid"
    database: "ClassDatabase"

    def __init__(self, database: "ClassDatabase", student: int) -> None:
        self.database, self._student = database, student

    def _write_place(self, move: Callable[[Connection], None]) -> None:
        """Page turns are most of a class's writes, and answers must not queue behind them."""
        self.database.write(move, flush=False)

    def close(self) -> None:
        pass
