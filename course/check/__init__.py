"""Finds everything that an author can get wrong, in every language and every variant."""

from collections.abc import Callable, Collection
from contextlib import suppress

from course import i18n
from course.check.findings import Findings
from course.check.lessons import check_lesson
from course.check.model import finish_taking, start_taking
from course.check.outline import check_outline
from course.check.questions import check_question, check_quiz
from course.check.translations import check_pairs, check_untranslated
from course.check.yaml_traps import check_yaml
from course.content.course import Course
from course.content.expressions.meter import Exhausted, Meter
from course.content.outline import Outline
from course.content.questions import Sheet
from course.errors import UserError
from course.text.files import write_file
from course.tokens.installed import InstalledTokenizers
from course.tokens.protocol import Tokenizer
from course.tokens.recording import Recording
from course.tokens.sources import MINI
from course.yamlfile.problems import Origin, Problem


def check_course(
    course: Course,
    *,
    only: Collection[str] = (),
    record_with: Callable[[str], Tokenizer] | None = None,
) -> list[Problem]:
    """Every problem, in file order. `only` narrows it to some lessons and their quizzes.

    With `record_with`, which loads a real tokenizer, `splits.lock` is written again. Either way
    `course` is left with another recording, so do not teach from it afterwards.
    """
    findings = Findings()
    with findings.noting(Origin(course.folder / "lessons" / "course.yaml")):
        for name in only:
            if name not in course.quiz_ids:
                course.lesson(name)
        stored = check_topics(course, only or None, only or None, findings, record_with)
        if record_with and not findings.has_errors:
            write_file(course.lock_path, course.recording.dumps())
        elif not (only or findings.has_errors) and _is_stale(stored, course.recording):
            findings.add(Origin(course.lock_path), "check.stale_lock")
    return findings.sorted(course.files.warnings)


def check_topics(
    course: Course,
    lessons: Collection[str] | None,
    quizzes: Collection[str] | None,
    findings: Findings,
    record_with: Callable[[str], Tokenizer] | None = None,
) -> Recording:
    """Checks the course's own files with these ids; None stands for all.

    Returns the recording that is stored. `course.recording` is left with just what they need.
    """
    stored, course.files.parsed = Recording(), {}
    # One file that asks for too much ends the check: a course could hold any number of them.
    with suppress(Exhausted), findings.noting(Origin(course.folder / "lessons" / "course.yaml")):
        check_outline(course, findings)
        _check_text(course, course.files.outline(), findings)
        stored = stored if record_with else course.own_recording()
        course.recording = Recording(record_with or _real_or_recorded(course.installed, stored))
        start_taking(course)
        for language in course.languages:
            with i18n.speaking(language):
                _check_files(course, lessons, quizzes, findings)
        finish_taking(course, findings, record=bool(record_with), whole=lessons is None)
    return stored


def _is_stale(stored: Recording, needed: Recording) -> bool:
    # The teaching tokenizer is on every machine, so a course that uses no other needs no lock.
    if not stored.tokenizers and set(needed.tokenizers) <= {MINI}:
        return False
    return needed.dumps() != stored.dumps()


def _real_or_recorded(
    installed: InstalledTokenizers, stored: Recording
) -> Callable[[str], Tokenizer]:
    """A tokenizer on this machine tests its recording; without it, the recording is trusted."""

    def load(name: str) -> Tokenizer:
        if installed.has(name):
            return installed.load(name)
        if (recorded := stored.get(name)) is None:
            raise UserError("tokens.not_recorded", name=name)
        return recorded

    return load


def _check_files(
    course: Course,
    lessons: Collection[str] | None,
    quizzes: Collection[str] | None,
    findings: Findings,
) -> None:
    for name in dict.fromkeys([*course.lesson_ids, *course.page_files]):
        if (lessons is None or name in lessons) and course.owns("lessons", name):
            course.meter = Meter()
            with findings.noting(course.outline.origin):
                check_lesson(course, course.lesson(name), findings)
                _check_text(course, course.lesson(name), findings)
    for name in course.quiz_ids:
        if (quizzes is None or name in quizzes) and course.owns("quizzes", name):
            course.meter = Meter()
            with findings.noting(course.outline.origin):
                check_quiz(course, course.own_quiz(name), findings)
                _check_text(course, course.own_quiz(name), findings)
                if not course.outline.extends and (retired := course.retired(name)):
                    for question in retired.questions:
                        check_question(course, retired, question, findings)


def _check_text(course: Course, content: Outline | Sheet, findings: Findings) -> None:
    languages, path = list(dict.fromkeys(course.outline.languages)), content.origin.path
    if path not in findings.is_translated:  # A file is met again in each language.
        root = course.files.nodes(path, [])
        check_yaml(root, findings)
        findings.is_translated[path] = check_pairs(root, languages, findings, strict=course.is_ours)
    # A teacher's file may be all in one language. One that is partly translated gets a reminder.
    if findings.is_translated[path] or course.is_ours:
        check_untranslated(content, languages, findings, strict=course.is_ours)
