"""The file that a student hands in. It holds answers and no score: the teacher's copy grades."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from course.classroom.assignment import Assignment
from course.classroom.stored import parse_stored, stored_text, text_of
from course.classroom.students import Student, file_word
from course.i18n import LANGUAGES

FORMAT = "tokentutor-handin"


@dataclass(frozen=True, kw_only=True)
class Given:
    """A first answer, with enough of what the student saw to notice an edit to the question."""

    question: str
    seed: int
    language: str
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


def handin_name(assignment: Assignment, student: Student) -> str:
    words = (file_word(student.name), student.id[:4], file_word(assignment.id, 60))
    return f"{'-'.join(filter(None, words))}.json"


def handin_text(handin: HandIn) -> str:
    return stored_text(FORMAT, handin)


def parse_handin(text: str, path: Path) -> HandIn:
    return parse_stored(text, FORMAT, HandIn, path)


def read_handin(path: Path) -> HandIn:
    return parse_handin(text_of(path), path)
