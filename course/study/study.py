"""One learner, on one course."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from course.content.course import Course
from course.progress.profiles import DEFAULT, progress_file
from course.progress.records import HELD_KINDS, Answer, Mark, MarkKind, Place
from course.progress.store import Store
from course.settings import SettingsStore

if TYPE_CHECKING:
    from course.content.lessons import Lesson
    from course.study.enrolled import Enrolment


@dataclass(frozen=True)
class Standing:
    """How far the learner is with one lesson and its quiz."""

    id: str
    place: Place | None
    finished: bool
    best: int | None
    passed: bool
    has_quiz: bool

    @property
    def done(self) -> bool:
        return self.passed if self.has_quiz else self.finished


@dataclass(frozen=True)
class NextStep:
    kind: Literal["start", "lesson", "quiz", "practice", "summary"]
    topic: str = ""


def _now() -> datetime:
    return datetime.now(UTC)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4), "big")


class Study:
    """`store`, `settings` and `enrolments` default to those of `profile` on this computer."""

    def __init__(
        self,
        course: Course,
        profile: str = DEFAULT,
        *,
        store: Store | None = None,
        settings: SettingsStore | None = None,
        enrolments: "Sequence[Enrolment] | None" = None,
        clock: Callable[[], datetime] = _now,
        new_seed: Callable[[], int] = fresh_seed,
    ) -> None:
        self.course = course
        self.profile = profile
        if store:
            self.store = store
        self.settings = settings or SettingsStore()
        self.enrolments = enrolments
        # While a teacher holds feedback back, nothing says whether any answer was right.
        self.feedback_held = False
        self.clock = clock
        self.new_seed = new_seed

    @cached_property
    def store(self) -> Store:
        """Found on first use: its name needs the course's id, which a broken outline hides."""
        return self._store_of(self.profile)

    def _store_of(self, profile: str) -> Store:
        own = None if self.course.is_bundled else self.course.outline.id
        return Store(progress_file(profile, own))

    def switch_profile(self, profile: str) -> None:
        self.store.close()
        self.profile, self.store = profile, self._store_of(profile)

    def marked_answers(self) -> list[Answer]:
        """The scored answers, but for those of an exam in progress: they would give it away."""
        if self.feedback_held:
            return []
        latest = (past for kind in HELD_KINDS for past in self.store.rounds(kind)[-1:])
        held = {past.id for past in latest if not past.finished}
        return [answer for answer in self.store.first_attempts() if answer.round not in held]

    def standings(self) -> list[Standing]:
        """For each lesson in order, and then each quiz that stands alone."""
        course = self.course
        places = {place.lesson: place for place in self.store.places()}
        finished = {mark.lesson for mark in self.store.marks() if mark.kind == "finished"}
        best: dict[str, int] = {}
        for score in self.store.scores("quiz"):
            best[score.topic] = max(score.percent, best.get(score.topic, 0))
        return [
            Standing(
                topic,
                places.get(topic),
                topic in finished or topic not in course.lesson_ids,
                None if self.feedback_held else best.get(topic),
                topic in course.quiz_ids
                and topic in best
                and (self.feedback_held or best[topic] >= course.pass_mark(topic)),
                topic in course.quiz_ids,
            )
            for topic in dict.fromkeys([*course.lesson_ids, *course.quiz_ids])
        ]

    def next_step(self, standings: list[Standing] | None = None) -> NextStep:
        """Where Continue leads: on from the lesson last open, and then to whatever is left."""
        standings = standings or self.standings()
        if not any(standing.place or standing.best is not None for standing in standings):
            return NextStep("start", standings[0].id)
        visits = [(s.place.at, index) for index, s in enumerate(standings) if s.place]
        last = max(visits)[1] if visits else 0
        for standing in standings[last:] + standings[:last]:
            if not standing.done:
                return NextStep("quiz" if standing.finished else "lesson", standing.id)
        return NextStep("practice" if self.course.quiz_ids else "summary")

    def resume_index(self, lesson: "Lesson") -> int:
        """The page it was left on. If that page is gone, the one that has taken its number."""
        place = next((place for place in self.store.places() if place.lesson == lesson.id), None)
        if place is None:
            return 0
        index = lesson.page_index(place.page)
        return max(0, min(place.number, len(lesson.pages)) - 1) if index is None else index

    def visit(self, lesson: "Lesson", index: int) -> None:
        page, pages = str(lesson.pages[index].id), len(lesson.pages)
        self.store.move_to(
            Place(lesson=str(lesson.id), page=page, number=index + 1, pages=pages, at=self.clock())
        )
        if index == pages - 1:
            self.mark(lesson.id, "", "finished")

    def mark(self, lesson_id: str, page_id: str, kind: MarkKind) -> None:
        self.store.save(Mark(lesson=str(lesson_id), page=str(page_id), kind=kind, at=self.clock()))

    def solved_pages(self, lesson_id: str) -> set[str]:
        marks = self.store.marks()
        return {mark.page for mark in marks if (mark.lesson, mark.kind) == (lesson_id, "solved")}
