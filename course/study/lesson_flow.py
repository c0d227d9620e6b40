"""Taking a lesson: its pages, guesses and activities. Front ends draw this and pass input on."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from course.content.attempt import Attempt
from course.content.course import Course, Link
from course.content.lessons import Lesson, Page
from course.content.prose import Prose, Run, render
from course.content.scopes import scope_of, tokenizer_name
from course.i18n import language, t
from course.labs.tokenizer_names import tokenizer_label
from course.model.catalog import VOCABULARY
from course.progress.records import MarkKind
from course.quiz.drawn import AnswerKey, Drawn, Response
from course.quiz.grading import Result, grade
from course.quiz.variants import Variants
from course.study.destination import Destination
from course.study.study import Study


@dataclass(frozen=True)
class Guess:
    """A page's question. Until it is made, it has no `result` and no `reveal`."""

    drawn: Drawn
    # None after the guess is made means that the learner asked for the answer.
    response: Response | None = None
    result: Result | None = None
    reveal: Prose = Prose()  # noqa: RUF009 - Prose is immutable


@dataclass(frozen=True)
class PageEntry:
    """A line of a lesson's table of contents."""

    id: str
    title: str
    state: Literal["", "activity", "solved"]


def page_text(course: Course, lesson: Lesson, page: Page) -> Prose:
    text = render(page.text, scope_of(course, lesson))
    return Prose.of(Run(t("path.optional"), "em")) + text if page.optional else text


