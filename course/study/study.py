"""One learner, on one course."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from course.content.course import Course, Link
from course.progress.profiles import DEFAULT, progress_file
from course.progress.records import (
    HELD_KINDS,
    Answer,
    Mark,
    MarkKind,
    Place,
    Round,
    RoundKind,
    Score,
)
from course.progress.store import Store
from course.settings import SettingsStore

if TYPE_CHECKING:
    from course.content.lessons import Lesson
    from course.study.enrolled import Enrolment

# Places and marks that are stored beside those of the lessons. With a space, none is a lesson's id.
PATH, WORKSHOP, COURSE = "short path", "bpe workshop", "whole course"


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
        # The questions of their own tests that are not released yet, and of any group's.
        self.tested = self.withheld = frozenset[str]()
        # By assignment, the mark that the teacher gave in place of the one that was earned.
        self.corrected_marks: dict[str, int] = {}
        self.clock = clock
        self.new_seed = new_seed

    @cached_property
    def store(self) -> Store:
        """Found on first use: its name needs the course's id, which a broken outline hides."""
        return self._store_of(self.profile)

    @property
    def is_served(self) -> bool:
        """Whether the learner is in a browser, with no disk and nothing to hand in."""
        return self.enrolments is not None

    def _store_of(self, profile: str) -> Store:
        own = None if self.course.is_bundled else self.course.outline.id
        return Store(progress_file(profile, own))

    def switch_profile(self, profile: str) -> None:
        self.store.close()
        self.profile, self.store = profile, self._store_of(profile)

    def holds(self, past: Round) -> bool:
        """Whether the teacher is keeping this round's keys and score from the learner."""
        secret = self.tested if self.is_test(past) else self.withheld
        return self.feedback_held or not secret.isdisjoint(past.questions)

    def is_test(self, past: Round) -> bool:
        tests = (e.assignment for e in self.enrolments or () if e.assignment.kind == "test")
        return past.is_assigned and any(past.tag == test.tag_for(past.topic) for test in tests)

    def set_aside(self, past: Round) -> frozenset[str]:
        """The questions that wait for a test's keys: nothing but a test may ask them."""
        return frozenset() if self.is_test(past) else self.withheld.intersection(past.questions)

    def scores(self, kind: RoundKind | None = None) -> list[Score]:
        """Those that the learner may know."""
        held = {past.finished for past in self._held_rounds()}
        return [score for score in self.store.scores(kind) if score.at not in held]

    def _held_rounds(self) -> list[Round]:
        holds_any = self.feedback_held or self.withheld
        return list(filter(self.holds, self.store.rounds())) if holds_any else []

    def unmarked_rounds(self) -> set[str]:
        """Those that are held, and an exam in progress: its answers would give it away."""
        latest = (past for kind in HELD_KINDS for past in self.store.rounds(kind)[-1:])
        return {past.id for past in (*self._held_rounds(), *(p for p in latest if not p.finished))}

    def marked_answers(self) -> list[Answer]:
        """The scored answers that the learner may know the outcome of."""
        unmarked = self.unmarked_rounds()
        return [answer for answer in self.store.first_attempts() if answer.round not in unmarked]

    def standings(self) -> list[Standing]:
        """For each lesson in order, and then each quiz that stands alone."""
        course = self.course
        places = {place.lesson: place for place in self.store.places()}
        finished = {mark.lesson for mark in self.store.marks() if mark.kind == "finished"}
        best: dict[str, int] = {}
        for score in self.scores("quiz"):
            best[score.topic] = max(score.percent, best.get(score.topic, 0))
        # Nobody is sent to retake a quiz whose score they may not know.
        held = {past.topic for past in self._held_rounds() if past.kind == "quiz" and past.finished}
        return [
            Standing(
                topic,
                places.get(topic),
                topic in finished or topic not in course.lesson_ids,
                best.get(topic),
                topic in course.quiz_ids
                and (topic in held or (topic in best and best[topic] >= course.pass_mark(topic))),
                topic in course.quiz_ids,
            )
            for topic in dict.fromkeys([*course.lesson_ids, *course.quiz_ids])
        ]

    def path_standing(self) -> Standing:
        place = self.place(PATH)
        # Releases that marked no pages only kept the place, and reaching the last page ended it.
        was_at_end = place and place.number >= place.pages and not self.store.pages_read(PATH)
        finished = bool(was_at_end) or self.has_ended(PATH)
        return Standing(PATH, place, finished, best=None, passed=False, has_quiz=False)

    def has_ended(self, name: str) -> bool:
        return any((mark.lesson, mark.kind) == (name, "finished") for mark in self.store.marks())

    def place(self, name: str) -> Place | None:
        return next((place for place in self.store.places() if place.lesson == name), None)

    def place_index(self, name: str, pages: Sequence[str]) -> int:
        """The page it was left on. If that page is gone, the one that is as far along."""
        if (place := self.place(name)) is None:
            return 0
        if place.page in pages:
            return pages.index(place.page)
        as_far = place.number * len(pages) // max(place.pages, 1)
        return max(0, min(as_far, len(pages)) - 1)

    def resume_index(self, name: str, pages: Sequence[str], optional: Collection[str] = ()) -> int:
        """From the last page, it is the first that was skipped, if any was."""
        index = self.place_index(name, pages)
        if index < len(pages) - 1 or self.has_ended(name):
            return index
        read = self.pages_read(name, pages).union(optional)
        return next((number for number, page in enumerate(pages) if page not in read), index)

    def pages_read(self, name: str, pages: Sequence[str]) -> set[str]:
        """Where a release kept only the place, the pages up to it."""
        read = {mark.page for mark in self.store.pages_read(name)}
        if read or not self.place(name):
            return read
        is_over = name == PATH and self.path_standing().finished
        return set(pages if is_over else pages[: self.place_index(name, pages) + 1])

    def read_links(self) -> set[Link]:
        """Every page that was read, in its lesson or on the short path."""
        read = {Link(mark.lesson, mark.page) for mark in self.store.pages_read()}
        unmarked = {place.lesson for place in self.store.places()} - {link.lesson for link in read}
        for name in unmarked.intersection(self.course.lesson_ids):
            pages = [page.id for page in self.course.lesson(name).pages]
            read |= {Link(name, page) for page in self.pages_read(name, pages)}
        if path := self.course.outline.short_path:
            read |= {Link.parse(page, "") for page in self.pages_read(PATH, path.pages)}
        return {link for link in read if link.lesson != PATH}

    def visit(self, lesson: "Lesson", index: int) -> None:
        optional = [page.id for page in lesson.pages if page.optional]
        self.read_page(lesson.id, [page.id for page in lesson.pages], index, optional)

    def read_page(
        self, name: str, pages: Sequence[str], index: int, optional: Collection[str] = ()
    ) -> None:
        """Moves the place there. With every required page read, the lesson or path is finished."""
        name, page, now = str(name), str(pages[index]), self.clock()
        read = self.pages_read(name, pages) | {page}
        marks = [Mark(lesson=name, page=str(each), kind="read", at=now) for each in sorted(read)]
        if read.union(optional).issuperset(pages):
            marks.append(Mark(lesson=name, page="", kind="finished", at=now))
        place = Place(lesson=name, page=page, number=index + 1, pages=len(pages), at=now)
        self.store.move_to(place, *marks)

    def mark(self, lesson_id: str, page_id: str, kind: MarkKind) -> None:
        self.store.save(Mark(lesson=str(lesson_id), page=str(page_id), kind=kind, at=self.clock()))

    def solved_pages(self, lesson_id: str) -> set[str]:
        marks = self.store.marks()
        return {mark.page for mark in marks if (mark.lesson, mark.kind) == (lesson_id, "solved")}
