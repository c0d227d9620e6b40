"""A learner's progress. Answers are only ever added: scores and mastery are derived from them."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from course.errors import Message
from course.progress.database import Database
from course.progress.records import PART_OF_QUIZ, Answer, Mark, Place, Round, RoundKind, Score
from course.progress.rescue import sound, sound_score
from course.progress.rows import R, Record, to_row
from course.progress.schema import TABLES

_KEEP_OLD = "ON CONFLICT DO NOTHING"
_MERGES = {
    Answer: ("answers", _KEEP_OLD),
    Mark: ("marks", _KEEP_OLD),
    Place: (
        "places",
        """ON CONFLICT (lesson) DO UPDATE SET page = excluded.page, number = excluded.number,
        pages = excluded.pages, at = excluded.at WHERE excluded.at > at""",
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
    FROM rounds WHERE finished NOT NULL AND kind LIKE ? AND tag NOT LIKE '%{PART_OF_QUIZ}'
    ORDER BY finished
"""


class Store:
    """With no `path`, nothing is kept."""

    def __init__(self, path: Path | None) -> None:
        self.database = Database(path)

    def take_notices(self) -> list[Message]:
        notices, self.database.notices = self.database.notices, []
        return notices

    def save(self, *records: Record) -> int:
        """Merges `records` in, and returns how many of them changed something."""
        return self.database.write(lambda connection: _merge(connection, records))

    def add_answer(self, answer: Answer, its_round: Round) -> Answer:
        """Numbers the attempt under the lock, since another copy may be on the same round."""

        def add(connection: Connection) -> Answer:
            count = "SELECT count(*) FROM answers WHERE round = ? AND question = ?"
            earlier = connection.execute(count, (answer.round, answer.question)).fetchone()[0]
            numbered = replace(answer, attempt=earlier)
            _merge(connection, [its_round, numbered])
            return numbered

        return self.database.write(add)

    def move_to(self, place: Place) -> None:
        """Unlike `save`, it holds even if the clock has been put back."""

        def move(connection: Connection) -> None:
            connection.execute("DELETE FROM places WHERE lesson = ?", (place.lesson,))
            _merge(connection, [place])

        self.database.write(move)

    def rounds(self, kind: RoundKind | None = None, topic: str | None = None) -> list[Round]:
        where = "kind = coalesce(?, kind) AND topic = coalesce(?, topic)"
        return self._select(Round, f"rounds WHERE {where} ORDER BY started", kind, topic)

    def answers(self, round_id: str | None = None) -> list[Answer]:
        where, values = ("WHERE round = ?", [round_id]) if round_id else ("", [])
        return self._select(Answer, f"answers {where} ORDER BY at, rowid", *values)

    def first_attempts(self, round_id: str | None = None) -> list[Answer]:
        """The answers that count, oldest first."""
        first: dict[tuple[str, str], Answer] = {}
        for answer in self.answers(round_id):
            if answer.attempt == 0:
                first.setdefault((answer.round, answer.question), answer)
        return list(first.values())

    def marks(self) -> list[Mark]:
        return self._select(Mark, "marks ORDER BY at")

    def places(self) -> list[Place]:
        """The most recent last."""
        return self._select(Place, "places ORDER BY at, rowid")

    def scores(self, kind: RoundKind | None = None) -> list[Score]:
        """Of finished rounds, oldest first."""

        def select(connection: Connection) -> list[Score]:
            return list(map(sound_score, connection.execute(_SCORES, [kind or "%"]).fetchall()))

        return self.database.read(select)

    def everything(self) -> list[Record]:
        return [*self.rounds(), *self.answers(), *self.marks(), *self.places()]

    def clear(self) -> None:
        self.database.write(lambda db: [db.execute(f"DELETE FROM {table}") for table in TABLES])

    def close(self) -> None:
        """If saving failed earlier it tries once more, since there may be room on the disk now."""
        database = self.database
        if database.path and not database.can_save and not database.is_newer:
            again = Store(database.path)
            again.save(*self.everything())
            again.database.close()
        database.close()

    def _select(self, shape: type[R], source: str, *values: Any) -> list[R]:
        def select(connection: Connection) -> list[R]:
            rows = connection.execute(f"SELECT * FROM {source}", values).fetchall()
            return [sound(shape, row) for row in rows]

        return self.database.read(select)


def _merge(connection: Connection, records: Iterable[Record]) -> int:
    before = connection.total_changes
    for record in records:
        (table, on_conflict), row = _MERGES[type(record)], to_row(record)
        columns, slots = ", ".join(row), ", ".join("?" * len(row))
        insert = f"INSERT INTO {table} ({columns}) VALUES ({slots}) {on_conflict}"
        connection.execute(insert, list(row.values()))
    return connection.total_changes - before
