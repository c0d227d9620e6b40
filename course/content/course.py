"""A course's lessons, quizzes and questions: its own, and those of the course that it extends."""

import os
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from course import i18n, paths
from course.content import extending
from course.content.files import CourseFiles, exists
from course.content.identifiers import question_key, topic_of
from course.content.outline import Heading, Outline, QuizHeading
from course.errors import UserError
from course.text.display import as_written
from course.tokens.installed import InstalledTokenizers
from course.yamlfile import read_yaml
from course.yamlfile.problems import suggestion

if TYPE_CHECKING:
    from course.content.expressions.meter import Meter
    from course.content.lessons import Lesson, Misconception
    from course.content.questions import Question, Quiz
    from course.tokens.recording import Recording

T = TypeVar("T")

# The bundled questions that only earlier work asks, and the file there that lists each edition.
RETIRED, EDITIONS = "quizzes/retired", "editions"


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

    # Set only where the course came inside an assignment, and not from a folder.
    material = ""

    def __init__(self, installed: InstalledTokenizers, folder: Path | None = None) -> None:
        self.installed = installed
        self.is_bundled = folder is None
        self.files = CourseFiles(folder or paths.bundled_course(), follows_links=self.is_bundled)
        self.folder = self.files.folder
        # While `check` goes through a file, all the work on it counts against one limit.
        self.meter: Meter | None = None
        self._outlines: dict[str, Outline] = {}
        self._extended_quizzes: dict[tuple[str, str], Quiz] = {}

    def without(self, changed: Collection[str]) -> "Course":
        """The same course, but the files with these names will be read again."""
        course = Course(self.installed, self.folder)
        course.files.take_over(self.files, changed)
        course.bundled = self.bundled
        return course

    @cached_property
    def is_ours(self) -> bool:
        """The bundled course, even when it is opened by its folder."""
        return os.path.realpath(self.folder) == os.path.realpath(paths.bundled_course())

    @property
    def is_editable(self) -> bool:
        """Whether it is a folder that someone named, and may be writing in."""
        return not (self.is_bundled or self.material)

    @cached_property
    def bundled(self) -> "Course":
        return self if self.is_bundled else Course(self.installed)

    @property
    def outline(self) -> Outline:
        if (language := i18n.language()) not in self._outlines:
            self._outlines[language] = self._arranged(self.files.outline())
        return self._outlines[language]

    def _arranged(self, outline: Outline) -> Outline:
        if not outline.extends:
            return outline
        return extending.arranged(outline, self.files.ids("lessons"))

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

    @property
    def page_files(self) -> list[str]:
        """Those of the outline's that exist. `lesson` reads them too."""
        here = self.files.ids("lessons")
        inherited = self.bundled.files.ids("lessons") if self.outline.extends else []
        return [name for name in self.outline.page_files if name in (*here, *inherited)]

    @cached_property
    def quiz_ids(self) -> list[str]:
        """In the order of their lessons, and then those that stand alone."""
        found = [*self._inherited_quizzes, *self.files.ids("quizzes")]
        return [name for name in dict.fromkeys([*self.lesson_ids, *found]) if name in found]

    @cached_property
    def _inherited_quizzes(self) -> list[str]:
        """A bundled lesson that is left out takes its quiz with it."""
        if not self.outline.extends:
            return []
        gone = {*self.outline.leave_out, *self.bundled.lesson_ids} - {*self.lesson_ids}
        return [name for name in self.bundled.quiz_ids if name not in gone]

    def owns(self, kind: str, name: str) -> bool:
        """False for what comes whole from the course that this one extends."""
        if self.files.has(kind, name) or not self.outline.extends:
            return True
        return not self.bundled.files.has(kind, name)

    def heading(self, lesson_id: str) -> Heading:
        return self._head("lessons", lesson_id, Heading, "samples", "let", "pages")

    def _head(self, kind: str, name: str, shape: type[T], *body: str) -> T:
        owner = self if self.owns(kind, name) else self.bundled
        # Our own files have these fields first, which saves reading the rest at each start.
        return owner.files.read(kind, name, shape, self.language, body if owner.is_bundled else ())

    def lesson(self, lesson_id: str) -> "Lesson":
        from course.content.lessons import Lesson

        if lesson_id not in self.lesson_ids and lesson_id not in self.page_files:
            self.require_lesson(lesson_id)
        if self.owns("lessons", lesson_id):
            return self.files.read("lessons", lesson_id, Lesson, self.language)
        return self._inherited("lessons", lesson_id, Lesson)

    def quiz(self, quiz_id: str) -> "Quiz":
        """Where a teacher has added to a bundled quiz, the two as one."""
        from course.content.questions import Quiz

        self.require_quiz(quiz_id)
        if quiz_id not in self._inherited_quizzes:
            return self.own_quiz(quiz_id)
        if (key := (quiz_id, self.language)) not in self._extended_quizzes:
            ours = self._inherited("quizzes", quiz_id, Quiz)
            added = self.own_quiz(quiz_id) if self.owns("quizzes", quiz_id) else None
            self._extended_quizzes[key] = extending.joined(ours, added, self.outline)
        return self._extended_quizzes[key]

    def own_quiz(self, quiz_id: str) -> "Quiz":
        """Just what the course's own file holds."""
        from course.content.questions import Quiz

        return self.files.read("quizzes", quiz_id, Quiz, self.language)

    def sheet_of(self, key: str) -> "Quiz":
        """The file that holds a question, whose samples and tokenizer it uses."""
        quiz_id, _, question_id = key.partition("/")
        quiz = self.quiz(quiz_id)
        if question_id in quiz.added:
            return self.own_quiz(quiz_id)
        return quiz if question_id in quiz.by_id else self.retired(quiz_id) or quiz

    def retired(self, quiz_id: str) -> "Quiz | None":
        """The questions that were taken out of a bundled quiz, less those left out."""
        from course.content.questions import Quiz

        owner = self._owner_of(quiz_id)
        if not (owner.files.has(RETIRED, EDITIONS) and owner.files.has(RETIRED, quiz_id)):
            return None
        if owner is self:
            return self.files.read(RETIRED, quiz_id, Quiz, self.language)
        quiz, gone = self._inherited(RETIRED, quiz_id, Quiz), self.outline.leave_out
        kept = tuple(each for each in quiz.questions if f"{quiz_id}/{each.id}" not in gone)
        return replace(quiz, questions=kept) if kept else None

    def _owner_of(self, quiz_id: str) -> "Course":
        return self.bundled if quiz_id in self._inherited_quizzes else self

    @cached_property
    def _editions(self) -> dict[str, dict[str, tuple[str, ...]]]:
        if not self.files.has(RETIRED, EDITIONS):
            return {}
        return read_yaml(self.files.path(RETIRED, EDITIONS), dict[str, dict[str, tuple[str, ...]]])

    def is_released(self, key: str) -> bool:
        """Whether the question is ours, so that its option ids mean the same in every release."""
        quiz_id, _, question_id = key.partition("/")
        return self._owner_of(quiz_id).is_ours and question_id not in self.quiz(quiz_id).added

    def _inherited(self, kind: str, name: str, shape: type[T]) -> T:
        """A bundled file keeps its tokenizer, whichever one this course has chosen."""
        sheet: Any = self.bundled.files.read(kind, name, shape, self.language)
        kept: T = replace(sheet, tokenizer=sheet.tokenizer or self.bundled.outline.tokenizer)
        return kept

    def require_lesson(self, lesson_id: str) -> None:
        _require(lesson_id, self.lesson_ids, "content.no_lesson")

    def require_page(self, lesson_id: str, page_id: str) -> None:
        _require(page_id, [page.id for page in self.lesson(lesson_id).pages], "content.no_page")

    def require_quiz(self, quiz_id: str) -> None:
        _require(quiz_id, self.quiz_ids, "content.no_quiz")

    def require_question(self, key: str) -> None:
        if not self.question(key):
            known = self.question_keys(topic_of(key))
            raise UserError("content.no_question", id=key[:130], hint=suggestion(key, known))

    def title(self, topic: str) -> str:
        """Of a lesson, or of a quiz that stands alone."""
        if topic in self.lesson_ids:
            return self.heading(topic).title
        written = self._head("quizzes", topic, QuizHeading, "questions").title
        return written or as_written(self.files.path("quizzes", topic).stem)

    def pass_mark(self, quiz_id: str) -> int:
        own = self._head("quizzes", quiz_id, QuizHeading, "questions").pass_mark
        return own or self.outline.pass_mark

    def question_keys(self, quiz_id: str, edition: int | None = None) -> list[str]:
        """The quiz's bank, today or in an earlier edition. A key, `quiz/id`, ties answers to it."""
        quiz = self.quiz(quiz_id)
        ids: list[str] = [q.id for q in quiz.questions if q.is_in(edition or self.outline.edition)]
        banks = self._owner_of(quiz_id)._editions.get(str(edition), {}) if edition else {}
        if quiz_id in banks:
            ours = (name for name in banks[quiz_id] if name not in quiz.added)
            kept = [name for name in ours if f"{quiz_id}/{name}" not in self.outline.leave_out]
            ids = kept + [name for name in ids if name in quiz.added]
        return [f"{quiz_id}/{name}" for name in ids]

    def question(self, key: str) -> "Question | None":
        """A retired one too: it can still be asked and graded."""
        quiz_id, _, question_id = key.partition("/")
        is_known = question_id and quiz_id in self.quiz_ids
        return self.sheet_of(key).by_id.get(question_id) if is_known else None

    def not_with(self, key: str) -> set[str]:
        """The keys of the questions that this one names as not to be asked in its round."""
        listed = question.not_with if (question := self.question(key)) else ()
        return {question_key(name, topic_of(key)) for name in listed}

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
        return self.files.inside(self.folder / "lessons" / "splits.lock")

    @cached_property
    def recording(self) -> "Recording":
        recording = self.own_recording()
        if self.outline.extends:
            recording.include(self.bundled.recording)
        return recording

    def own_recording(self) -> "Recording":
        from course.tokens.recording import Recording

        return Recording.read(self.lock_path) if exists(self.lock_path) else Recording()


def _require(name: str, known: list[str], complaint: str) -> None:
    if name not in known:
        raise UserError(complaint, id=name, hint=suggestion(name, known))
