"""The slides for what a teacher names: lessons, pages, quizzes, questions and assignments."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from course.classroom.assignment import Assignment
from course.classroom.choosing import choose, course_carried_by, named_assignment
from course.content.attempt import Attempt
from course.content.course import Course
from course.content.identifiers import topic_of
from course.content.lessons import Lesson, Page
from course.content.prose import Prose, render
from course.content.scopes import scope_of
from course.errors import UserError
from course.quiz.drawn import Drawn
from course.quiz.variants import Variants
from course.study.lesson_flow import page_text


@dataclass
class Slide(ABC):
    """Whatever can be put before a room. It gives its words in the current language."""

    course: Course
    # `quiz/question` or `lesson/page`.
    key: str
    seed: int

    @property
    def title(self) -> str:
        return self.course.title(topic_of(self.key))

    @abstractmethod
    def variants(self) -> Variants | None: ...

    @property
    def drawn(self) -> Drawn | None:
        """The question that it asks, if any. Raises UserError if an author got it wrong."""
        return variants.draw(self.seed) if (variants := self.variants()) else None

    def vary(self) -> None:
        """Draws other values for its question."""
        variants, drawn = self.variants(), self.drawn
        if variants and drawn and (seed := variants.seed_after(drawn)) is not None:
            self.seed = seed


class QuestionSlide(Slide):
    def variants(self) -> Variants:
        return Variants.of(self.course, self.key)


class PageSlide(Slide):
    """A lesson's page: text, and perhaps a guess to vote on or a lab to work in."""

    _attempt: Attempt | None = None

    @property
    def lesson(self) -> Lesson:
        return self.course.lesson(topic_of(self.key))

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.lesson.page_index(self.key.partition("/")[2]) or 0]

    @property
    def text(self) -> Prose:
        return page_text(self.course, self.lesson, self.page)

    @property
    def reveal(self) -> Prose:
        """What follows its guess."""
        return render(self.page.reveal, scope_of(self.course, self.lesson))

    @property
    def attempt(self) -> Attempt | None:
        """It is nobody's progress, so nothing is saved."""
        page, last = self.page, self._attempt
        if page.activity and not (last and last.activity is page.activity):
            self._attempt = (last.reworded if last else Attempt)(self.course, self.lesson, page)
        return self._attempt

    def variants(self) -> Variants | None:
        return Variants(self.course, self.lesson, guess) if (guess := self.page.guess) else None


def slides_for(
    course: Course, wanted: Sequence[str], seed: int, *, pages: bool | None = None
) -> list[Slide]:
    """With nothing `wanted`, every quiz.

    A lesson comes with its pages and an assignment without them, unless `pages` says otherwise.
    """
    files = {name: found for name in wanted if (found := _assignment(name, course))}
    course = course_carried_by(files.values(), course)

    def pages_of(name: str) -> list[Slide]:
        keys = [name] if "/" in name else [f"{name}/{p.id}" for p in course.lesson(name).pages]
        return [PageSlide(course, key, seed) for key in keys]

    def questions_of(name: str) -> list[Slide]:
        return [QuestionSlide(course, *each) for each in choose(course, [name], seed).seeds.items()]

    deck: list[Slide] = []
    for name in wanted or (course.lesson_ids if pages else []):
        if assignment := files.get(name):
            asked = questions_of(name) if assignment.quizzes else []
            with_pages = pages or (pages is None and not asked)
            read = [*assignment.lessons, *assignment.activities] if with_pages else []
            shown = [slide for each in read for slide in pages_of(each)]
            deck += _in_course_order([*shown, *asked], course) if shown else asked
        elif name in course.lesson_ids:
            deck += pages_of(name) if pages is not False else []
            deck += questions_of(name) if name in course.quiz_ids else []
        else:
            deck += pages_of(name) if _is_page(name, course) else questions_of(name)
    if not wanted:
        deck += (slide for name in course.quiz_ids for slide in questions_of(name))
    if not deck:
        raise UserError("study.no_questions")
    return list({(type(slide), slide.key): slide for slide in deck}.values())


def _assignment(name: str, course: Course) -> Assignment | None:
    is_lesson = name.partition("/")[0] in course.lesson_ids and "." not in name
    return None if is_lesson else named_assignment(name, course)


def _is_page(name: str, course: Course) -> bool:
    """Where a page and a question have one name, it is the question."""
    lesson, _, page = name.partition("/")
    if lesson not in course.lesson_ids or course.question(name):
        return False
    if lesson not in course.quiz_ids:
        course.require_page(lesson, page)
    return course.lesson(lesson).page_index(page) is not None


def _in_course_order(slides: list[Slide], course: Course) -> list[Slide]:
    topics = [*course.lesson_ids, *course.quiz_ids]
    return sorted(slides, key=lambda slide: topics.index(topic_of(slide.key)))
