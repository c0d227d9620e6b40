"""What a class is asked to do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from typing import Literal

from course import i18n
from course.content.course import Course
from course.content.identifiers import ID_PATTERN
from course.content.material import CarriedCourse
from course.content.outline import check_positive
from course.errors import UserError
from course.progress.records import PART_OF_QUIZ
from course.quiz.seeded_random import MAX_SEED, roll
from course.quiz.selection import in_asking_order, selected
from course.text.display import as_written
from course.text.json_records import LongText
from course.yamlfile.problems import FieldError, suggestion

FORMAT = "tokentutor-assignment"
MAX_TITLE = 120
LISTS = ("lessons", "activities", "quizzes", "questions")


@dataclass(frozen=True, kw_only=True)
class Assignment:
    id: str
    # By language.
    titles: Mapping[str, str] = field(default_factory=dict, metadata={"yaml": False})
    course: str
    seed: int
    variants: Literal["same", "each"] = "each"
    lessons: tuple[str, ...] = ()
    # Each is `lesson/page`.
    activities: tuple[str, ...] = ()
    quizzes: tuple[str, ...] = ()
    # The ids of the questions that each whole quiz asks.
    asked: Mapping[str, tuple[str, ...]] = field(default_factory=dict, metadata={"added": 3})
    # For a quiz that is not in `asked`. With none, it asks the whole of its first edition.
    edition: int | None = field(default=None, metadata={"added": 2})
    # Each is `quiz/question`. Its quiz is in `quizzes` too, and asks only those listed here.
    questions: tuple[str, ...] = field(default=(), metadata={"added": 2})
    # Work handed in after this is graded, and marked as late.
    due: datetime | None = field(default=None, metadata={"yaml": False, "added": 2})
    kind: Literal["exercise", "test"] = field(default="exercise", metadata={"added": 3})
    # The teacher's own files: see `content/material.py`.
    material: LongText = field(default=LongText(""), metadata={"yaml": False, "added": 2})

    def __post_init__(self) -> None:
        for name in ("id", "course"):
            if not ID_PATTERN.fullmatch(value := getattr(self, name)):
                raise FieldError(name, "content.bad_id", id=value[:60])
        if not 0 <= self.seed <= MAX_SEED:
            limits = {"least": 0, "most": MAX_SEED}
            raise FieldError("seed", "numbers.out_of_range", typed=str(self.seed), **limits)
        if any(len(title) > MAX_TITLE for title in self.titles.values()):
            raise FieldError("title", "classroom.long_title", limit=MAX_TITLE)
        if not any(getattr(self, name) for name in LISTS):
            raise UserError("classroom.nothing_assigned")
        check_positive("edition", self.edition)
        narrowed = (key.partition("/")[0] for key in self.questions)
        object.__setattr__(self, "quizzes", (*self.quizzes, *narrowed))
        for name in LISTS:
            object.__setattr__(self, name, tuple(dict.fromkeys(getattr(self, name))))
        asked = {q: tuple(dict.fromkeys(self.asked.get(q, ()))) for q in self.whole_quizzes}
        object.__setattr__(self, "asked", {quiz: ids for quiz, ids in asked.items() if ids})

    @property
    def title(self) -> str:
        return as_written(self.titles.get(i18n.language()) or self.id)

    @property
    def version(self) -> int:
        """The oldest format that can hold it, so that older releases open what they can."""
        if self.asked or self.kind == "test":
            return 3
        return 2 if self.edition or self.questions or self.material or self.due else 1

    @property
    def whole_quizzes(self) -> tuple[str, ...]:
        return tuple(name for name in self.quizzes if not self.single_questions(name))

    def single_questions(self, quiz_id: str) -> list[str]:
        return [key for key in self.questions if key.partition("/")[0] == quiz_id]

    def tag_for(self, quiz_id: str) -> str:
        """What the student's rounds of this quiz are filed under."""
        return self.id + (PART_OF_QUIZ if self.single_questions(quiz_id) else "")

    def course_from(self, opened: Course) -> Course:
        """The course to take or grade it on: a folder that the user named, or else its own."""
        if opened.is_editable or opened.material == self.material:
            return opened
        return carried(opened.bundled, self.material)

    def question_keys(self, course: Course, quiz_id: str) -> list[str]:
        """The same for the whole class, so that marks compare, and however the bank grows."""
        if single := self.single_questions(quiz_id):
            return single
        if quiz_id in self.asked:
            # A teacher may have taken one out of their folder since.
            keys = (f"{quiz_id}/{name}" for name in self.asked[quiz_id])
            return [key for key in keys if course.question(key)]
        if self.edition is None:
            return course.question_keys(quiz_id, edition=1)
        return selected(course, quiz_id, self.seed, self.edition)

    def every_question(self, course: Course) -> list[str]:
        return [key for name in self.quizzes for key in self.question_keys(course, name)]

    def with_questions_listed(self, course: Course, quizzes: Iterable[str]) -> "Assignment":
        """`quizzes` ask today's questions, whatever the course gains or loses later."""
        keys = {name: selected(course, name, self.seed) for name in quizzes}
        both = (key for name in keys if self.single_questions(name) for key in keys[name])
        asked = {name: tuple(key.partition("/")[2] for key in keys[name]) for name in keys}
        return replace(self, asked=asked, questions=(*both, *self.questions))

    def as_begun(self, begun: "Assignment | None") -> "Assignment":
        """For someone who began it before it listed its questions: they keep those they had."""
        if not begun or (begun.id, begun.course, begun.seed) != (self.id, self.course, self.seed):
            return self
        unlisted = {*begun.whole_quizzes} - begun.asked.keys()
        asked = {quiz: ids for quiz, ids in self.asked.items() if quiz not in unlisted}
        return self if asked == self.asked else replace(self, asked=asked, edition=begun.edition)

    def with_whole(
        self, quizzes: Iterable[str], listed: Mapping[str, tuple[str, ...]], course: Course
    ) -> "Assignment":
        """Where one of `quizzes` has single questions assigned too, it asks both."""
        both = [name for name in quizzes if self.single_questions(name)]
        whole = replace(self, questions=(), asked=listed)
        asked = (key for name in both for key in whole.question_keys(course, name))
        return replace(self, questions=(*asked, *self.questions))

    def questions_for(self, course: Course, quiz_id: str, name: str) -> list[str]:
        """In the order in which that student is asked them."""
        return in_asking_order(self.question_keys(course, quiz_id), quiz_id, self.seed_for(name))

    def seed_for(self, name: str) -> int:
        """It follows from the name, so another computer gives a student the same questions."""
        return self.seed if self.variants == "same" else roll(self.seed, name.casefold())

    def verify(self, course: Course) -> None:
        """Raises UserError unless it can be taken where `course` is open."""
        course = self.course_from(course)
        self.require_course(course)
        self.require_edition(course)
        for kind in LISTS:
            for name in getattr(self, kind):
                require(course, kind, name)
        self.require_asked(course)

    def require_course(self, course: Course) -> None:
        if self.course != course.outline.id:
            if course.material:  # Someone has edited its `course` line.
                raise UserError(
                    "classroom.not_its_course", wanted=self.course, id=course.outline.id
                )
            needs_none = self.material or self.course == course.bundled.outline.id
            key = "classroom.needs_no_course" if needs_none else "classroom.other_course"
            raise UserError(key, wanted=self.course, open=course.outline.id)

    def require_edition(self, course: Course) -> None:
        if self.edition and self.edition > (latest := course.outline.edition):
            raise UserError("classroom.later_edition", wanted=self.edition, open=latest)

    def require_asked(self, course: Course) -> None:
        for quiz, ids in self.asked.items():
            missing = [name for name in ids if not course.question(f"{quiz}/{name}")]
            if missing and (not course.is_editable or len(missing) == len(ids)):
                raise UserError("classroom.later_question", id=f"{quiz}/{missing[0]}"[:130])


@lru_cache(maxsize=8)
def carried(bundled: Course, material: str) -> Course:
    """Every hand-in of a class holds the same material, which is read once."""
    return CarriedCourse(bundled, material) if material else bundled


def activities_of(course: Course, lesson_id: str) -> list[str]:
    return [f"{lesson_id}/{page.id}" for page in course.lesson(lesson_id).pages if page.activity]


def edition_to_assign(course: Course, quizzes: Iterable[str]) -> int | None:
    """None where a course has neither editions nor banks larger than its quizzes."""
    needed = course.outline.edition > 1 or any(course.quiz(name).asks for name in quizzes)
    return course.outline.edition if needed else None


def require(course: Course, kind: str, name: str) -> None:
    if kind == "quizzes":
        course.require_quiz(name)
    elif kind == "questions":
        course.require_question(name)
    elif kind == "lessons":
        course.require_lesson(name)
    elif name not in (known := activities_of(course, name.partition("/")[0])):
        raise UserError("classroom.no_activity", id=name[:130], hint=suggestion(name, known))
