"""Finds everything that an author can get wrong, in every language and every variant."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from course import i18n
from course.check.findings import Findings
from course.check.lessons import check_lesson
from course.check.model import finish_taking, start_taking
from course.check.portability import check_portable
from course.check.questions import check_quiz
from course.check.translations import check_pairs, check_untranslated
from course.content.course import Course
from course.content.expressions.meter import Exhausted, Meter
from course.content.outline import Outline
from course.content.questions import Sheet
from course.errors import UserError
from course.text.files import write_file
from course.tokens.installed import Shelf
from course.tokens.protocol import Tokenizer
from course.tokens.recording import Recording
from course.tokens.sources import MINI
from course.yamlfile.problems import Origin, Problem, suggestion

_MEANT_AS_YAML = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)


def check_course(
    shelf: Shelf,
    folder: Path | None = None,
    *,
    only: Collection[str] = (),
    record_with: Callable[[str], Tokenizer] | None = None,
) -> list[Problem]:
    """Every problem, in file order. `only` narrows it to some lessons and their quizzes.

    With `record_with`, which loads a real tokenizer, `splits.lock` is written again.
    """
    course, findings = Course(shelf, folder), Findings()
    outline = Origin(course.folder / "lessons" / "course.yaml")
    # One file that asks for too much ends the check: a course could hold any number of them.
    with suppress(Exhausted), findings.noting(outline):
        for name in only:
            if name not in course.quiz_ids:
                course.lesson(name)
        _check_outline(course, findings)
        stored = Recording() if record_with else course.recording
        course.recording = Recording(record_with or _real_or_recorded(shelf, stored))
        start_taking(course)
        for language in course.languages:
            with i18n.speaking(language):
                _check_files(course, only, findings)
        finish_taking(course, findings, record=bool(record_with), whole=not only)
        if record_with and not findings.has_errors:
            write_file(course.lock_path, course.recording.dumps())
        elif not (only or findings.has_errors) and _is_stale(stored, course.recording):
            findings.add(Origin(course.lock_path), "check.stale_lock")
    return findings.sorted(course.warnings)


def _is_stale(stored: Recording, needed: Recording) -> bool:
    # The teaching tokenizer is on every machine, so a course that uses no other needs no lock.
    if not stored.tokenizers and set(needed.tokenizers) <= {MINI}:
        return False
    return needed.dumps() != stored.dumps()


def _real_or_recorded(shelf: Shelf, stored: Recording) -> Callable[[str], Tokenizer]:
    """A tokenizer on this machine tests its recording; without it, the recording is trusted."""

    def load(name: str) -> Tokenizer:
        if shelf.has(name):
            return shelf.load(name)
        if (recorded := stored.get(name)) is None:
            raise UserError("tokens.not_recorded", name=name)
        return recorded

    return load


def _check_outline(course: Course, findings: Findings) -> None:
    outline = course.outline
    for code in outline.languages:
        if code not in i18n.LANGUAGES:
            hint = suggestion(code, i18n.LANGUAGES)
            findings.add(code.origin, "yaml.not_allowed", value=code, hint=hint)
    findings.no_repeats(outline.lessons)
    for name in set(course.file_ids("lessons")) - {"course", *outline.lessons}:
        findings.add(Origin(course.path_of("lessons", name)), "check.unlisted", warning=True)
    for kind in ("lessons", "quizzes"):
        read = {course.path_of(kind, name) for name in course.file_ids(kind)}
        # Notepad adds ".txt" unasked, and of a .yaml and a .yml only the first is read.
        for path in set((course.folder / kind).glob("[!.]*")) - read:
            if _MEANT_AS_YAML.search(path.name):
                findings.add(Origin(path), "check.unread", warning=True)
    _check_text(course, outline, findings)


def _check_files(course: Course, only: Collection[str], findings: Findings) -> None:
    for name in dict.fromkeys(course.lesson_ids):
        if name in only or not only:
            course.meter = Meter()
            with findings.noting(course.outline.origin):
                check_lesson(course, course.lesson(name), findings)
                _check_text(course, course.lesson(name), findings)
    for name in course.quiz_ids:
        if name in only or not only:
            course.meter = Meter()
            with findings.noting(course.outline.origin):
                check_quiz(course, course.quiz(name), findings)
                _check_text(course, course.quiz(name), findings)


def _check_text(course: Course, content: Outline | Sheet, findings: Findings) -> None:
    languages = list(dict.fromkeys(course.outline.languages))
    check_portable(content.origin.path, findings)
    check_pairs(content.origin.path, languages, findings)
    check_untranslated(content, languages, findings)
