"""Makes an assignment. What it assigns of a teacher's own course is checked and packed in it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Literal

from course.check import check_topics
from course.check.findings import Findings
from course.classroom.assignment import Assignment, edition_to_assign
from course.classroom.assignment_file import assignment_path, read_assignment
from course.classroom.quiz_text import only_questions
from course.classroom.students import file_word
from course.content.course import Course, Link
from course.content.material import MODEL_RECORDING, SPLITS_LOCK, packed, unpacked
from course.content.questions import Question
from course.errors import Message, UserError
from course.i18n import LANGUAGES, speaking
from course.text.display import as_written
from course.text.files import read_text, repair
from course.text.json_records import LongText
from course.tokens.model_recording import lock_text
from course.tokens.sources import MINI
from course.yamlfile.problems import FileProblems, Origin


def new_assignment(
    course: Course,
    *,
    lessons: Sequence[str] = (),
    activities: Sequence[str] = (),
    quizzes: Sequence[str] = (),
    questions: Sequence[str] = (),
    preset: str = "",
    title: str = "",
    due: datetime | None = None,
    variants: Literal["same", "each"] = "each",
    kind: Literal["exercise", "test"] = "exercise",
    seed: int,
) -> Assignment:
    """All that is named, after all that the ready assignment `preset` has. Raises UserError."""
    # A ready assignment is for the bundled course, and so for any that extends it.
    source = course.bundled if course.outline.extends else course
    ready = read_assignment(assignment_path(preset), source) if preset else None
    if ready:
        lessons, quizzes = (*ready.lessons, *lessons), (*ready.quizzes, *quizzes)
        activities = (*ready.activities, *activities)
    draft = Assignment(
        id="draft",
        course=str(course.outline.id),
        seed=seed,
        variants=variants,
        kind=kind,
        lessons=tuple(lessons),
        activities=tuple(activities),
        quizzes=tuple(quizzes),
        questions=tuple(questions),
        due=due,
        material=LongText(course.material),
    )
    draft.verify(course)
    first = [*draft.lessons, *draft.quizzes, *draft.activities][0].partition("/")[0]
    title = as_written(" ".join(repair(title).text.split()))
    titles = {}
    for code in LANGUAGES:
        with speaking(code):
            titles[code] = title or (ready.title if ready else str(course.title(first)))
    name = file_word(title) or preset or first[:40]
    edition = edition_to_assign(course, draft.quizzes)
    named = replace(draft, id=f"{name}-{seed}", titles=titles, edition=edition)
    return with_material(named.with_questions_listed(course, quizzes), course)


def with_material(assignment: Assignment, course: Course) -> Assignment:
    """Raises UserError if anything assigned has an error, or its recordings are out of date.

    Other quizzes stay behind, since next week's test may be in the same folder.
    """
    if course.material or course.is_ours:
        return replace(assignment, material=LongText(course.material))
    lessons, findings = _lessons_needed(assignment, course), Findings()
    checked = Course(course.installed, course.folder)
    stored = check_topics(checked, lessons, assignment.quizzes, findings)
    needed = checked.recording
    # The teaching tokenizer is on every machine, so it needs no recording.
    needed.tokenizers.pop(MINI, None)
    if not findings.has_errors and not stored.covers(needed):
        findings.add(Origin(course.lock_path), "check.stale_lock")
    if errors := [problem.message for problem in findings.sorted([]) if not problem.warning]:
        raise UserError("check.not_assigned", lines=errors)
    files = _sources(assignment, course, lessons)
    if needed.tokenizers:
        files[SPLITS_LOCK] = needed.dumps()
    if needed.model.taken:
        files[MODEL_RECORDING] = lock_text(needed.model.taken)
    return replace(assignment, material=LongText(packed(files)))


def difference(assignment: Assignment, course: Course) -> Message | None:
    """Says so if the folder that is open does not hold what was assigned."""
    if not (assignment.material and course.is_editable):
        return None
    carried = unpacked(assignment.material)
    here = _sources(assignment, course, _lessons_needed(assignment, course))
    names = (name for name in carried.keys() | here.keys() if not name.endswith(".lock"))
    if changed := sorted(name for name in names if carried.get(name) != here.get(name)):
        return Message("classroom.course_differs", folder=course.folder, files=", ".join(changed))
    return None


def asks_more(assignment: Assignment, course: Course) -> bool:
    """Whether the folder that is open has gained questions that the students were never given."""
    if not (assignment.material and course.is_editable):
        return False
    assignment = replace(assignment, asked={})
    given = assignment.every_question(assignment.course_from(course.bundled))
    return not set(assignment.every_question(course)) <= set(given)


def _lessons_needed(assignment: Assignment, course: Course) -> list[str]:
    """Those assigned, and those that feedback on the assigned questions leads to."""
    needed = {*assignment.lessons, *assignment.quizzes}
    needed |= {name.partition("/")[0] for name in assignment.activities}
    for quiz_id in assignment.quizzes:
        for question in filter(
            None, map(course.question, assignment.question_keys(course, quiz_id))
        ):
            needed |= {Link.parse(question.page, quiz_id).lesson, *_mending(question, course)}
    return [name for name in course.lesson_ids if name in needed]


def _mending(question: Question, course: Course) -> list[str]:
    names = [answer.misconception for answer in question.wrong if answer.misconception]
    with suppress(FileProblems):  # A draft of some other lesson must not hold this up.
        known = course.misconceptions() if names else {}
        return [known[name][1].lesson for name in names if name in known]
    return []


def _sources(assignment: Assignment, course: Course, lessons: list[str]) -> dict[str, str]:
    files = {}
    for kind, names in (("lessons", ["course", *lessons]), ("quizzes", assignment.quizzes)):
        for name in set(names) & set(course.files.ids(kind)):
            path = course.files.path(kind, name)
            keys = assignment.single_questions(name) if kind == "quizzes" else []
            text = read_text(path).text.replace("\r\n", "\n")
            if text := only_questions(text, course.own_quiz(name), keys) if keys else text:
                files[f"{kind}/{path.name}"] = text
    return files