class LessonFlow:
    """Gives everything in the current language, so a switch of language only needs a redraw.

    Guesses and attempts last as long as this object, so that going back loses nothing.
    """

    def __init__(
        self,
        study: Study,
        lesson_id: str,
        page_id: str = "",
        *,
        seed: int | None = None,
    ) -> None:
        self.study, self.lesson_id = study, lesson_id
        self._lesson: tuple[object, Lesson] | None = None
        self._seed = study.new_seed() if seed is None else seed
        # By page and key: where another language asks about other words, the guess is made again.
        self._guesses: dict[tuple[Link, AnswerKey], Response | None] = {}
        # The last guess on show: it is asked for again to mark it, and again to reveal it.
        self._drawn: tuple[object, Drawn] | None = None
        self._attempts: dict[Link, Attempt] = {}
        index = self.lesson.page_index(page_id) if page_id else None
        self.turn_to(self.resume_index() if index is None else index)

    def resume_index(self) -> int:
        optional = [page.id for page in self.pages if page.optional]
        return self.study.resume_index(self.lesson_id, [page.id for page in self.pages], optional)

    @property
    def lesson(self) -> Lesson:
        """Kept until the course or the language changes: one page asks for it dozens of times."""
        asked = (self.study.course, self.lesson_id, language())
        if self._lesson is None or self._lesson[0] != asked:
            self._lesson = asked, self.study.course.lesson(self.lesson_id)
        return self._lesson[1]

    @property
    def number(self) -> int:
        """The lesson's, from 1."""
        return self.study.course.lesson_ids.index(self.lesson_id) + 1

    @property
    def title(self) -> str:
        return self.lesson.title

    @property
    def heading(self) -> str:
        """For a title bar."""
        return f"{self.number} · {self.title}"

    @property
    def announcement(self) -> str:
        """The heading, to be read aloud."""
        return t("plain.lesson.title", n=self.number, title=self.title)

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.lesson.pages

    def is_in(self, course: Course) -> bool:
        """Whether it can go on in a course that its author has just changed."""
        return self.lesson_id in course.lesson_ids

    def lesson_of(self, page: Page) -> Lesson:
        """The short path overrides this, since its pages come from several lessons."""
        return self.lesson

    def _link(self, page: Page) -> Link:
        return Link(self.lesson_of(page).id, page.id)

    @property
    def tokenizer_label(self) -> str:
        """Empty on the course's opening pages, until one of them says what the name is."""
        course, lesson = self.study.course, self.lesson_of(self.page)
        name = tokenizer_name(course, self.lesson)
        if lesson.id in course.lesson_ids[:1]:
            naming = (n for n, p in enumerate(lesson.pages) if p.text and name in p.text.source)
            if lesson.pages.index(self.page) < next(naming, 0):
                return ""
        return tokenizer_label(name)

    @property
    def page_tokenizer_label(self) -> str:
        """A page that names the model shows the model's tokens, whatever the lesson's are."""
        texts = (self.page.text, self.page.reveal)
        if any(text and "model_name()" in text.source for text in texts):
            return tokenizer_label(VOCABULARY)
        return self.tokenizer_label

    @property
    def index(self) -> int:
        """It follows its page if an author moves it, and stays near if the page is removed."""
        ids = [page.id for page in self.pages]
        return ids.index(self._page_id) if self._page_id in ids else min(self._index, len(ids) - 1)

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def is_last_page(self) -> bool:
        return self.index == len(self.pages) - 1

    @property
    def quiz(self) -> Destination | None:
        has_quiz = self.lesson_id in self.study.course.quiz_ids
        return Destination("quiz", self.lesson_id, retake=True) if has_quiz else None

    @property
    def after(self) -> Destination | None:
        """Where the last page leads, unless it `leads_back`."""
        return Destination("ending", self.lesson_id)

    @property
    def leads_back(self) -> bool:
        return False

    def destination_of(self, page: Page) -> Destination:
        return Destination("lesson", self.lesson_id, page.id)

    def turn_to(self, index: int) -> bool:
        """False if that is past the last page: the lesson is over, and `after` comes next."""
        pages = self.pages
        if index >= len(pages):
            return False
        self._index = max(index, 0)
        self._page_id = pages[self._index].id
        return True

    def save_place(self, index: int | None = None) -> None:
        """Apart from `turn_to`, so that a front end can draw the page before the disk is used."""
        self._mark_read(min(self.index if index is None else index, len(self.pages) - 1))

    def _mark_read(self, index: int) -> None:
        self.study.visit(self.lesson, index)

    def contents(self) -> list[PageEntry]:
        links = list(map(self._link, self.pages))
        solved = {
            Link(lesson, page)
            for lesson in {link.lesson for link in links}
            for page in self.study.solved_pages(lesson)
        }
        return [
            PageEntry(
                page.id,
                page.title or page.id,
                "solved" if link in solved else "activity" if page.activity else "",
            )
            for page, link in zip(self.pages, links, strict=True)
        ]

    def text(self, page: Page) -> Prose:
        return page_text(self.study.course, self.lesson_of(page), page)

    def guess(self, page: Page) -> Guess | None:
        if page.guess is None:
            return None
        course, lesson, link = self.study.course, self.lesson_of(page), self._link(page)
        asked = (course, link, language())
        if self._drawn is None or self._drawn[0] != asked:
            self._drawn = asked, Variants(course, lesson, page.guess).draw(self._seed)
        drawn = self._drawn[1]
        if (link, drawn.answer_key) not in self._guesses:
            return Guess(drawn)
        response = self._guesses[link, drawn.answer_key]
        reveal = render(page.reveal, scope_of(course, lesson))
        return Guess(drawn, response, grade(drawn, response), reveal)

    def make_guess(self, drawn: Drawn, response: Response | None) -> None:
        """On the page on show. The first one stands, and none is scored."""
        self._guesses.setdefault((self._link(self.page), drawn.answer_key), response)

    def attempt(self, page: Page) -> Attempt:
        """At the page's activity. Meeting its goal is saved as it happens."""
        lesson, link = self.lesson_of(page), self._link(page)
        attempt = self._attempts.get(link)
        if attempt is None:
            attempt = Attempt(self.study.course, lesson, page)
            attempt.is_solved = link.page in self.study.solved_pages(link.lesson)
        elif attempt.activity is not page.activity:
            attempt = attempt.reworded(self.study.course, lesson, page)
        attempt.on_met = partial(self._mark, link)
        self._attempts[link] = attempt
        return attempt

    def _mark(self, link: Link, attempt: Attempt) -> None:
        kind: MarkKind = "shown" if attempt.solution_shown else "solved"
        self.study.mark(link.lesson, link.page, kind)
