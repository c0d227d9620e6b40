"""A course folder. Each file is read when it is first needed, and nothing outside it ever is."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from course import i18n, paths
from course.content.outline import Heading, Outline, QuizHeading
from course.errors import UserError
from course.text.display import visible
from course.tokens.installed import Shelf
from course.yamlfile import read_yaml
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Keys
from course.yamlfile.problems import Origin, Problem, problem_at, suggestion

if TYPE_CHECKING:
    from course.content.expressions.meter import Meter
    from course.content.lessons import Lesson, Misconception
    from course.content.questions import Question, Quiz
    from course.tokens.recording import Recording

T = TypeVar("T")

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Link:
    """A page of a lesson."""

    lesson: str
    page: str = ""

    @classmethod
    def parse(cls, written: str, lesson: str) -> "Link":
        other, _, page = written.rpartition("/")
        return cls(other or lesson, page)


class Course:
    """Gives its content in the current language, or in its own first one if it lacks that."""

    def __init__(self, shelf: Shelf, folder: Path | None = None) -> None:
        self.shelf = shelf
        self.is_bundled = folder is None
        self.folder = folder or paths.bundled_course()
        if self.folder.name == "lessons" and not _exists(self.folder / "lessons"):
            self.folder = self.folder.parent
        self.warnings: list[Problem] = []
        # While `check` goes through a file, all the work on it counts against one limit.
        self.meter: Meter | None = None
        self._read: dict[tuple[str, str, str, type], Any] = {}

    def without(self, changed: Collection[str]) -> "Course":
        """The same course, but the files with these names will be read again."""
        course = Course(self.shelf, self.folder)
        course._read = {key: read for key, read in self._read.items() if key[1] not in changed}
        return course

    @cached_property
    def is_ours(self) -> bool:
        """The bundled course, even when it is opened by its folder."""
        return os.path.realpath(self.folder) == os.path.realpath(paths.bundled_course())

    @property
    def outline(self) -> Outline:
        return self._file("lessons", "course", Outline, i18n.language())

    @property
    def language(self) -> str:
        languages = self.outline.languages
        return i18n.language() if i18n.language() in languages else str(languages[0])

    @property
    def languages(self) -> list[str]:
        """Those of its languages that the interface has too."""
        listed = dict.fromkeys(map(str, self.outline.languages))
        return [code for code in listed if code in i18n.LANGUAGES]

    @property
    def lesson_ids(self) -> list[str]:
        return list(map(str, self.outline.lessons))

    @cached_property
    def quiz_ids(self) -> list[str]:
        """In the order of their lessons, and then those that stand alone."""
        found = self.file_ids("quizzes")
        return [name for name in dict.fromkeys([*self.lesson_ids, *found]) if name in found]

    def file_ids(self, kind: str) -> list[str]:
        files = (path for path in (self.folder / kind).glob("[!.]*") if path.suffix in _SUFFIXES)
        return sorted({path.stem for path in files})

    def heading(self, lesson_id: str) -> Heading:
        return self._head("lessons", lesson_id, Heading, "samples", "let", "pages")

    def _head(self, kind: str, name: str, shape: type[T], *body: str) -> T:
        # Our own files have these fields first, which saves reading the rest at each start.
        return self._file(kind, name, shape, self.language, body if self.is_bundled else ())

    def lesson(self, lesson_id: str) -> "Lesson":
        from course.content.lessons import Lesson

        self.require_lesson(lesson_id)
        return self._file("lessons", lesson_id, Lesson, self.language)

    def quiz(self, quiz_id: str) -> "Quiz":
        from course.content.questions import Quiz

        self.require_quiz(quiz_id)
        return self._file("quizzes", quiz_id, Quiz, self.language)

    def require_lesson(self, lesson_id: str) -> None:
        _require(lesson_id, self.lesson_ids, "content.no_lesson")

    def require_page(self, lesson_id: str, page_id: str) -> None:
        _require(page_id, [page.id for page in self.lesson(lesson_id).pages], "content.no_page")

    def require_quiz(self, quiz_id: str) -> None:
        _require(quiz_id, self.quiz_ids, "content.no_quiz")

    def title(self, topic: str) -> str:
        """Of a lesson, or of a quiz that stands alone."""
        if topic in self.lesson_ids:
            return self.heading(topic).title
        return self._head("quizzes", topic, QuizHeading, "questions").title or visible(topic)

    def pass_mark(self, quiz_id: str) -> int:
        own = self._head("quizzes", quiz_id, QuizHeading, "questions").pass_mark
        return own or self.outline.pass_mark

    def question_keys(self, quiz_id: str, edition: int | None = None) -> list[str]:
        """The quiz's bank, today or in an earlier edition. A key, `quiz/id`, ties answers to it."""
        questions, edition = self.quiz(quiz_id).questions, edition or self.outline.edition
        return [f"{quiz_id}/{question.id}" for question in questions if question.is_in(edition)]

    def question(self, key: str) -> "Question | None":
        """A retired one too: it can still be asked and graded."""
        quiz_id, _, question_id = key.partition("/")
        questions = self.quiz(quiz_id).questions if quiz_id in self.quiz_ids else ()
        return next((question for question in questions if question.id == question_id), None)

    def misconceptions(self) -> dict[str, tuple["Misconception", Link]]:
        return {
            name: (misconception, Link.parse(misconception.page, lesson_id))
            for lesson_id in self.lesson_ids
            for name, misconception in self.lesson(lesson_id).misconceptions.items()
        }

    def place_name(self, link: Link) -> str:
        """The page's name for people, or an empty string if there is no such lesson."""
        if link.lesson not in self.lesson_ids:
            return ""
        lesson = self.lesson(link.lesson)
        if (index := lesson.page_index(link.page)) is None:
            return lesson.title
        return i18n.t("content.place", lesson=lesson.title, page=index + 1)

    @property
    def lock_path(self) -> Path:
        return self._inside(self.folder / "lessons" / "splits.lock")

    @cached_property
    def recording(self) -> "Recording":
        from course.tokens.recording import Recording

        return Recording.read(self.lock_path) if _exists(self.lock_path) else Recording()

    def path_of(self, kind: str, name: str) -> Path:
        candidates = [self.folder / kind / f"{name}{suffix}" for suffix in _SUFFIXES]
        return self._inside(next(filter(_exists, candidates), candidates[0]))

    def _inside(self, path: Path) -> Path:
        try:
            inside = self.is_bundled or path.resolve().is_relative_to(self.folder.resolve())
        except (OSError, RuntimeError):  # A loop of links.
            inside = False
        if not inside:
            raise problem_at(Origin(path), "content.outside")
        return path

    def _file(self, kind: str, name: str, shape: type[T], language: str, until: Keys = ()) -> T:
        key = (kind, name, language, shape)
        if key not in self._read:
            path, builder = self.path_of(kind, name), Builder(language, i18n.LANGUAGES)
            if shape is Outline and not _exists(path):
                raise UserError("content.no_course", folder=self.folder)
            built: Any = read_yaml(path, shape, builder, until)
            if shape is not Outline and built.id != name:
                raise problem_at(built.id.origin, "content.id_is_not_name", id=built.id, name=name)
            self._read[key] = built
            self.warnings += builder.problems
        found: T = self._read[key]
        return found


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - Path's raises on a locked folder or a long name


def _require(name: str, known: list[str], complaint: str) -> None:
    if name not in known:
        raise UserError(complaint, id=name, hint=suggestion(name, known))
