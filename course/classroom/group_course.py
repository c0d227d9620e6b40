"""The one course that a group is on, which holds the material of all its assignments."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from course.classroom.assignment import Assignment, carried
from course.classroom.mending import is_mended
from course.classroom.quiz_text import joined_quizzes, only_questions
from course.classroom.regrading import accept_rewording, regrade
from course.classroom.served import ServedClass
from course.content.course import Course
from course.content.files import id_of_file
from course.content.material import MODEL_RECORDING, SPLITS_LOCK, packed, unpacked
from course.content.questions import Quiz
from course.errors import UserError
from course.text.json_records import LongText
from course.tokens.model_recording import ModelRecording, lock_text
from course.tokens.recording import Recording

MAX_ASSIGNMENTS = 200


def course_of(served: ServedClass, opened: Course) -> Course:
    """`opened` is the bundled course, or the folder that `--course` named. Raises UserError."""
    if served.assignments:
        return _course_for(served.assignments, served.material, opened)
    wanted, outline = served.kept("course"), opened.outline
    if served.members.all() and wanted not in (outline.id, outline.extends):
        raise UserError("classroom.other_course", wanted=wanted, open=outline.id)
    return opened


def on_course(assignment: Assignment, course: Course) -> Assignment:
    """As it is taken and graded in a group, whatever material it came with."""
    return replace(assignment, course=str(course.outline.id), material=LongText(course.material))


def _course_for(assignments: Sequence[Assignment], material: str, opened: Course) -> Course:
    ids = {each.course for each in assignments}
    if opened.is_editable and (opened.outline.id in ids or ids == {opened.outline.extends}):
        course = opened
    else:
        course = carried(opened.bundled, material)
    for each in assignments:
        if not each.material and each.course not in (course.outline.id, course.outline.extends):
            raise UserError("classroom.other_course", wanted=each.course, open=course.outline.id)
        on_course(each, course).verify(course)
    return course


def give(served: ServedClass, assignment: Assignment, opened: Course) -> None:
    """Adds it, or replaces the one with its id. Raises UserError, and then changes nothing."""
    before = served.assignment(assignment.id)
    if before and served.members.all():
        assignment = assignment.as_begun(before)
        if _draws_by(before) != _draws_by(assignment):
            raise UserError("groups.other_seed", group=served.name, title=before.title)
    if assignment == before:
        return
    if not before and len(served.assignments) >= MAX_ASSIGNMENTS:
        raise UserError("groups.too_many_assignments", limit=MAX_ASSIGNMENTS)
    earlier = None
    with suppress(UserError):  # It may be the old assignment that no longer opens.
        regrade(served.database, earlier := course_of(served, opened))
    others, material = [each for each in served.assignments if each is not before], served.material
    if not others:
        material = assignment.material
    elif assignment.material:
        old = carried(opened.bundled, material)
        new = carried(opened.bundled, assignment.material)
        others = [_with_own_questions_listed(each, old, new) for each in others]
        assignment = _with_own_questions_listed(assignment, new, old, new)
        material = _joined(old, new, others)
    place = served.assignments.index(before) if before else len(others)
    given = [*others[:place], assignment, *others[place:]]
    try:
        course = _course_for(given, material, opened)
    except UserError as error:
        raise UserError("groups.does_not_fit", group=served.name, why=error.message) from error
    # Marks from before its first assignment stay in the gradebook.
    free = served.kept("free_rounds", []) if served.assignments else _answered_rounds(served)
    served.keep_assignments(given, material=material, free_rounds=free)
    if earlier:
        accept_rewording(served.database, earlier, course)


def withdraw(served: ServedClass, assignment: Assignment, opened: Course) -> None:
    """A held test takes the teacher's own questions with it, or students could practise them."""
    others = [each for each in served.assignments if each is not assignment]
    material = served.material
    if material and served.holds_keys(assignment):
        course, files = carried(opened.bundled, material), unpacked(material)
        asked = {key for each in others for key in on_course(each, course).every_question(course)}
        for path in (path for path in list(files) if path.startswith("quizzes/")):
            if (quiz := _quiz_at(path, course)).id in assignment.quizzes:
                files[path] = only_questions(files[path], quiz, asked)
        material = packed({path: text for path, text in files.items() if text})
    served.keep_assignments(others, material=material)


def _draws_by(assignment: Assignment) -> tuple[object, ...]:
    """What decides each student's questions, and so cannot change once they have begun."""
    return assignment.seed, assignment.variants


def _answered_rounds(served: ServedClass) -> list[str]:
    query = "SELECT id FROM rounds WHERE kind = 'quiz' AND id IN (SELECT round FROM answers)"
    return [name for (name,) in served.database.rows(query)]


def _with_own_questions_listed(assignment: Assignment, its: Course, *files: Course) -> Assignment:
    """A quiz that one of `files` has is about to gain other assignments' questions."""
    own = {name for course in files if course.material for name in course.files.ids("quizzes")}
    asked = {
        quiz: tuple(key.partition("/")[2] for key in assignment.question_keys(its, quiz))
        for quiz in assignment.whole_quizzes
        if quiz in own and quiz in its.quiz_ids
    }
    return replace(assignment, asked={**assignment.asked, **asked})


def _quiz_at(path: str, course: Course) -> Quiz:
    return course.own_quiz(id_of_file(Path(path).stem))


def _joined(old: Course, new: Course, others: Sequence[Assignment]) -> str:
    """The newer of two files wins, but a quiz keeps the questions that `others` ask."""
    files, added = unpacked(old.material) if old.material else {}, unpacked(new.material)
    asked = {key: each for each in others for key in on_course(each, old).every_question(old)}
    for key, assignment in asked.items():
        was, now = old.question(key), new.question(key)
        if was and now and not is_mended(was, now):
            raise UserError("groups.question_taken", id=key, title=assignment.title)
    for path in sorted(files.keys() & added.keys()):
        if path.startswith("quizzes/"):
            lost = [key for key in asked if not new.question(key)]
            if kept := only_questions(files[path], _quiz_at(path, old), lost):
                added[path] = joined_quizzes(added[path], kept)
        elif path == SPLITS_LOCK:
            recording = Recording.parse(files[path], Path(path))
            recording.include(Recording.parse(added[path], Path(path)))
            added[path] = recording.dumps()
        elif path == MODEL_RECORDING:
            parse = ModelRecording().parse
            added[path] = lock_text(parse(files[path]) | parse(added[path]))
    return packed(files | added)
