"""What is stored. Times are UTC, and ids from the YAML, never positions, tie it to content."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

RoundKind = Literal["quiz", "practice", "exam", "placement"]
# Their feedback waits for the last answer.
HELD_KINDS: tuple[RoundKind, ...] = ("exam", "placement")
# Ends the tag of a round that asks a few chosen questions. It is no score for their quiz.
PART_OF_QUIZ = "/part"
# A page was read; its activity was solved, or its solution shown; all of a lesson was read.
MarkKind = Literal["read", "solved", "shown", "finished"]


@dataclass(frozen=True, kw_only=True)
class Round:
    """One sitting of a quiz, a practice, an exam or the placement quiz."""

    id: str
    kind: RoundKind
    topic: str
    # The assignment that it was taken for, if any.
    tag: str
    seed: int
    questions: tuple[str, ...]
    started: datetime
    finished: datetime | None = None
    # In seconds. The clock of a timed exam stops while the exam is closed.
    time_limit: int = 0
    time_used: int = 0

    @property
    def is_assigned(self) -> bool:
        return self.kind == "quiz" and bool(self.tag)

    @property
    def can_be_passed(self) -> bool:
        return self.kind in ("quiz", "exam")


@dataclass(frozen=True, kw_only=True)
class Answer:
    id: str
    round: str
    question: str
    # From 0, for this question in this round. Only the first is scored.
    attempt: int
    seed: int
    language: str
    drawn: dict[str, str]
    response: tuple[str, ...] | None
    correct: bool
    misconceptions: tuple[str, ...]
    at: datetime


@dataclass(frozen=True, kw_only=True)
class Mark:
    lesson: str
    page: str
    kind: MarkKind
    at: datetime

    @property
    def name(self) -> str:
        """As an assignment lists it."""
        return f"{self.lesson}/{self.page}" if self.page else self.lesson


@dataclass(frozen=True, kw_only=True)
class Place:
    """The page that a lesson was left on. Its number only serves to draw a progress bar."""

    lesson: str
    page: str
    number: int
    pages: int
    at: datetime


@dataclass(frozen=True)
class Score:
    kind: RoundKind
    topic: str
    right: int
    total: int
    at: datetime

    @property
    def percent(self) -> int:
        return percent(self.right, self.total)


def percent(right: int, total: int) -> int:
    """Rounded down, so that nobody is shown the pass mark without having reached it."""
    return 100 * right // total if total else 0
