"""A served class at a glance: how each student is doing, who is stuck, and on which ideas."""

import json
import threading
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from course.classroom.members import Member
from course.classroom.served import ServedClass
from course.content.course import Course, Link
from course.i18n import t
from course.quiz.beliefs import Belief, beliefs_of
from course.study.destination import Destination
from course.study.topics import part_topics

STUCK_MISSES = 3
STUCK_SECONDS = 4 * 60
# Misses older than this belong to another lesson, and the student has moved on.
_RECENT_SECONDS = 15 * 60


@dataclass(frozen=True)
class Presence:
    """What only the server knows of a student. Times are by `time.time`."""

    where: Destination | None = None
    arrived: float = 0
    is_here: bool = False


@dataclass
class _FirstAnswers:
    misses_in_a_row: int = 0
    last_at: float = 0
    misconceptions: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class BoardLine:
    member: Member
    is_here: bool
    # The lesson, quiz or lab, and the page within it. Empty before they open any.
    topic: str
    detail: str
    # Why they seem stuck, in words, or nothing.
    stuck: str


class ClassBoard:
    """Answers are only ever added, so each look reads just the new ones. Any thread may use it."""

    def __init__(self, course: Course, served: ServedClass) -> None:
        self._course, self._served = course, served
        self._reading = threading.Lock()
        self._records = defaultdict[int, _FirstAnswers](_FirstAnswers)
        self._last_row = 0

    def lines(self, presence: Mapping[int, Presence], now: float) -> list[BoardLine]:
        with self._reading:
            self._catch_up()
        # SQLite takes the other columns from the row that has the maximum.
        latest = self._served.database.rows(
            "SELECT student, lesson, page, max(at) FROM places GROUP BY 1"
        )
        left_at = {who: Destination("lesson", lesson, page) for who, lesson, page, _ in latest}
        lines = []
        for member in self._served.members.all():
            seen = presence.get(member.number, Presence())
            place = self._place(seen.where or left_at.get(member.number))
            stuck = self._stuck(member, seen, now) if seen.is_here else ""
            lines.append(BoardLine(member, seen.is_here, *place, stuck))
        return lines

    def beliefs(self, members: list[Member]) -> list[Belief]:
        """The misconceptions behind their wrong answers, the most widely held first."""
        with self._reading:
            self._catch_up()
            return beliefs_of(
                self._course, [self._records[m.number].misconceptions for m in members]
            )

    def _catch_up(self) -> None:
        columns = "rowid, student, correct, misconceptions, at"
        query = f"SELECT {columns} FROM answers WHERE rowid > ? AND attempt = 0 ORDER BY rowid"
        for row, student, correct, mistakes, at in self._served.database.rows(
            query, self._last_row
        ):
            self._last_row = row
            record = self._records[student]
            record.misses_in_a_row = 0 if correct else record.misses_in_a_row + 1
            record.last_at = datetime.fromisoformat(at).timestamp()
            record.misconceptions.update(json.loads(mistakes))

    def _place(self, where: Destination | None) -> tuple[str, str]:
        course = self._course
        if where is None:
            return "", ""
        if where.kind == "lab":
            return t(f"lab.name.{where.name}"), t("board.lab")
        if where.kind == "lesson":
            if where.name not in course.lesson_ids:
                return "", ""
            lesson = course.lesson(where.name)
            index = lesson.page_index(where.page) or 0
            return lesson.title, t("classroom.note.page", n=index + 1, total=len(lesson.pages))
        kind = t(f"study.round.{where.kind}")
        if where.name in course.quiz_ids:
            return course.title(where.name), kind
        return kind, next((part.title for part in part_topics(course) if part.id == where.name), "")

    def _stuck(self, member: Member, seen: Presence, now: float) -> str:
        record = self._records[member.number]
        if record.misses_in_a_row >= STUCK_MISSES and now - record.last_at < _RECENT_SECONDS:
            return t("board.stuck.misses", n=record.misses_in_a_row)
        where, seconds = seen.where, now - seen.arrived
        if where is None or where.kind != "lesson" or seconds < STUCK_SECONDS:
            return ""
        lesson = self._course.lesson(where.name)
        if not lesson.pages[lesson.page_index(where.page) or 0].activity:
            return ""
        done = {Link(mark.lesson, mark.page) for mark in self._served.store_of(member).marks()}
        is_done = Link(where.name, where.page) in done
        return "" if is_done else t("board.stuck.activity", n=int(seconds // 60))
