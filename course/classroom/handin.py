"""The file that a student hands in. It holds answers and no score: the teacher's copy grades.

In the course, a right option is `r1` and a wrong one `w1`. In a hand-in each has a label that
differs by student and question. This stops a search and replace. It is no protection against
someone who runs this code, as the key itself ships with the course.
"""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from course.classroom.assignment import Assignment
from course.classroom.stored import parse_versioned, stored_text, text_of
from course.classroom.students import Student, file_word
from course.i18n import LANGUAGES
from course.progress.records import MarkKind

FORMAT = "tokentutor-handin"
_MASKED_SINCE = 2


@dataclass(frozen=True, kw_only=True)
class Given:
    """A first answer, with enough of what the student saw to notice an edit to the question."""

    question: str
    seed: int
    language: str
    # Read from a masked file, these are digests.
    values: Mapping[str, str]
    # Digests of the question's words, and of each option's by its id.
    ask: str
    options: Mapping[str, str]
    response: tuple[str, ...] | None
    at: datetime

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ValueError(self.language)


@dataclass(frozen=True, kw_only=True)
class HandIn:
    student: Student
    # The name that it was saved under.
    file: str
    at: datetime
    assignment: Assignment
    # Lessons read to the end, activities solved, and activities whose solution was shown.
    read: tuple[str, ...]
    solved: tuple[str, ...]
    shown: tuple[str, ...]
    answers: tuple[Given, ...]
    # When each of those lessons and activities was done, and when the work was handed in before.
    done_at: Mapping[str, datetime] = field(default_factory=dict, metadata={"added": 3})
    earlier: tuple[datetime, ...] = field(default=(), metadata={"added": 3})

    def marks(self) -> dict[tuple[str, MarkKind], datetime]:
        """By the lesson or `lesson/page` and the kind of mark: when it was made."""
        lists: dict[MarkKind, tuple[str, ...]] = {
            "finished": self.read,
            "solved": self.solved,
            "shown": self.shown,
        }
        return {(n, kind): self.done_at.get(n, self.at) for kind in lists for n in lists[kind]}

    @cached_property
    def times(self) -> list[datetime]:
        """Of each hand-in up to this one, oldest first."""
        return sorted({*(at for at in self.earlier if at < self.at), self.at})

    def arrival(self, done: datetime) -> datetime:
        """When work of that moment was first handed in: this file may have replaced that one."""
        return self.times[bisect_left(self.times, min(done, self.at))]


def handin_name(assignment: Assignment, student: Student) -> str:
    words = (file_word(student.name), student.id[:4], file_word(assignment.id, 60))
    return f"{'-'.join(filter(None, words))}.json"


def handin_text(handin: HandIn) -> str:
    answers = tuple(_masked(given, handin.student) for given in handin.answers)
    version = max(handin.assignment.version, _MASKED_SINCE)
    return stored_text(FORMAT, replace(handin, answers=answers), version)


def parse_handin(text: str, path: Path) -> HandIn:
    handin, version = parse_versioned(text, FORMAT, HandIn, path)
    if version < _MASKED_SINCE:
        return handin
    return replace(handin, answers=tuple(_unmasked(g, handin.student) for g in handin.answers))


def read_handin(path: Path) -> HandIn:
    return parse_handin(text_of(path), path)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def masked_values(values: Mapping[str, str]) -> dict[str, str]:
    """A template's values may include its answer, and are only ever compared."""
    return {n: v if re.fullmatch("#[0-9a-f]{8}", v) else f"#{digest(v)}" for n, v in values.items()}


def _label(student: Student, given: Given, option_id: str) -> str:
    return digest(f"{student.id} {given.question} {option_id}")


def _masked(given: Given, student: Student) -> Given:
    labels = {name: _label(student, given, name) for name in given.options}
    return replace(
        given,
        values=masked_values(given.values),
        # Sorted, or the right ones would still come first.
        options=dict(sorted((labels[name], words) for name, words in given.options.items())),
        response=given.response and tuple(labels.get(part, part) for part in given.response),
    )


def _unmasked(given: Given, student: Student) -> Given:
    # No id is numbered higher than there are options, so all are tried.
    tried = (f"{letter}{number + 1}" for number in range(len(given.options)) for letter in "rw")
    ids = {
        label: name for name in tried if (label := _label(student, given, name)) in given.options
    }
    options = {name: given.options[label] for label, name in ids.items()}
    # A bare id was never written by `_masked`, so it picks nothing.
    parts = ("" if part in options else ids.get(part, part) for part in given.response or ())
    return replace(given, options=options, response=given.response and tuple(parts))
